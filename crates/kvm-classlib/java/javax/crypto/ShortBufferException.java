package javax.crypto;

import java.security.GeneralSecurityException;

/** The output does not fit its buffer. */
public class ShortBufferException extends GeneralSecurityException {
    public ShortBufferException() {}

    public ShortBufferException(String message) {
        super(message);
    }
}
