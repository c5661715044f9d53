package java.io;

import java.kvm.io.Channel;
import java.kvm.io.Files;

/** Writes a file, with no buffer. */
public class FileOutputStream extends OutputStream {
    private final OutputStream out;

    public FileOutputStream(String path) throws FileNotFoundException {
        this(path, false);
    }

    public FileOutputStream(String path, boolean append) throws FileNotFoundException {
        this(new File(path), append);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        out = Files.open(append ? Channel.FILE_TO_APPEND : Channel.FILE_TO_REPLACE, file.getPath()).output();
    }

    @Override
    public void write(int b) throws IOException {
        synchronized (out) {
            out.write(b);
        }
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        writeWhole(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        writeWhole(bytes, offset, length);
    }

    /** A large write goes in pieces, and another thread's must not come between them. */
    private void writeWhole(byte[] bytes, int offset, int length) throws IOException {
        synchronized (out) {
            out.write(bytes, offset, length);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
