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
        out.write(b);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        out.write(bytes);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
