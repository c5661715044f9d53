package java.security;

/** No security provider has the name that was asked for. */
public class NoSuchProviderException extends GeneralSecurityException {
    public NoSuchProviderException() {}

    public NoSuchProviderException(String message) {
        super(message);
    }
}
