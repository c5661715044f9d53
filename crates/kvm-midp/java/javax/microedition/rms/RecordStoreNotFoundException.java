package javax.microedition.rms;

/** There is no such record store. */
public class RecordStoreNotFoundException extends RecordStoreException {
    public RecordStoreNotFoundException() {}

    public RecordStoreNotFoundException(String message) {
        super(message);
    }
}
