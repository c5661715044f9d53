package javax.microedition.rms;

import java.kvm.midp.Device;
import java.kvm.midp.Events;
import java.kvm.midp.Stores;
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
    /** The bits of a mode. They are also in records/mod.rs. */
    private static final int SHARED = 1;
    private static final int WRITABLE = 2;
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
        synchronized (Stores.LOCK) {
            int handle;
            try {
                handle = Stores.open(vendor, suite, name.toCharArray(), create, mode, System.currentTimeMillis());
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
        String keptAs;
        synchronized (Stores.LOCK) {
            keptAs = Stores.delete(name.toCharArray());
        }
        if (keptAs != null) {
            Device.warn("the MIDlet deleted a record store that cannot be read; it is kept as " + keptAs);
        }
    }

    public static String[] listRecordStores() {
        char[][] names;
        synchronized (Stores.LOCK) {
            names = Stores.list();
        }
        String[] strings = new String[names.length];
        Arrays.setAll(strings, index -> new String(names[index]));
        return names.length == 0 ? null : strings;
    }

    public void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException {
        synchronized (Stores.LOCK) {
            handle();
            if (--opens == 0) {
                OPEN.remove(handle);
                Stores.close(handle);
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

    private long fact(int which) throws RecordStoreNotOpenException {
        synchronized (Stores.LOCK) {
            return Stores.fact(handle(), which);
        }
    }

    public int getVersion() throws RecordStoreNotOpenException {
        return (int) fact(Stores.CHANGES);
    }

    public long getLastModified() throws RecordStoreNotOpenException {
        return fact(Stores.MODIFIED);
    }

    public int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException {
        return (int) fact(Stores.NEXT_ID);
    }

    public int getNumRecords() throws RecordStoreNotOpenException {
        return (int) fact(Stores.COUNT);
    }

    public int getSize() throws RecordStoreNotOpenException {
        synchronized (Stores.LOCK) {
            return Stores.size(handle());
        }
    }

    public int getSizeAvailable() throws RecordStoreNotOpenException {
        synchronized (Stores.LOCK) {
            return Stores.room(handle());
        }
    }

    public void setMode(int authMode, boolean writable) throws RecordStoreException {
        synchronized (Stores.LOCK) {
            Stores.setMode(handle(), mode(authMode, writable));
        }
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
            synchronized (Stores.LOCK) {
                return Stores.put(handle(), id, data);
            }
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
        synchronized (Stores.LOCK) {
            return Stores.get(handle, id);
        }
    }

    final int[] ids() {
        synchronized (Stores.LOCK) {
            return Stores.ids(handle);
        }
    }

    private byte[] require(int id) throws RecordStoreException {
        handle();
        byte[] data = find(id);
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
}
