package java.security;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Digests the bytes that are written through it. */
public class DigestOutputStream extends FilterOutputStream {
    protected MessageDigest digest;
    private boolean isOn = true;

    public DigestOutputStream(OutputStream out, MessageDigest digest) {
        super(out);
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
    public void write(int value) throws IOException {
        out.write(value);
        if (isOn) {
            digest.update((byte) value);
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        if (isOn) {
            digest.update(bytes, offset, length);
        }
    }

    @Override
    public String toString() {
        return "[Digest Output Stream] " + digest;
    }
}
