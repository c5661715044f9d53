package java.io;

/** A destination for objects as well as primitive values. */
public interface ObjectOutput extends DataOutput, AutoCloseable {
    void writeObject(Object object) throws IOException;

    void flush() throws IOException;

    @Override
    void close() throws IOException;
}
