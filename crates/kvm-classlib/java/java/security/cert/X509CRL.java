package java.security.cert;

import java.io.IOException;
import java.kvm.security.Der;
import java.kvm.security.ParsedCertificate;
import java.math.BigInteger;
import java.security.DEREncodable;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Principal;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.Date;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/** A list of revoked certificates of X.509. */
public abstract class X509CRL extends CRL implements X509Extension, DEREncodable {
    protected X509CRL() {
        super("X.509");
    }

    public abstract byte[] getEncoded() throws CRLException;

    @Override
    public boolean equals(Object other) {
        try {
            return other == this
                    || other instanceof X509CRL && Arrays.equals(getEncoded(), ((X509CRL) other).getEncoded());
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

    public abstract void verify(PublicKey key) throws CRLException, NoSuchAlgorithmException, InvalidKeyException,
            NoSuchProviderException, SignatureException;

    public abstract void verify(PublicKey key, String provider) throws CRLException, NoSuchAlgorithmException,
            InvalidKeyException, NoSuchProviderException, SignatureException;

    public void verify(PublicKey key, Provider provider) throws CRLException, NoSuchAlgorithmException,
            InvalidKeyException, SignatureException {
        ParsedCertificate.check(getSigAlgName(), getSigAlgParams(), key, provider, getTBSCertList(), getSignature());
    }

    public abstract int getVersion();

    public abstract Principal getIssuerDN();

    public X500Principal getIssuerX500Principal() {
        try {
            Der body = Der.of(getTBSCertList());
            body.optional(Der.INTEGER);
            body.next();
            return new X500Principal(body.next().encoded());
        } catch (IOException | CRLException malformed) {
            throw new RuntimeException("Could not parse issuer", malformed);
        }
    }

    public abstract Date getThisUpdate();

    public abstract Date getNextUpdate();

    public abstract X509CRLEntry getRevokedCertificate(BigInteger serialNumber);

    public X509CRLEntry getRevokedCertificate(X509Certificate certificate) {
        return certificate.getIssuerX500Principal().equals(getIssuerX500Principal())
                ? getRevokedCertificate(certificate.getSerialNumber()) : null;
    }

    public abstract Set<? extends X509CRLEntry> getRevokedCertificates();

    public abstract byte[] getTBSCertList() throws CRLException;

    public abstract byte[] getSignature();

    public abstract String getSigAlgName();

    public abstract String getSigAlgOID();

    public abstract byte[] getSigAlgParams();
}
