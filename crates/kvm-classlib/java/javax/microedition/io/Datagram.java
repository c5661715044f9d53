package javax.microedition.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A packet and its address. The data is a range of a buffer, with one position for both reading and writing. */
public interface Datagram extends DataInput, DataOutput {
    String getAddress();

    byte[] getData();

    int getLength();

    int getOffset();

    void setAddress(String address) throws IOException;

    void setAddress(Datagram reference);

    void setLength(int length);

    void setData(byte[] buffer, int offset, int length);

    /** Sets the position, the offset and the length to zero. */
    void reset();
}
