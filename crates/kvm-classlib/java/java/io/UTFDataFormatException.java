package java.io;

/** A string is malformed in, or too long for, the format of {@link DataInput#readUTF}. */
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {
    }

    public UTFDataFormatException(String message) {
        super(message);
    }
}
