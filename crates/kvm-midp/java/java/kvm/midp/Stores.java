package java.kvm.midp;

import java.util.Arrays;
import javax.microedition.rms.RecordStoreException;

/**
 * The host's record stores, by handle. It reads and saves them while other threads go on, and records pass in pieces. A caller holds
 * {@link #LOCK} throughout. Names are arrays, because a string on its way to the host would lose its lone surrogates.
 */
public final class Stores {
    public static final Object LOCK = new Object();

    /** The facts, as natives/records.rs has them. */
    public static final int CHANGES = 0;
    public static final int MODIFIED = 1;
    public static final int NEXT_ID = 2;
    public static final int COUNT = 3;

    private static final int PIECE = 256 << 10;

    private Stores() {}

    public static int[] ids(int handle) {
        int[] all = new int[0];
        int count = 0;
        for (int[] some; (some = idsFrom(handle, count == 0 ? 0 : all[count - 1] + 1)).length > 0; count += some.length) {
            all = count + some.length <= all.length ? all : Arrays.copyOf(all, 2 * count + some.length);
            System.arraycopy(some, 0, all, count, some.length);
        }
        return Arrays.copyOf(all, count);
    }

    /** Null if there is no such record. */
    public static byte[] get(int handle, int id) {
        int length = length(handle, id);
        byte[] record = length < 0 ? null : new byte[length];
        for (int start = 0, end; start < length; start = end) {
            end = start + Math.min(PIECE, length - start);
            copyOut(handle, id, record, start, end);
        }
        return record;
    }

    /** Replaces a record, deletes it if there is no data, or adds one if the ID is 0. Gives its ID. */
    public static int put(int handle, int id, byte[] data) throws RecordStoreException {
        if (data != null) {
            int start = 0;
            do {
                int end = start + Math.min(PIECE, data.length - start);
                copyIn(data, start, end);
                start = end;
            } while (start < data.length);
        }
        return put(handle, id, data != null, System.currentTimeMillis());
    }

    public static native int open(String vendor, String suite, char[] name, boolean create, int mode, long now)
            throws RecordStoreException;

    public static native void close(int handle);

    /** Gives where the store is kept, if it cannot be read. */
    public static native String delete(char[] name) throws RecordStoreException;

    public static native char[][] list();

    public static native long fact(int handle, int which);

    public static native int size(int handle);

    public static native int room(int handle);

    /** It is negative if there is no such record. */
    public static native int length(int handle, int id);

    public static native void setMode(int handle, int mode) throws RecordStoreException;

    /** Some of the next IDs, in order. */
    private static native int[] idsFrom(int handle, int first);

    private static native void copyOut(int handle, int id, byte[] target, int start, int end);

    private static native void copyIn(byte[] source, int start, int end);

    /** Its data is what has been copied in. */
    private static native int put(int handle, int id, boolean hasData, long now) throws RecordStoreException;
}
