package java.security.cert;

/** Picks certificates. */
public interface CertSelector extends Cloneable {
    boolean match(Certificate certificate);

    Object clone();
}
