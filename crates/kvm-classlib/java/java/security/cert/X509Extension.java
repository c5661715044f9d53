package java.security.cert;

import java.util.Set;

/** Something that has extensions of X.509. */
public interface X509Extension {
    boolean hasUnsupportedCriticalExtension();

    Set<String> getCriticalExtensionOIDs();

    Set<String> getNonCriticalExtensionOIDs();

    byte[] getExtensionValue(String oid);
}
