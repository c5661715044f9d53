package java.security.cert;

/** Checks each certificate of a chain. */
public interface CertPathChecker {
    void init(boolean forward) throws CertPathValidatorException;

    boolean isForwardCheckingSupported();

    void check(Certificate certificate) throws CertPathValidatorException;
}
