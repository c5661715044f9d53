package java.security;

import java.io.Serializable;
import java.security.cert.CertPath;
import java.util.Objects;

/** Who signed some code, and when. */
public final class CodeSigner implements Serializable {
    private final CertPath signerCertPath;
    private final Timestamp timestamp;

    public CodeSigner(CertPath signerCertPath, Timestamp timestamp) {
        this.signerCertPath = Objects.requireNonNull(signerCertPath);
        this.timestamp = timestamp;
    }

    public CertPath getSignerCertPath() {
        return signerCertPath;
    }

    public Timestamp getTimestamp() {
        return timestamp;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CodeSigner && signerCertPath.equals(((CodeSigner) other).signerCertPath)
                && Objects.equals(timestamp, ((CodeSigner) other).timestamp);
    }

    @Override
    public int hashCode() {
        return signerCertPath.hashCode() + Objects.hashCode(timestamp);
    }

    @Override
    public String toString() {
        return "(Signer: " + signerCertPath.getCertificates().get(0) + (timestamp == null ? "" : "timestamp: " + timestamp) + ")";
    }
}
