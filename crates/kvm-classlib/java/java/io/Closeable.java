package java.io;

/** A source or destination of data that holds something until it is closed. */
public interface Closeable extends AutoCloseable {
    @Override
    void close() throws IOException;
}
