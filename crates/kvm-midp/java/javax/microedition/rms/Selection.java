package javax.microedition.rms;

import java.util.ArrayList;
import java.util.Arrays;

/** The one kind of enumeration. With no comparator, its records are in the order of their IDs. */
final class Selection implements RecordEnumeration, RecordListener {
    private final RecordStore store;
    private final RecordFilter filter;
    private final RecordComparator comparator;
    /** Null once it is destroyed. */
    private int[] ids = {};
    /** The index of the record that was last given, or -1. */
    private int position = -1;
    /** Whether that record has gone, and position is that of the one after it. */
    private boolean isBetween;
    private boolean isKeptUpdated;

    private static final class Candidate {
        final int id;
        final byte[] data;

        Candidate(int id, byte[] data) {
            this.id = id;
            this.data = data;
        }
    }

    Selection(RecordStore store, RecordFilter filter, RecordComparator comparator) {
        this.store = store;
        this.filter = filter;
        this.comparator = comparator;
    }

    private int[] ids() {
        if (ids == null) {
            throw new IllegalStateException("The enumeration is destroyed");
        }
        return ids;
    }

    private int[] select() {
        int[] all = store.ids();
        if (filter == null && comparator == null) {
            return all;
        }
        ArrayList<Candidate> chosen = new ArrayList<>();
        for (int id : all) {
            byte[] data = store.find(id);
            if (data != null && (filter == null || filter.matches(data))) {
                chosen.add(new Candidate(id, data));
            }
        }
        if (comparator != null) {
            chosen.sort((first, second) -> comparator.compare(first.data, second.data));
        }
        int[] selected = new int[chosen.size()];
        Arrays.setAll(selected, index -> chosen.get(index).id);
        return selected;
    }

    /** Follows a change, and keeps its place. */
    private void update() {
        int[] before = ids;
        if (before == null) {
            return;
        }
        int[] after = select();
        int same = position < 0 || isBetween ? -1 : indexOf(after, before[position]);
        if (same >= 0) {
            position = same;
        } else if (position >= 0) {
            int earlier = -1;
            for (int old = position - 1; old >= 0 && earlier < 0; old--) {
                earlier = indexOf(after, before[old]);
            }
            position = earlier + 1;
            isBetween = true;
        }
        ids = after;
    }

    private static int indexOf(int[] ids, int id) {
        int index = ids.length - 1;
        while (index >= 0 && ids[index] != id) {
            index--;
        }
        return index;
    }

    private int next() {
        return isBetween ? position : position + 1;
    }

    private int previous() {
        return (position < 0 ? ids().length : position) - 1;
    }

    private int moveTo(int index) throws InvalidRecordIDException {
        if (index < 0 || index >= ids().length) {
            throw new InvalidRecordIDException("There are no more records");
        }
        position = index;
        isBetween = false;
        return ids[index];
    }

    @Override
    public int numRecords() {
        return ids().length;
    }

    @Override
    public boolean hasNextElement() {
        return next() < ids().length && store.isOpen();
    }

    @Override
    public boolean hasPreviousElement() {
        return ids().length > 0 && previous() >= 0 && store.isOpen();
    }

    @Override
    public int nextRecordId() throws InvalidRecordIDException {
        return moveTo(next());
    }

    @Override
    public int previousRecordId() throws InvalidRecordIDException {
        ids();
        return moveTo(previous());
    }

    @Override
    public byte[] nextRecord() throws RecordStoreException {
        return store.getRecord(nextRecordId());
    }

    @Override
    public byte[] previousRecord() throws RecordStoreException {
        return store.getRecord(previousRecordId());
    }

    @Override
    public void reset() {
        ids();
        position = -1;
        isBetween = false;
    }

    @Override
    public void rebuild() {
        reset();
        ids = select();
    }

    @Override
    public void keepUpdated(boolean keepUpdated) {
        ids();
        isKeptUpdated = keepUpdated;
        if (keepUpdated) {
            store.addRecordListener(this);
            update();
        } else {
            store.removeRecordListener(this);
        }
    }

    @Override
    public boolean isKeptUpdated() {
        ids();
        return isKeptUpdated;
    }

    @Override
    public void destroy() {
        keepUpdated(false);
        ids = null;
    }

    @Override
    public void recordAdded(RecordStore changed, int recordId) {
        update();
    }

    @Override
    public void recordChanged(RecordStore changed, int recordId) {
        update();
    }

    @Override
    public void recordDeleted(RecordStore changed, int recordId) {
        update();
    }
}
