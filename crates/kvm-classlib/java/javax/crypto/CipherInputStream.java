package javax.crypto;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Gives what a cipher makes of another stream. */
public class CipherInputStream extends FilterInputStream {
    private static final int PIECE = 8192;

    private final Cipher cipher;
    private final byte[] input = new byte[PIECE];
    private byte[] output = {};
    private int taken;
    private boolean isDone;

    public CipherInputStream(InputStream in, Cipher cipher) {
        super(in);
        this.cipher = cipher;
    }

    protected CipherInputStream(InputStream in) {
        this(in, new NullCipher());
    }

    /** False at the end. */
    private boolean fill() throws IOException {
        while (taken == output.length && !isDone) {
            int count = in.read(input);
            isDone = count < 0;
            byte[] converted;
            try {
                converted = isDone ? cipher.doFinal() : cipher.update(input, 0, count);
            } catch (IllegalBlockSizeException | BadPaddingException failure) {
                throw new IOException(failure);
            }
            if (converted != null) {
                output = converted;
                taken = 0;
            }
        }
        return taken < output.length;
    }

    @Override
    public int read() throws IOException {
        return fill() ? output[taken++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.max(Math.min(length, output.length - taken), 0);
        if (bytes != null) {
            System.arraycopy(output, taken, bytes, offset, count);
        }
        taken += count;
        return count;
    }

    @Override
    public long skip(long wanted) throws IOException {
        int count = (int) Math.max(Math.min(wanted, output.length - taken), 0);
        taken += count;
        return count;
    }

    @Override
    public int available() throws IOException {
        return output.length - taken;
    }

    @Override
    public void close() throws IOException {
        in.close();
        taken = output.length;
        if (!isDone) {
            isDone = true;
            try {
                cipher.doFinal();
            } catch (IllegalBlockSizeException | BadPaddingException unfinished) {
                // A reader may stop early, and the cipher is left ready for another message.
            }
        }
    }

    @Override
    public boolean markSupported() {
        return false;
    }
}
