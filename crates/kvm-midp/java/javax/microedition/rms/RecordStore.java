package javax.microedition.rms;

import java.kvm.midp.Device;
import java.kvm.midp.Events;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Objects;
import java.util.Vector;

/** Numbered records that outlast the MIDlet. Each change is saved before its method returns. */
public class RecordStore {
    public static final int AUTHMODE_PRIVATE = 0;
    public static final int AUTHMODE_ANY = 1;

    private static final int LONGEST_NAME = 32;
    /** The bits of a mode. These and the facts are also in natives/records.rs. */
    private static final int SHARED = 1;
    private static final int WRITABLE = 2;
    private static final int CHANGES = 0;
    private static final int MODIFIED = 1;
    private static final int NEXT_ID = 2;
    private static final int COUNT = 3;
    private static final int SIZE = 4;
    private static final int ROOM = 5;
    /** The ID that stands for a record to be added, and the handle of a closed store. */
    private static final int NONE = 0;

    /** By handle. */
    private static final HashMap<Integer, RecordStore> OPEN = new HashMap<>();

    private final String name;
    private final Vector<RecordListener> listeners = new Vector<>();
    private int handle;
    private int opens;

    private RecordStore(String name, int handle) {
        this.name = name;
        this.handle = handle;
    }

    public static RecordStore openRecordStore(String name, boolean create) throws RecordStoreException {
        return open(null, null, name, create, 0);
    }

    public static RecordStore openRecordStore(String name, boolean create, int authMode, boolean writable)
            throws RecordStoreException {
        return open(null, null, name, create, mode(authMode, writable));
    }

    public static RecordStore openRecordStore(String name, String vendor, String suite) throws RecordStoreException {
        if (vendor == null || suite == null) {
            throw new IllegalArgumentException("A shared store needs its vendor and its suite");
        }
        return open(vendor, suite, name, false, 0);
    }

