package java.beans;

import java.util.EventListener;

/** Hears that a bound property has changed. */
public interface PropertyChangeListener extends EventListener {
    void propertyChange(PropertyChangeEvent event);
}
