package java.kvm.io;

import java.kvm.Reaches;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A call on the platform's file system that tells why it fails. The natives know the numbers and the fields here. */
public final class FileCall {
    // The places in the details of a file. A time takes two, for seconds and nanoseconds.
    public static final int KIND = 0;
    public static final int LENGTH = 1;
    public static final int MODE = 2;
    public static final int DOS_ATTRIBUTES = 3;
    public static final int OWNER = 4;
    public static final int GROUP = 5;
    public static final int LINKS = 6;
    public static final int DEVICE = 7;
    public static final int NUMBER = 8;
    public static final int SPECIAL_DEVICE = 9;
    public static final int MODIFIED = 10;
    public static final int ACCESSED = 12;
    public static final int CREATED = 14;
    public static final int CHANGED = 16;
    private static final int DETAILS = 18;

    // The kinds. Anything else, such as a device, is 3.
    public static final int FILE = 0;
    public static final int DIRECTORY = 1;
    public static final int LINK = 2;

    // What to measure of the storage.
    public static final int TOTAL = 0;
    public static final int FREE = 1;
    public static final int USABLE = 2;
    public static final int BLOCK = 3;
    public static final int IS_READ_ONLY = 4;

    // What to change.
    public static final int SET_PERMISSIONS = 0;
    public static final int SET_OWNER = 1;
    public static final int SET_GROUP = 2;
    public static final int SET_MODIFIED = 3;
    public static final int SET_ACCESSED = 4;

    // What to do. The questions of access follow the order of AccessMode.
    private static final int MAKE_DIRECTORY = 0;
    public static final int DELETE = 1;
    public static final int RENAME = 2;
    private static final int SYMBOLIC_LINK = 3;
    public static final int HARD_LINK = 4;
    public static final int READ_LINK = 5;
    private static final int RESOLVE = 6;
    public static final int MAY_READ = 7;
    public static final int MAY_EXECUTE = 9;

    // The causes of failure. Success is 0.
    static final int NOT_FOUND = 1;
    private static final int EXISTS = 2;
    private static final int DENIED = 3;
    private static final int NOT_EMPTY = 4;
    private static final int NOT_A_DIRECTORY = 5;
    private static final int CROSSES_DEVICES = 6;
    static final int EXHAUSTED = 7;
    static final int UNSUPPORTED = 8;

    private final String path;
    private final String other;
    /** The answer, or the cause of a failure in words. */
    private String text;

    public FileCall(String path) {
        this(path, null);
    }

    public FileCall(String path, String other) {
        this.path = path;
        this.other = other;
    }

    private void check(int cause) throws FileSystemException {
        switch (cause) {
            case 0: return;
            case NOT_FOUND: throw new NoSuchFileException(path, other, null);
            case EXISTS: throw new FileAlreadyExistsException(path, other, null);
            case DENIED: throw new AccessDeniedException(path, other, null);
            default: throw new FileSystemException(path, other, text);
        }
    }

    public long[] details(boolean followLink) throws FileSystemException {
        long[] details = new long[DETAILS];
        int cause = inspect(path, followLink, details);
        check(cause == NOT_A_DIRECTORY ? NOT_FOUND : cause);
        return details;
    }

    public long[] detailsIfExists(boolean followLink) throws FileSystemException {
        long[] details = new long[DETAILS];
        int cause = inspect(path, followLink, details);
        if (cause == NOT_FOUND || cause == NOT_A_DIRECTORY) {
            return null;
        }
        check(cause);
        return details;
    }

    /** Null whatever the failure. */
    public long[] knownDetails(boolean followLink) {
        long[] details = new long[DETAILS];
        return inspect(path, followLink, details) == 0 ? details : null;
    }

    public long space(int what) throws FileSystemException {
        long[] numbers = new long[IS_READ_ONLY + 1];
        check(measureStorage(path, numbers));
        return numbers[what];
    }

    /** A time is in seconds and nanoseconds. */
    public void change(boolean followLink, int what, long value, int nanos) throws FileSystemException {
        check(change(path, followLink, what, value, nanos));
    }

    /** Gives the answer, if there is one. */
    public String act(int what) throws FileSystemException {
        int cause = act(what, path, other == null ? "" : other, 0);
        if (what == DELETE && cause == NOT_EMPTY) {
            throw new DirectoryNotEmptyException(path);
        }
        if (what == RENAME && cause == CROSSES_DEVICES) {
            throw new AtomicMoveNotSupportedException(path, other, text);
        }
        check(cause);
        return text;
    }

    /** The absolute path with no links in it. */
    public String resolve() throws FileSystemException {
        return act(RESOLVE);
    }

    public void makeDirectory(int permissions) throws FileSystemException {
        check(act(MAKE_DIRECTORY, path, "", permissions));
    }

    public void makeSymbolicLink(String target) throws FileSystemException {
        check(act(SYMBOLIC_LINK, path, target, 0));
    }

    Channel open(int flags, int permissions) throws FileSystemException {
        Channel channel = new Channel(0);
        int cause = open(channel, path, flags, permissions);
        if (cause == EXHAUSTED) {
            // Dropped channels may be what has used up the descriptors, and a collection closes those.
            System.gc();
            cause = open(channel, path, flags, permissions);
        }
        check(cause);
        return channel;
    }

    /** Null if no user or group has this number. */
    public static native String accountName(boolean isGroup, int number);

    /** Gives -1 if none has this name. */
    public static native long accountNumber(boolean isGroup, String name);

    @Reaches(fields = "text")
    private native int inspect(String path, boolean followLink, long[] details);

    @Reaches(fields = "text")
    private native int measureStorage(String path, long[] numbers);

    @Reaches(fields = "text")
    private native int change(String path, boolean followLink, int what, long value, int nanos);

    @Reaches(fields = "text")
    private native int act(int what, String path, String other, int number);

    @Reaches(fields = {"text", "java.kvm.io.Channel.handle", "java.kvm.io.Channel.failure"})
    private native int open(Channel channel, String path, int flags, int permissions);
}
