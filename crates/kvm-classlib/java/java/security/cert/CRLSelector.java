package java.security.cert;

/** Picks lists of revoked certificates. */
public interface CRLSelector extends Cloneable {
    boolean match(CRL list);

    Object clone();
}
