package java.beans;

import java.io.Serializable;
import java.util.Objects;

/** Keeps the listeners of a bean's bound properties. */
public class PropertyChangeSupport implements Serializable {
    private final Object source;
    private final Listeners<PropertyChangeListener> listeners = new Listeners<>();

    public PropertyChangeSupport(Object source) {
        this.source = Objects.requireNonNull(source);
    }

    private static PropertyChangeListener unwrapped(PropertyChangeListener listener) {
        return listener instanceof PropertyChangeListenerProxy
                ? unwrapped(((PropertyChangeListenerProxy) listener).getListener()) : listener;
    }

    public void addPropertyChangeListener(PropertyChangeListener listener) {
        if (listener instanceof PropertyChangeListenerProxy) {
            addPropertyChangeListener(((PropertyChangeListenerProxy) listener).getPropertyName(), listener);
        } else if (listener != null) {
            listeners.add(null, listener);
        }
    }

    public void removePropertyChangeListener(PropertyChangeListener listener) {
        if (listener instanceof PropertyChangeListenerProxy) {
            removePropertyChangeListener(((PropertyChangeListenerProxy) listener).getPropertyName(), listener);
        } else {
            listeners.remove(null, listener);
        }
    }

    public void addPropertyChangeListener(String name, PropertyChangeListener listener) {
        if (name != null && unwrapped(listener) != null) {
            listeners.add(name, unwrapped(listener));
        }
    }

    public void removePropertyChangeListener(String name, PropertyChangeListener listener) {
        if (name != null) {
            listeners.remove(name, unwrapped(listener));
        }
    }

    public PropertyChangeListener[] getPropertyChangeListeners() {
        return listeners.all(PropertyChangeListenerProxy::new).toArray(new PropertyChangeListener[0]);
    }

    public PropertyChangeListener[] getPropertyChangeListeners(String name) {
        PropertyChangeListener[] none = {};
        return name == null ? none : listeners.of(name).toArray(none);
    }

    public boolean hasListeners(String name) {
        return !listeners.hearing(name).isEmpty();
    }

    public void firePropertyChange(String name, Object oldValue, Object newValue) {
        if (oldValue == null || !oldValue.equals(newValue)) {
            firePropertyChange(new PropertyChangeEvent(source, name, oldValue, newValue));
        }
    }

    public void firePropertyChange(String name, int oldValue, int newValue) {
        firePropertyChange(name, (Object) oldValue, (Object) newValue);
    }

    public void firePropertyChange(String name, boolean oldValue, boolean newValue) {
        firePropertyChange(name, (Object) oldValue, (Object) newValue);
    }

    public void firePropertyChange(PropertyChangeEvent event) {
        if (event.isChange()) {
            listeners.hearing(event.getPropertyName()).forEach(listener -> listener.propertyChange(event));
        }
    }

    public void fireIndexedPropertyChange(String name, int index, Object oldValue, Object newValue) {
        if (oldValue == null || !oldValue.equals(newValue)) {
            firePropertyChange(new IndexedPropertyChangeEvent(source, name, oldValue, newValue, index));
        }
    }

    public void fireIndexedPropertyChange(String name, int index, int oldValue, int newValue) {
        fireIndexedPropertyChange(name, index, (Object) oldValue, (Object) newValue);
    }

    public void fireIndexedPropertyChange(String name, int index, boolean oldValue, boolean newValue) {
        fireIndexedPropertyChange(name, index, (Object) oldValue, (Object) newValue);
    }
}
