package java.beans;

/** A listener forbids a change. */
public class PropertyVetoException extends Exception {
    private PropertyChangeEvent event;

    public PropertyVetoException(String message, PropertyChangeEvent event) {
        super(message);
        this.event = event;
    }

    public PropertyChangeEvent getPropertyChangeEvent() {
        return event;
    }
}
