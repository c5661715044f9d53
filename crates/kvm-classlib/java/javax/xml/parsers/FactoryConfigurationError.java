package javax.xml.parsers;

/** The factory that was named cannot be found or made. */
public class FactoryConfigurationError extends Error {
    private Exception exception;

    public FactoryConfigurationError() {}

    public FactoryConfigurationError(String message) {
        super(message);
    }

    public FactoryConfigurationError(Exception cause) {
        this(cause, cause.toString());
    }

    public FactoryConfigurationError(Exception cause, String message) {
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
