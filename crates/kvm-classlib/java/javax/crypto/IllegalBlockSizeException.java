package javax.crypto;

import java.security.GeneralSecurityException;

/** The length of the data does not suit a block cipher. */
public class IllegalBlockSizeException extends GeneralSecurityException {
    public IllegalBlockSizeException() {}

    public IllegalBlockSizeException(String message) {
        super(message);
    }
}
