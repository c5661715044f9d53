package java.io;

/** Marks a class whose instances Java SE can serialise. It has no effect here. */
public interface Serializable {
}
