package java.io;

import java.kvm.io.Channel;
import java.kvm.io.Files;

/** Reads a file. Nothing is read ahead, so it sees what others write in the meantime. */
public class FileInputStream extends InputStream {
    private final InputStream in;

    public FileInputStream(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        in = Files.open(Channel.FILE_TO_READ, file.getPath()).input(1);
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    @Override
    public int read(byte[] bytes) throws IOException {
        return in.read(bytes);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    @Override
    public long skip(long count) throws IOException {
        return in.skip(count);
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
