package java.io;

import java.kvm.files.FileInput;
import java.kvm.io.Channel;
import java.kvm.io.OpenFile;
import java.nio.channels.FileChannel;

/** Reads a file. Nothing is read ahead, so it sees what others write in the meantime. */
public class FileInputStream extends InputStream {
    private final FileHandle handle;

    public FileInputStream(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        handle = new FileHandle(Channel.FILE_TO_READ, file);
    }

    public FileInputStream(FileDescriptor descriptor) {
        handle = new FileHandle(descriptor);
    }

    @Override
    public int read() throws IOException {
        return handle.file.read();
    }

    @Override
    public int read(byte[] bytes) throws IOException {
        return handle.file.read(bytes, 0, bytes.length);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return handle.file.read(bytes, offset, length);
    }

    @Override
    public byte[] readAllBytes() throws IOException {
        return FileInput.readUpTo(this, Integer.MAX_VALUE);
    }

    @Override
    public byte[] readNBytes(int length) throws IOException {
        return FileInput.readUpTo(this, length);
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
        return FileInput.transfer(this, out);
    }

    @Override
    public long skip(long count) throws IOException {
        return handle.file.skip(count) ? count : super.skip(count);
    }

    @Override
    public int available() throws IOException {
        return handle.file.available();
    }

    public final FileDescriptor getFD() throws IOException {
        return handle.descriptor();
    }

    public FileChannel getChannel() {
        return handle.channel(OpenFile.READ, this);
    }

    @Override
    public void close() throws IOException {
        handle.close();
    }
}
