package javax.microedition.rms;

/** There is no room for a change. */
public class RecordStoreFullException extends RecordStoreException {
    public RecordStoreFullException() {}

    public RecordStoreFullException(String message) {
        super(message);
    }
}
