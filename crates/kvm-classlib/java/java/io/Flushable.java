package java.io;

/** A destination that may keep data back until it is flushed. */
public interface Flushable {
    void flush() throws IOException;
}
