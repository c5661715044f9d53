package javax.xml.transform;

/** Where a document or a stylesheet comes from. */
public interface Source {
    void setSystemId(String value);

    String getSystemId();

    default boolean isEmpty() {
        throw new UnsupportedOperationException("The isEmpty method is not supported.");
    }
}
