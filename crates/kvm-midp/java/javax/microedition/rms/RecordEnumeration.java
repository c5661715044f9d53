package javax.microedition.rms;

/** Walks through chosen records of a store, either way. */
public interface RecordEnumeration {
    int numRecords();

    boolean hasNextElement();

    boolean hasPreviousElement();

    byte[] nextRecord() throws InvalidRecordIDException, RecordStoreNotOpenException, RecordStoreException;

    byte[] previousRecord() throws InvalidRecordIDException, RecordStoreNotOpenException, RecordStoreException;

    int nextRecordId() throws InvalidRecordIDException;

    int previousRecordId() throws InvalidRecordIDException;

    void reset();

    void rebuild();

    void keepUpdated(boolean keepUpdated);

    boolean isKeptUpdated();

    void destroy();
}
