package java.beans;

/** Edits a whole bean. */
public interface Customizer {
    void setObject(Object value);

    void addPropertyChangeListener(PropertyChangeListener listener);

    void removePropertyChangeListener(PropertyChangeListener listener);
}
