package java.io;

/** A source of big-endian primitive values, and of strings in modified UTF-8. */
public interface DataInput {
    void readFully(byte[] bytes) throws IOException;

    void readFully(byte[] bytes, int offset, int length) throws IOException;

    int skipBytes(int count) throws IOException;

    boolean readBoolean() throws IOException;

    byte readByte() throws IOException;

    int readUnsignedByte() throws IOException;

    short readShort() throws IOException;

    int readUnsignedShort() throws IOException;

    char readChar() throws IOException;

    int readInt() throws IOException;

    long readLong() throws IOException;

    float readFloat() throws IOException;

    double readDouble() throws IOException;

    /** Reads a line of ISO-8859-1 text. CLDC lacks this method, so it has a default for the sake of CLDC's classes. */
    default String readLine() throws IOException {
        throw new UnsupportedOperationException("readLine");
    }

    String readUTF() throws IOException;
}
