package java.kvm;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output or standard error. The platform may hold back an unfinished line for some milliseconds. */
public final class ConsoleStream extends OutputStream {
    /** 1 for standard output, 2 for standard error. */
    public final int fd;

    public ConsoleStream(int fd) {
        this.fd = fd;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        check(writeBytes(fd, bytes, offset, length));
    }

    @Override
    public void flush() throws IOException {
        check(deliver(fd));
    }

    private static void check(boolean isWritten) throws IOException {
        if (!isWritten) {
            throw new IOException("The console takes no output");
        }
    }

    /** Delivers what is held back, and gives false if any output has been lost since the last call. */
    private static native boolean deliver(int fd);

    /**
     * Writes the text as UTF-8, with '?' for an unpaired surrogate, and allocates nothing on the Java heap. Gives false
     * if the console is closed. Also gives false, and writes nothing, if the text ends in a high surrogate.
     */
    public static native boolean writeText(int fd, String text);

    /**
     * Writes the bytes, and gives false if the console is closed.
     *
     * @throws IndexOutOfBoundsException if the range is not within the array
     */
    private static native boolean writeBytes(int fd, byte[] bytes, int offset, int length);
}
