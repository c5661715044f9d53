package java.beans;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;

/** Keeps the listeners of a bean's constrained properties. */
public class VetoableChangeSupport implements Serializable {
    private final Object source;
    private final Listeners<VetoableChangeListener> listeners = new Listeners<>();

    public VetoableChangeSupport(Object source) {
        this.source = Objects.requireNonNull(source);
    }

    private static VetoableChangeListener unwrapped(VetoableChangeListener listener) {
        return listener instanceof VetoableChangeListenerProxy
                ? unwrapped(((VetoableChangeListenerProxy) listener).getListener()) : listener;
    }

    public void addVetoableChangeListener(VetoableChangeListener listener) {
        if (listener instanceof VetoableChangeListenerProxy) {
            addVetoableChangeListener(((VetoableChangeListenerProxy) listener).getPropertyName(), listener);
        } else if (listener != null) {
            listeners.add(null, listener);
        }
    }

    public void removeVetoableChangeListener(VetoableChangeListener listener) {
        if (listener instanceof VetoableChangeListenerProxy) {
            removeVetoableChangeListener(((VetoableChangeListenerProxy) listener).getPropertyName(), listener);
        } else {
            listeners.remove(null, listener);
        }
    }

    public void addVetoableChangeListener(String name, VetoableChangeListener listener) {
        if (name != null && unwrapped(listener) != null) {
            listeners.add(name, unwrapped(listener));
        }
    }

    public void removeVetoableChangeListener(String name, VetoableChangeListener listener) {
        if (name != null) {
            listeners.remove(name, unwrapped(listener));
        }
    }

    public VetoableChangeListener[] getVetoableChangeListeners() {
        return listeners.all(VetoableChangeListenerProxy::new).toArray(new VetoableChangeListener[0]);
    }

    public VetoableChangeListener[] getVetoableChangeListeners(String name) {
        VetoableChangeListener[] none = {};
        return name == null ? none : listeners.of(name).toArray(none);
    }

    public boolean hasListeners(String name) {
        return !listeners.hearing(name).isEmpty();
    }

    public void fireVetoableChange(String name, Object oldValue, Object newValue) throws PropertyVetoException {
        if (oldValue == null || !oldValue.equals(newValue)) {
            fireVetoableChange(new PropertyChangeEvent(source, name, oldValue, newValue));
        }
    }

    public void fireVetoableChange(String name, int oldValue, int newValue) throws PropertyVetoException {
        fireVetoableChange(name, (Object) oldValue, (Object) newValue);
    }

    public void fireVetoableChange(String name, boolean oldValue, boolean newValue) throws PropertyVetoException {
        fireVetoableChange(name, (Object) oldValue, (Object) newValue);
    }

    public void fireVetoableChange(PropertyChangeEvent event) throws PropertyVetoException {
        List<VetoableChangeListener> all = listeners.hearing(event.getPropertyName());
        for (int i = 0; i < all.size() && event.isChange(); i++) {
            try {
                all.get(i).vetoableChange(event);
            } catch (PropertyVetoException veto) {
                undo(all.subList(0, i), new PropertyChangeEvent(source, event.getPropertyName(), event.getNewValue(),
                        event.getOldValue()));
                throw veto;
            }
        }
    }

    private static void undo(List<VetoableChangeListener> told, PropertyChangeEvent reverse) {
        for (VetoableChangeListener listener : told) {
            try {
                listener.vetoableChange(reverse);
            } catch (PropertyVetoException tooLate) {
                // Going back cannot be forbidden.
            }
        }
    }
}
