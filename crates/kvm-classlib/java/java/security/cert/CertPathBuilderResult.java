package java.security.cert;

/** A chain of certificates that has been built. */
public interface CertPathBuilderResult extends Cloneable {
    CertPath getCertPath();

    Object clone();
}
