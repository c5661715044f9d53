package javax.xml.parsers;

/** The factory that was named cannot be found or made. */
public class FactoryConfigurationError extends Error {
    public FactoryConfigurationError() {}

    public FactoryConfigurationError(String message) {
        super(message);
    }

    public FactoryConfigurationError(Exception cause) {
        super(cause.toString(), cause);
    }

    public FactoryConfigurationError(Exception cause, String message) {
        super(message, cause);
    }

    public Exception getException() {
        return super.getCause() instanceof Exception ? (Exception) super.getCause() : null;
    }

    @Override
    public String getMessage() {
        return super.getMessage() == null && getException() != null ? getException().getMessage() : super.getMessage();
    }
}
