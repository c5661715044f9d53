package java.security.cert;

import java.kvm.security.Extensions;
import java.kvm.security.ParsedCertificate;
import java.math.BigInteger;
import java.security.DEREncodable;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.Principal;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;

/** A certificate of X.509. */
public abstract class X509Certificate extends Certificate implements X509Extension, DEREncodable {
    protected X509Certificate() {
        super("X.509");
    }

    public abstract void checkValidity() throws CertificateExpiredException, CertificateNotYetValidException;

    public abstract void checkValidity(Date date) throws CertificateExpiredException, CertificateNotYetValidException;

    public abstract int getVersion();

    public abstract BigInteger getSerialNumber();

    public abstract Principal getIssuerDN();

    public X500Principal getIssuerX500Principal() {
        return parsed().getIssuerX500Principal();
    }

    public abstract Principal getSubjectDN();

    public X500Principal getSubjectX500Principal() {
        return parsed().getSubjectX500Principal();
    }

    private X509Certificate parsed() {
        try {
            return new ParsedCertificate(getEncoded());
        } catch (CertificateException malformed) {
            throw new RuntimeException("Could not parse the certificate", malformed);
        }
    }

    public abstract Date getNotBefore();

    public abstract Date getNotAfter();

    public abstract byte[] getTBSCertificate() throws CertificateEncodingException;

    public abstract byte[] getSignature();

    public abstract String getSigAlgName();

    public abstract String getSigAlgOID();

    public abstract byte[] getSigAlgParams();

    public abstract boolean[] getIssuerUniqueID();

    public abstract boolean[] getSubjectUniqueID();

    public abstract boolean[] getKeyUsage();

    public List<String> getExtendedKeyUsage() throws CertificateParsingException {
        return Extensions.purposes(this);
    }

    public abstract int getBasicConstraints();

    public Collection<List<?>> getSubjectAlternativeNames() throws CertificateParsingException {
        return Extensions.names(this, Extensions.SUBJECT_NAMES);
    }

    public Collection<List<?>> getIssuerAlternativeNames() throws CertificateParsingException {
        return Extensions.names(this, Extensions.ISSUER_NAMES);
    }

    @Override
    public void verify(PublicKey key, Provider provider) throws CertificateException, NoSuchAlgorithmException,
            InvalidKeyException, SignatureException {
        ParsedCertificate.check(getSigAlgName(), getSigAlgParams(), key, provider, getTBSCertificate(), getSignature());
    }
}
