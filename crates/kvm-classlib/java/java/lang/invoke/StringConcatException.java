package java.lang.invoke;

/** The arguments of {@link StringConcatFactory} do not fit together. */
public class StringConcatException extends Exception {
    public StringConcatException(String message) {
        super(message);
    }

    public StringConcatException(String message, Throwable cause) {
        super(message, cause);
    }
}