    private static RecordStore open(String vendor, String suite, String name, boolean create, int mode)
            throws RecordStoreException {
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("The name of a store has from 1 to 32 characters");
        }
        synchronized (OPEN) {
            int handle;
            try {
                handle = open(vendor, suite, name.toCharArray(), create, mode, System.currentTimeMillis());
            } catch (RecordStoreNotFoundException absent) {
                throw absent;
            } catch (RecordStoreException failure) {
                throw reported(failure);
            }
            RecordStore store = OPEN.computeIfAbsent(handle, key -> new RecordStore(name, key));
            store.opens++;
            return store;
        }
    }

    /** Games swallow these exceptions, and the user should know that a save is not safe. */
    private static RecordStoreException reported(RecordStoreException failure) {
        Device.warn(failure.getMessage());
        return failure;
    }

    private static int mode(int authMode, boolean writable) {
        if (authMode != AUTHMODE_PRIVATE && authMode != AUTHMODE_ANY) {
            throw new IllegalArgumentException("No such mode: " + authMode);
        }
        return (authMode == AUTHMODE_ANY ? SHARED : 0) | (writable ? WRITABLE : 0);
    }

    public static void deleteRecordStore(String name) throws RecordStoreException {
        String keptAs = delete(name.toCharArray());
        if (keptAs != null) {
            Device.warn("the MIDlet deleted a record store that cannot be read; it is kept as " + keptAs);
        }
    }

    public static String[] listRecordStores() {
        char[][] names = list();
        String[] strings = new String[names.length];
        Arrays.setAll(strings, index -> new String(names[index]));
        return names.length == 0 ? null : strings;
    }

    public void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException {
        synchronized (OPEN) {
            handle();
            if (--opens == 0) {
                OPEN.remove(handle);
                close(handle);
                handle = NONE;
                listeners.removeAllElements();
            }
        }
    }

    private int handle() throws RecordStoreNotOpenException {
        if (handle == NONE) {
            throw new RecordStoreNotOpenException("The record store is closed: " + name);
        }
        return handle;
    }

    final boolean isOpen() {
        return handle != NONE;
    }

    public String getName() throws RecordStoreNotOpenException {
        handle();
        return name;
    }

    public int getVersion() throws RecordStoreNotOpenException {
        return (int) fact(handle(), CHANGES);
    }

    public long getLastModified() throws RecordStoreNotOpenException {
        return fact(handle(), MODIFIED);
    }

    public int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException {
        return (int) fact(handle(), NEXT_ID);
    }

    public int getNumRecords() throws RecordStoreNotOpenException {
        return (int) fact(handle(), COUNT);
    }

    public int getSize() throws RecordStoreNotOpenException {
        return (int) fact(handle(), SIZE);
    }

    public int getSizeAvailable() throws RecordStoreNotOpenException {
        return (int) fact(handle(), ROOM);
    }

    public void setMode(int authMode, boolean writable) throws RecordStoreException {
        setMode(handle(), mode(authMode, writable));
    }

    public void addRecordListener(RecordListener listener) {
        if (listener != null && !listeners.contains(listener)) {
            listeners.addElement(listener);
        }
    }

    public void removeRecordListener(RecordListener listener) {
        listeners.removeElement(listener);
    }

    public int addRecord(byte[] data, int offset, int length) throws RecordStoreException {
        int id = change(NONE, copy(data, offset, length));
        tell(listener -> listener.recordAdded(this, id));
        return id;
    }

    public void setRecord(int id, byte[] data, int offset, int length) throws RecordStoreException {
        change(id == NONE ? -1 : id, copy(data, offset, length));
        tell(listener -> listener.recordChanged(this, id));
    }

    public void deleteRecord(int id) throws RecordStoreException {
        change(id == NONE ? -1 : id, null);
        tell(listener -> listener.recordDeleted(this, id));
    }

    private static byte[] copy(byte[] data, int offset, int length) {
        if (length == 0) {
            return new byte[0];
        }
        if ((offset | length) < 0 || length > data.length - offset) {
            throw new ArrayIndexOutOfBoundsException(java.kvm.Ranges.describeSpan(offset, length, data.length));
        }
        return Arrays.copyOfRange(data, offset, offset + length);
    }

    private int change(int id, byte[] data) throws RecordStoreException {
        try {
            return put(handle(), id, data, System.currentTimeMillis());
        } catch (InvalidRecordIDException | RecordStoreNotOpenException misuse) {
            throw misuse;
        } catch (RecordStoreException failure) {
            throw reported(failure);
        }
    }

    private void tell(java.util.function.Consumer<RecordListener> news) {
        for (RecordListener listener : new ArrayList<>(listeners)) {
            Events.guard(() -> news.accept(listener));
        }
    }

    /** A record, or null if there is none. */
    final byte[] find(int id) {
        return get(handle, id);
    }

    final int[] ids() {
        return ids(handle);
    }

    private byte[] require(int id) throws RecordStoreException {
        byte[] data = get(handle(), id);
        if (data == null) {
            throw new InvalidRecordIDException("No such record: " + id);
        }
        return data;
    }

    public int getRecordSize(int id) throws RecordStoreException {
        return require(id).length;
    }

    /** An empty record is null. */
    public byte[] getRecord(int id) throws RecordStoreException {
        byte[] data = require(id);
        return data.length == 0 ? null : data;
    }

    public int getRecord(int id, byte[] buffer, int offset) throws RecordStoreException {
        byte[] data = require(id);
        System.arraycopy(data, 0, Objects.requireNonNull(buffer), offset, data.length);
        return data.length;
    }

    public RecordEnumeration enumerateRecords(RecordFilter filter, RecordComparator comparator, boolean keepUpdated)
            throws RecordStoreNotOpenException {
        handle();
        Selection selection = new Selection(this, filter, comparator);
        if (keepUpdated) {
            selection.keepUpdated(true);
        } else {
            selection.rebuild();
        }
        return selection;
    }

    /** Names are arrays, because a string on its way to the host would lose its lone surrogates. */
    private static native int open(String vendor, String suite, char[] name, boolean create, int mode, long now)
            throws RecordStoreException;

    private static native void close(int handle);

    /** Gives where the store is kept, if it cannot be read. */
    private static native String delete(char[] name) throws RecordStoreException;

    private static native char[][] list();

    private static native long fact(int handle, int which);

    private static native int[] ids(int handle);

    private static native byte[] get(int handle, int id);

    /** Adds, replaces or, with no data, deletes a record, and gives its ID. */
    private static native int put(int handle, int id, byte[] data, long now) throws RecordStoreException;

    private static native void setMode(int handle, int mode) throws RecordStoreException;
}
