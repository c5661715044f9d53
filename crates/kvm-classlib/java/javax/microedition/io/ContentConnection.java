package javax.microedition.io;

/** A stream connection that can describe what it carries. What is unknown is null or -1. */
public interface ContentConnection extends StreamConnection {
    String getType();

    String getEncoding();

    long getLength();
}
