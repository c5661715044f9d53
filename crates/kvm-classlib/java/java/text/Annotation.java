package java.text;

/** A value of an attribute that belongs to one range of text, and never merges with its neighbour. */
public class Annotation {
    private final Object value;

    public Annotation(Object value) {
        this.value = value;
    }

    public Object getValue() {
        return value;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[value=" + value + ']';
    }
}
