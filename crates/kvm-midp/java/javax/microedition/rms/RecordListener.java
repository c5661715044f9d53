package javax.microedition.rms;

/** Hears of changes to a store, on the thread that made them. */
public interface RecordListener {
    void recordAdded(RecordStore store, int recordId);

    void recordChanged(RecordStore store, int recordId);

    void recordDeleted(RecordStore store, int recordId);
}
