package java.security.cert;

import java.io.IOException;
import java.kvm.security.Der;
import java.kvm.security.Extensions;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.security.auth.x500.X500Principal;

/** A certificate has been revoked. */
public class CertificateRevokedException extends CertificateException {
    private final Date revocationDate;
    private final CRLReason reason;
    private final X500Principal authority;
    private final transient Map<String, Extension> extensions;

    public CertificateRevokedException(Date revocationDate, CRLReason reason, X500Principal authority,
            Map<String, Extension> extensions) {
        this.revocationDate = new Date(revocationDate.getTime());
        this.reason = Objects.requireNonNull(reason);
        this.authority = Objects.requireNonNull(authority);
        this.extensions = Collections.unmodifiableMap(new HashMap<>(extensions));
    }

    public Date getRevocationDate() {
        return new Date(revocationDate.getTime());
    }

    public CRLReason getRevocationReason() {
        return reason;
    }

    public X500Principal getAuthorityName() {
        return authority;
    }

    public Date getInvalidityDate() {
        Extension date = extensions.get(Extensions.INVALIDITY_DATE);
        try {
            return date == null ? null : new Date(Der.of(date.getValue()).time());
        } catch (IOException malformed) {
            return null;
        }
    }

    public Map<String, Extension> getExtensions() {
        return extensions;
    }

    @Override
    public String getMessage() {
        return "Certificate has been revoked, reason: " + reason + ", revocation date: " + revocationDate
                + ", authority: " + authority + ", extension OIDs: " + extensions.keySet();
    }
}
