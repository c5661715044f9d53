package java.security.cert;

import java.security.PublicKey;
import java.util.Objects;

/** What the validation of RFC 5280 has found. */
public class PKIXCertPathValidatorResult implements CertPathValidatorResult {
    private final TrustAnchor anchor;
    private final PolicyNode policies;
    private final PublicKey key;

    public PKIXCertPathValidatorResult(TrustAnchor anchor, PolicyNode policies, PublicKey key) {
        this.key = Objects.requireNonNull(key, "subjectPublicKey must be non-null");
        this.anchor = Objects.requireNonNull(anchor, "trustAnchor must be non-null");
        this.policies = policies;
    }

    public TrustAnchor getTrustAnchor() {
        return anchor;
    }

    public PolicyNode getPolicyTree() {
        return policies;
    }

    public PublicKey getPublicKey() {
        return key;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    final String findings() {
        return "  Trust Anchor: " + anchor + "\n  Policy Tree: " + policies + "\n  Subject Public Key: " + key + "\n]";
    }

    @Override
    public String toString() {
        return "PKIXCertPathValidatorResult: [\n" + findings();
    }
}
