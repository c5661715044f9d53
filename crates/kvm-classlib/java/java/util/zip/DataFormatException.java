package java.util.zip;

/** What an inflater was given is no deflate stream. */
public class DataFormatException extends Exception {
    private static final long serialVersionUID = 2219632870893641452L;

    public DataFormatException() {
    }

    public DataFormatException(String message) {
        super(message);
    }
}
