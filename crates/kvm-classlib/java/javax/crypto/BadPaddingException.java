package javax.crypto;

import java.security.GeneralSecurityException;

/** Decrypted data does not end as its padding demands. */
public class BadPaddingException extends GeneralSecurityException {
    public BadPaddingException() {}

    public BadPaddingException(String message) {
        super(message);
    }
}
