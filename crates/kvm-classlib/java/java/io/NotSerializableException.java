package java.io;

/** An object that is to be written has no serial form. */
public class NotSerializableException extends ObjectStreamException {
    public NotSerializableException() {}

    public NotSerializableException(String message) {
        super(message);
    }
}
