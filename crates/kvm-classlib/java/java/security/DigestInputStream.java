package java.security;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Digests the bytes that are read through it. */
public class DigestInputStream extends FilterInputStream {
    protected MessageDigest digest;
    private boolean isOn = true;

    public DigestInputStream(InputStream in, MessageDigest digest) {
        super(in);
        this.digest = digest;
    }

    public MessageDigest getMessageDigest() {
        return digest;
    }

    public void setMessageDigest(MessageDigest digest) {
        this.digest = digest;
    }

    public void on(boolean isOn) {
        this.isOn = isOn;
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        if (isOn && next != -1) {
            digest.update((byte) next);
        }
        return next;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        if (isOn && count != -1) {
            digest.update(bytes, offset, count);
        }
        return count;
    }

    @Override
    public String toString() {
        return "[Digest Input Stream] " + digest;
    }
}
