package java.lang;

/** A resource that {@code try} can close. */
public interface AutoCloseable {
    void close() throws Exception;
}
