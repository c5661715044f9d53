package java.security.cert;

/** What validating a chain of certificates has found. */
public interface CertPathValidatorResult extends Cloneable {
    Object clone();
}
