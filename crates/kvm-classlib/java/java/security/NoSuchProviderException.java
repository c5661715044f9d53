package java.security;

/** No security provider has the name that was asked for. */
public class NoSuchProviderException extends GeneralSecurityException {
    private static final long serialVersionUID = 8488111756688534474L;

    public NoSuchProviderException() {}

    public NoSuchProviderException(String message) {
        super(message);
    }
}
