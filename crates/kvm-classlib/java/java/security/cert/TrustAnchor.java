package java.security.cert;

import java.io.IOException;
import java.kvm.security.Der;
import java.security.PublicKey;
import java.util.Objects;
import javax.security.auth.x500.X500Principal;

/** An authority that is trusted: its certificate, or its name and key. */
public class TrustAnchor {
    private final byte[] nameConstraints;
    private X509Certificate certificate;
    private X500Principal authority;
    private String name;
    private PublicKey key;

    public TrustAnchor(X509Certificate certificate, byte[] nameConstraints) {
        this(nameConstraints);
        this.certificate = Objects.requireNonNull(certificate, "the trustedCert parameter must be non-null");
    }

    public TrustAnchor(X500Principal authority, PublicKey key, byte[] nameConstraints) {
        this(nameConstraints);
        this.authority = authority;
        name = authority.getName();
        this.key = Objects.requireNonNull(key);
    }

    public TrustAnchor(String name, PublicKey key, byte[] nameConstraints) {
        this(new X500Principal(name), key, nameConstraints);
        if (name.isEmpty()) {
            throw new IllegalArgumentException("the caName parameter must be a non-empty String");
        }
        this.name = name;
    }

    private TrustAnchor(byte[] nameConstraints) {
        this.nameConstraints = Copies.of(nameConstraints);
        try {
            if (nameConstraints != null) {
                Der.of(nameConstraints).expect(Der.SEQUENCE);
            }
        } catch (IOException malformed) {
            throw new IllegalArgumentException(malformed.getMessage(), malformed);
        }
    }

    public final X509Certificate getTrustedCert() {
        return certificate;
    }

    public final X500Principal getCA() {
        return authority;
    }

    public final String getCAName() {
        return name;
    }

    public final PublicKey getCAPublicKey() {
        return key;
    }

    public final byte[] getNameConstraints() {
        return Copies.of(nameConstraints);
    }

    @Override
    public String toString() {
        return certificate != null ? "[\n  Trusted CA cert: " + certificate + "\n"
                : "[\n  Trusted CA Public Key: " + key + "\n  Trusted CA Issuer Name: " + name + "\n";
    }
}
