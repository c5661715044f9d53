package java.nio.file;

/** No provider has such a file system. */
public class ProviderNotFoundException extends RuntimeException {
    public ProviderNotFoundException() {}

    public ProviderNotFoundException(String message) {
        super(message);
    }
}
