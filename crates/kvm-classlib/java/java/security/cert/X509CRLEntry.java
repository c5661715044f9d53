package java.security.cert;

import java.io.IOException;
import java.kvm.security.Der;
import java.kvm.security.Extensions;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Date;
import javax.security.auth.x500.X500Principal;

/** One revoked certificate of an {@link X509CRL}. */
public abstract class X509CRLEntry implements X509Extension {
    public X509CRLEntry() {}

    public abstract byte[] getEncoded() throws CRLException;

    @Override
    public boolean equals(Object other) {
        try {
            return other == this || other instanceof X509CRLEntry
                    && Arrays.equals(getEncoded(), ((X509CRLEntry) other).getEncoded());
        } catch (CRLException unencodable) {
            return false;
        }
    }

    @Override
    public int hashCode() {
        try {
            return Arrays.hashCode(getEncoded());
        } catch (CRLException unencodable) {
            return 0;
        }
    }

    public abstract BigInteger getSerialNumber();

    public X500Principal getCertificateIssuer() {
        return null;
    }

    public abstract Date getRevocationDate();

    public abstract boolean hasExtensions();

    @Override
    public abstract String toString();

    public CRLReason getRevocationReason() {
        try {
            Der reason = hasExtensions() ? Extensions.value(this, Extensions.REASON) : null;
            int code = reason == null ? 0 : reason.expect(Der.ENUMERATED).smallInteger();
            return reason == null ? null : CRLReason.values()[code >= 0 && code < CRLReason.values().length ? code : 0];
        } catch (IOException malformed) {
            return null;
        }
    }
}
