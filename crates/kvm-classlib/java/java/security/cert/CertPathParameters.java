package java.security.cert;

/** Parameters for building or validating a chain of certificates. */
public interface CertPathParameters extends Cloneable {
    Object clone();
}
