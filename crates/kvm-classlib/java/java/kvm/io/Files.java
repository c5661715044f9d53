package java.kvm.io;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;

/** The platform's file system. Every method throws SecurityException unless the host has granted files. */
public final class Files {
    // The natives know these numbers. First the questions, whose answer is zero for a missing file.
    public static final int KIND = 0;
    public static final int LENGTH = 1;
    public static final int MODIFIED = 2;
    public static final int READABLE = 3;
    public static final int WRITABLE = 4;

    // The kinds. Anything else, such as a device, is 3.
    public static final int MISSING = 0;
    public static final int FILE = 1;
    public static final int DIRECTORY = 2;

    private Files() {}

    /** Opens the channel of one of java.io's streams, which have one exception for every cause. */
    public static Channel open(int kind, String path) throws FileNotFoundException {
        try {
            return Channel.open(kind, path, 0);
        } catch (IOException failure) {
            throw new FileNotFoundException(failure.getMessage());
        }
    }

    /** Gives false if the file exists already. */
    public static boolean create(String path) throws IOException {
        try {
            Channel created = Channel.open(Channel.NEW_FILE, path, 0);
            if (created != null) {
                created.leave(Channel.CONNECTION);
            }
            return created != null;
        } catch (IOException failure) {
            throw new IOException(failure.getMessage());
        }
    }

    /** Gives false without the grant, so that a path can be turned into a URL all the same. */
    public static boolean isVisibleDirectory(String path) {
        try {
            return query(path, KIND) == DIRECTORY;
        } catch (SecurityException denied) {
            return false;
        }
    }

    /** The names in a directory, or null. */
    public static String[] list(String path) {
        try (Listing listing = new Listing(path)) {
            ArrayList<String> names = new ArrayList<>();
            for (String name; (name = listing.next()) != null; ) {
                names.add(name);
            }
            return names.toArray(new String[0]);
        } catch (IOException unreadable) {
            return null;
        }
    }

    public static native long query(String path, int question);

    /** The absolute path with no links in it, or null if there is no such file. */
    public static native String resolve(String path);

    public static native boolean makeDirectory(String path);

    public static native boolean delete(String path);

    public static native boolean rename(String from, String to);
}
