package java.util.zip;

/** What an inflater was given is no deflate stream. */
public class DataFormatException extends Exception {
    public DataFormatException() {
    }

    public DataFormatException(String message) {
        super(message);
    }
}
