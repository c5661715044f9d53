package java.security.cert;

/** A certificate's time has not come. */
public class CertificateNotYetValidException extends CertificateException {
    public CertificateNotYetValidException() {}

    public CertificateNotYetValidException(String message) {
        super(message);
    }
}
