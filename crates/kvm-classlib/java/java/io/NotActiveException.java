package java.io;

/** A method that only a class's own {@code readObject} or {@code writeObject} may call was called elsewhere. */
public class NotActiveException extends ObjectStreamException {
    public NotActiveException() {}

    public NotActiveException(String message) {
        super(message);
    }
}
