package java.io;

/** A stream of objects breaks the rules of its format. */
public class StreamCorruptedException extends ObjectStreamException {
    public StreamCorruptedException() {}

    public StreamCorruptedException(String message) {
        super(message);
    }
}
