package java.security.cert;

import java.security.GeneralSecurityException;

/** A store of certificates could not be searched. */
public class CertStoreException extends GeneralSecurityException {
    public CertStoreException() {}

    public CertStoreException(String message) {
        super(message);
    }

    public CertStoreException(Throwable cause) {
        super(cause);
    }

    public CertStoreException(String message, Throwable cause) {
        super(message, cause);
    }
}
