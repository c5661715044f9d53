package java.nio.file;

/** An object of one provider is given to another. */
public class ProviderMismatchException extends IllegalArgumentException {
    public ProviderMismatchException() {}

    public ProviderMismatchException(String message) {
        super(message);
    }
}
