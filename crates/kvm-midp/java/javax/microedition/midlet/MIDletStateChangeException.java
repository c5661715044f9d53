package javax.microedition.midlet;

/** A MIDlet cannot start, or does not want to end, just now. */
public class MIDletStateChangeException extends Exception {
    public MIDletStateChangeException() {}

    public MIDletStateChangeException(String message) {
        super(message);
    }
}
