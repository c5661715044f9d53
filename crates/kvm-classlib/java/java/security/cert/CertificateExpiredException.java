package java.security.cert;

/** A certificate's time has passed. */
public class CertificateExpiredException extends CertificateException {
    public CertificateExpiredException() {}

    public CertificateExpiredException(String message) {
        super(message);
    }
}
