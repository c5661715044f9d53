package java.lang.invoke;

/** The arguments of {@link StringConcatFactory} do not fit together. */
public class StringConcatException extends Exception {
    private static final long serialVersionUID = 301L;

    public StringConcatException(String message) {
        super(message);
    }

    public StringConcatException(String message, Throwable cause) {
        super(message, cause);
    }
}
