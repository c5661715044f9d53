package java.io;

import java.kvm.io.Channel;
import java.kvm.io.OpenFile;
import java.nio.channels.FileChannel;

/** Writes a file, with no buffer. */
public class FileOutputStream extends OutputStream {
    private final FileHandle handle;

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
        handle = new FileHandle(append ? Channel.FILE_TO_APPEND : Channel.FILE_TO_REPLACE, file);
    }

    public FileOutputStream(FileDescriptor descriptor) {
        handle = new FileHandle(descriptor);
    }

    @Override
    public void write(int b) throws IOException {
        handle.file.write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        handle.file.write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        handle.file.write(bytes, offset, length);
    }

    public final FileDescriptor getFD() throws IOException {
        return handle.descriptor();
    }

    public FileChannel getChannel() {
        return handle.channel(OpenFile.WRITE | handle.file.flags & OpenFile.APPEND, this);
    }

    @Override
    public void close() throws IOException {
        handle.close();
    }
}
