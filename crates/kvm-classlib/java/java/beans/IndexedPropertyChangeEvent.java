package java.beans;

/** An element of a property has changed. */
public class IndexedPropertyChangeEvent extends PropertyChangeEvent {
    private int index;

    public IndexedPropertyChangeEvent(Object source, String propertyName, Object oldValue, Object newValue, int index) {
        super(source, propertyName, oldValue, newValue);
        this.index = index;
    }

    public int getIndex() {
        return index;
    }

    @Override
    String details() {
        return "; index=" + getIndex();
    }
}
