package java.io;

import java.kvm.io.Channel;
import java.kvm.io.OpenFile;

/** An open file, which several streams can share. Closing one closes them all. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(0);
    public static final FileDescriptor out = new FileDescriptor(1);
    public static final FileDescriptor err = new FileDescriptor(2);

    private static final int NOT_STANDARD = -1;

    private final int number;
    /** Null until it is used, if it was not given. */
    private OpenFile file;

    public FileDescriptor() {
        this(NOT_STANDARD);
    }

    private FileDescriptor(int number) {
        this.number = number;
    }

    FileDescriptor(OpenFile file) {
        this(NOT_STANDARD);
        this.file = file;
    }

    synchronized OpenFile file() {
        if (file == null) {
            try {
                file = number > 0 ? OpenFile.console(number) : number == 0 ? OpenFile.open(Channel.CONSOLE, "")
                        : OpenFile.none();
            } catch (FileNotFoundException noInput) {
                file = OpenFile.none();
            }
        }
        return file;
    }

    public boolean valid() {
        return file == null ? number != NOT_STANDARD : !file.isClosed();
    }

    public void sync() throws SyncFailedException {
        try {
            file().sync(true);
        } catch (IOException failure) {
            throw new SyncFailedException("sync failed");
        }
    }
}
