package javax.xml.validation;

/** A provider of schemas cannot be made. */
public final class SchemaFactoryConfigurationError extends Error {
    public SchemaFactoryConfigurationError() {}

    public SchemaFactoryConfigurationError(String message) {
        super(message);
    }

    public SchemaFactoryConfigurationError(Throwable cause) {
        super(cause);
    }

    public SchemaFactoryConfigurationError(String message, Throwable cause) {
        super(message, cause);
    }
}
