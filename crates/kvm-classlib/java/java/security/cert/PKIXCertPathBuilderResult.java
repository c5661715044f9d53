package java.security.cert;

import java.security.PublicKey;
import java.util.Objects;

/** A chain that passes the validation of RFC 5280. */
public class PKIXCertPathBuilderResult extends PKIXCertPathValidatorResult implements CertPathBuilderResult {
    private final CertPath path;

    public PKIXCertPathBuilderResult(CertPath path, TrustAnchor anchor, PolicyNode policies, PublicKey key) {
        super(anchor, policies, key);
        this.path = Objects.requireNonNull(path, "certPath must be non-null");
    }

    @Override
    public CertPath getCertPath() {
        return path;
    }

    @Override
    public String toString() {
        return "PKIXCertPathBuilderResult: [\n  Certification Path: " + path + "\n" + findings();
    }
}
