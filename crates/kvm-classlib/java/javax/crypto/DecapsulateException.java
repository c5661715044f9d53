package javax.crypto;

import java.security.GeneralSecurityException;

/** An encapsulated key could not be opened. */
public class DecapsulateException extends GeneralSecurityException {
    public DecapsulateException(String message) {
        super(message);
    }

    public DecapsulateException(String message, Throwable cause) {
        super(message, cause);
    }
}
