package java.beans;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An editor that holds a value, and tells listeners when it is set. */
public class PropertyEditorSupport implements PropertyEditor {
    private final List<PropertyChangeListener> listeners = new ArrayList<>();
    private Object source;
    private Object value;

    public PropertyEditorSupport() {
        setSource(this);
    }

    public PropertyEditorSupport(Object source) {
        setSource(Objects.requireNonNull(source));
    }

    public Object getSource() {
        return source;
    }

    public void setSource(Object source) {
        this.source = source;
    }

    public Object getValue() {
        return value;
    }

    public void setValue(Object value) {
        this.value = value;
        firePropertyChange();
    }

    public boolean isPaintable() {
        return false;
    }

    public String getJavaInitializationString() {
        return "???";
    }

    public String getAsText() {
        return value == null ? null : value.toString();
    }

    public void setAsText(String text) throws IllegalArgumentException {
        if (!(value instanceof String)) {
            throw new IllegalArgumentException(text);
        }
        setValue(text);
    }

    public String[] getTags() {
        return null;
    }

    public boolean supportsCustomEditor() {
        return false;
    }

    public synchronized void addPropertyChangeListener(PropertyChangeListener listener) {
        listeners.add(listener);
    }

    public synchronized void removePropertyChangeListener(PropertyChangeListener listener) {
        listeners.remove(listener);
    }

    private synchronized List<PropertyChangeListener> listeners() {
        return new ArrayList<>(listeners);
    }

    public void firePropertyChange() {
        for (PropertyChangeListener listener : listeners()) {
            listener.propertyChange(new PropertyChangeEvent(source, null, null, null));
        }
    }
}
