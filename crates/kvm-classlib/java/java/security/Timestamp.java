package java.security;

import java.io.Serializable;
import java.security.cert.CertPath;
import java.security.cert.Certificate;
import java.util.Date;
import java.util.List;
import java.util.Objects;

/** When something was signed, and who vouches for that. */
public final class Timestamp implements Serializable {
    private final Date timestamp;
    private final CertPath signerCertPath;

    public Timestamp(Date timestamp, CertPath signerCertPath) {
        this.timestamp = new Date(timestamp.getTime());
        this.signerCertPath = Objects.requireNonNull(signerCertPath);
    }

    public Date getTimestamp() {
        return new Date(timestamp.getTime());
    }

    public CertPath getSignerCertPath() {
        return signerCertPath;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Timestamp && timestamp.equals(((Timestamp) other).timestamp)
                && signerCertPath.equals(((Timestamp) other).signerCertPath);
    }

    @Override
    public int hashCode() {
        return timestamp.hashCode() + signerCertPath.hashCode();
    }

    @Override
    public String toString() {
        List<? extends Certificate> certificates = signerCertPath.getCertificates();
        return "(timestamp: " + timestamp + "TSA: " + (certificates.isEmpty() ? "<empty>" : certificates.get(0)) + ")";
    }
}
