package java.security.cert;

/** Parameters for a {@link CertStore}. */
public interface CertStoreParameters extends Cloneable {
    Object clone();
}
