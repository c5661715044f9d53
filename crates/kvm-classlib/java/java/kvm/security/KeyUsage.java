package java.kvm.security;

import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.Set;

/** What a certificate lets its key be used for. */
public final class KeyUsage {
    public static final int DIGITAL_SIGNATURE = 0;
    public static final int KEY_ENCIPHERMENT = 2;
    public static final int DATA_ENCIPHERMENT = 3;
    static final String OID = "2.5.29.15";

    private KeyUsage() {}

    /** The key, unless a critical extension forbids this use of it. */
    public static PublicKey keyFor(Certificate certificate, int use) throws InvalidKeyException {
        if (certificate instanceof X509Certificate) {
            Set<String> critical = ((X509Certificate) certificate).getCriticalExtensionOIDs();
            boolean[] allowed = ((X509Certificate) certificate).getKeyUsage();
            if (critical != null && critical.contains(OID) && allowed != null
                    && (use >= allowed.length || !allowed[use])) {
                throw new InvalidKeyException("Wrong key usage");
            }
        }
        return certificate.getPublicKey();
    }
}
