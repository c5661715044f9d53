package javax.crypto;

import java.security.GeneralSecurityException;

/** No provider has the padding that was asked for. */
public class NoSuchPaddingException extends GeneralSecurityException {
    public NoSuchPaddingException() {}

    public NoSuchPaddingException(String message) {
        super(message);
    }
}
