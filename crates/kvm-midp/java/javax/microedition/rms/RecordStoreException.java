package javax.microedition.rms;

/** A record store cannot do what was asked. */
public class RecordStoreException extends Exception {
    public RecordStoreException() {}

    public RecordStoreException(String message) {
        super(message);
    }
}
