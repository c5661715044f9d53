package java.beans;

import java.util.EventListener;

/** Hears that a constrained property is about to change, and may forbid it. */
public interface VetoableChangeListener extends EventListener {
    void vetoableChange(PropertyChangeEvent event) throws PropertyVetoException;
}
