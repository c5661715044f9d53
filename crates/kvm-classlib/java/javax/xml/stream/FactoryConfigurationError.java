package javax.xml.stream;

import java.util.Objects;

/** The factory that was named cannot be found or made. */
public class FactoryConfigurationError extends Error {
    private Exception nested;

    public FactoryConfigurationError() {}

    public FactoryConfigurationError(String message) {
        super(message);
    }

    public FactoryConfigurationError(Exception cause) {
        nested = cause;
    }

    public FactoryConfigurationError(Exception cause, String message) {
        this(message, cause);
    }

    public FactoryConfigurationError(String message, Exception cause) {
        super(message);
        nested = cause;
    }

    public Exception getException() {
        return nested;
    }

    @Override
    public Throwable getCause() {
        return nested;
    }

    @Override
    public String getMessage() {
        return super.getMessage() != null || nested == null ? super.getMessage()
                : Objects.toString(nested.getMessage(), nested.getClass().toString());
    }
}
