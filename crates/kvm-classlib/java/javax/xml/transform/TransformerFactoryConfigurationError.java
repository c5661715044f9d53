package javax.xml.transform;

/** The factory that was named cannot be found or made. */
public class TransformerFactoryConfigurationError extends Error {
    private Exception exception;

    public TransformerFactoryConfigurationError() {}

    public TransformerFactoryConfigurationError(String message) {
        super(message);
    }

    public TransformerFactoryConfigurationError(Exception cause) {
        this(cause, cause.toString());
    }

    public TransformerFactoryConfigurationError(Exception cause, String message) {
        super(message);
        exception = cause;
    }

    public Exception getException() {
        return exception;
    }

    @Override
    public Throwable getCause() {
        return exception;
    }

    @Override
    public String getMessage() {
        return super.getMessage() == null && getException() != null ? getException().getMessage() : super.getMessage();
    }
}
