package javax.xml.transform;

/** The factory that was named cannot be found or made. */
public class TransformerFactoryConfigurationError extends Error {
    public TransformerFactoryConfigurationError() {}

    public TransformerFactoryConfigurationError(String message) {
        super(message);
    }

    public TransformerFactoryConfigurationError(Exception cause) {
        super(cause.toString(), cause);
    }

    public TransformerFactoryConfigurationError(Exception cause, String message) {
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
