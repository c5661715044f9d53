package javax.crypto;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Writes what a cipher makes of its bytes to another stream. */
public class CipherOutputStream extends FilterOutputStream {
    private final Cipher cipher;
    private boolean isClosed;

    public CipherOutputStream(OutputStream out, Cipher cipher) {
        super(out);
        this.cipher = cipher;
    }

    protected CipherOutputStream(OutputStream out) {
        this(out, new NullCipher());
    }

    @Override
    public void write(int value) throws IOException {
        pass(cipher.update(new byte[] {(byte) value}));
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        pass(cipher.update(bytes, offset, length));
    }

    private void pass(byte[] converted) throws IOException {
        if (converted != null && converted.length > 0) {
            out.write(converted);
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (isClosed) {
            return;
        }
        isClosed = true;
        try (OutputStream closing = out) {
            try {
                pass(cipher.doFinal());
            } catch (IllegalBlockSizeException | BadPaddingException unreported) {
                // The specification has this class drop them, and nothing that failed the check is written.
            }
            closing.flush();
        }
    }
}
