package java.io;

import java.kvm.files.HostChannel;
import java.kvm.io.OpenFile;
import java.nio.channels.FileChannel;

/** What the three classes that open a file share: its descriptor and its channel, each made when it is asked for. */
final class FileHandle {
    final OpenFile file;
    private FileDescriptor descriptor;
    private Closeable channel;

    /** Takes a kind of {@link java.kvm.io.Channel}. */
    FileHandle(int kind, File path) throws FileNotFoundException {
        file = OpenFile.open(kind, path.getPath());
    }

    FileHandle(FileDescriptor descriptor) {
        file = descriptor.file();
        this.descriptor = descriptor;
    }

    synchronized FileDescriptor descriptor() {
        return descriptor != null ? descriptor : (descriptor = new FileDescriptor(file));
    }

    /** The uses are flags of {@link OpenFile}. */
    synchronized FileChannel channel(int uses, Closeable owner) {
        if (channel == null) {
            channel = new HostChannel(file, uses, file.isClosed() ? file : owner);
            try {
                if (file.isClosed()) {
                    channel.close();
                }
            } catch (IOException impossible) {
                throw new InternalError(impossible);
            }
        }
        return (FileChannel) channel;
    }

    void close() throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            file.close();
        }
    }
}
