package java.kvm.security;

import java.io.IOException;
import java.math.BigInteger;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Principal;
import java.security.Provider;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidParameterSpecException;
import java.security.spec.PSSParameterSpec;
import java.util.Arrays;
import java.util.Date;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.security.auth.x500.X500Principal;

/** A certificate of X.509. Checking its signature needs a provider of that algorithm. */
public final class ParsedCertificate extends X509Certificate {
    private static final int KEY_USAGES = 9;

    private final byte[] encoded;
    private final byte[] signed;
    private final byte[] signature;
    private final String signatureOid;
    private final byte[] signatureParameters;
    private final int version;
    private final BigInteger serialNumber;
    private final X500Principal issuer;
    private final X500Principal subject;
    private final long notBefore;
    private final long notAfter;
    private final byte[] publicKey;
    private final boolean[] issuerId;
    private final boolean[] subjectId;
    private final Map<String, byte[]> extensions = new TreeMap<>();
    private final Set<String> critical = new TreeSet<>();
    private final boolean[] keyUsage;
    private final int pathLength;

    public ParsedCertificate(byte[] der) throws CertificateException {
        encoded = der.clone();
        try {
            Der whole = Der.of(encoded).expect(Der.SEQUENCE);
            Der body = whole.next(Der.SEQUENCE);
            signed = body.encoded();
            Der algorithm = whole.next(Der.SEQUENCE);
            signatureOid = algorithm.next(Der.OID).oid();
            signatureParameters = algorithm.optional(Der.NULL) == null && algorithm.hasNext()
                    ? algorithm.next().encoded() : null;
            signature = whole.next(Der.BITS).bitBytes();
            whole.end();

            Der stated = body.optional(Der.EXPLICIT);
            version = stated == null ? 1 : stated.next(Der.INTEGER).smallInteger() + 1;
            serialNumber = body.next(Der.INTEGER).integer();
            if (!Arrays.equals(body.next().encoded(), algorithm.encoded())) {
                throw new IOException("Signature algorithm mismatch");
            }
            issuer = new X500Principal(body.next().encoded());
            Der validity = body.next(Der.SEQUENCE);
            notBefore = validity.next().time();
            notAfter = validity.next().time();
            subject = new X500Principal(body.next().encoded());
            publicKey = body.next().encoded();
            EncodedPublicKey.oidOf(publicKey);
            issuerId = bitsOf(body.optional(Der.IMPLICIT + 1));
            subjectId = bitsOf(body.optional(Der.IMPLICIT + 2));
            readExtensions(body.optional(Der.EXPLICIT + 3));
            body.end();
            keyUsage = bitsOf(Extensions.value(this, KeyUsage.OID));
            pathLength = pathLengthOf(Extensions.value(this, Extensions.BASIC_CONSTRAINTS));
        } catch (IOException | IllegalArgumentException malformed) {
            throw new CertificateParsingException("Could not parse certificate: " + malformed.getMessage(), malformed);
        }
    }

    private static boolean[] bitsOf(Der value) throws IOException {
        return value == null ? null : value.bits();
    }

    private void readExtensions(Der wrapper) throws IOException {
        for (Der all = wrapper == null ? null : wrapper.next(Der.SEQUENCE); all != null && all.hasNext(); ) {
            Der extension = all.next(Der.SEQUENCE);
            String oid = extension.next(Der.OID).oid();
            Der flag = extension.optional(Der.BOOLEAN);
            if (flag != null && flag.isTrue()) {
                critical.add(oid);
            }
            if (extensions.put(oid, extension.next(Der.OCTETS).encoded()) != null) {
                throw new IOException("Duplicate extensions not allowed");
            }
        }
    }

    private static int pathLengthOf(Der constraints) throws IOException {
        Der isAuthority = constraints == null ? null : constraints.optional(Der.BOOLEAN);
        return isAuthority == null || !isAuthority.isTrue() ? -1 : constraints.hasNext()
                ? constraints.next(Der.INTEGER).smallInteger() : Integer.MAX_VALUE;
    }

    @Override
    public byte[] getEncoded() {
        return encoded.clone();
    }

    @Override
    public PublicKey getPublicKey() {
        try {
            return EncodedPublicKey.of(publicKey);
        } catch (IOException checkedBefore) {
            throw new ProviderException(checkedBefore);
        }
    }

    @Override
    public void verify(PublicKey key) throws CertificateException, NoSuchAlgorithmException, InvalidKeyException,
            SignatureException {
        verify(key, (Provider) null);
    }

    @Override
    public void verify(PublicKey key, String provider) throws CertificateException, NoSuchAlgorithmException,
            InvalidKeyException, NoSuchProviderException, SignatureException {
        verify(key, provider == null || provider.isEmpty() ? null : Engine.named(provider));
    }

    @Override
    public void verify(PublicKey key, Provider provider) throws CertificateException, NoSuchAlgorithmException,
            InvalidKeyException, SignatureException {
        check(getSigAlgName(), signatureParameters, key, provider, signed, signature);
    }

    /**
     * Checks the signature of a certificate, or of a list of revoked ones. The parameters and the provider may be null.
     */
    public static void check(String algorithm, byte[] parameters, PublicKey key, Provider provider, byte[] signed,
            byte[] signature) throws NoSuchAlgorithmException, InvalidKeyException, SignatureException {
        Signature verifier = provider == null ? Signature.getInstance(algorithm)
                : Signature.getInstance(algorithm, provider);
        if (parameters != null && algorithm.equals("RSASSA-PSS")) {
            try {
                AlgorithmParameters parsed = AlgorithmParameters.getInstance(algorithm);
                parsed.init(parameters);
                verifier.setParameter(parsed.getParameterSpec(PSSParameterSpec.class));
            } catch (IOException | InvalidParameterSpecException | InvalidAlgorithmParameterException malformed) {
                throw new SignatureException(malformed);
            }
        }
        verifier.initVerify(key);
        verifier.update(signed.clone());
        if (!verifier.verify(signature.clone())) {
            throw new SignatureException("Signature does not match.");
        }
    }

    @Override
    public void checkValidity() throws CertificateExpiredException, CertificateNotYetValidException {
        checkValidity(new Date());
    }

    @Override
    public void checkValidity(Date date) throws CertificateExpiredException, CertificateNotYetValidException {
        if (date.getTime() < notBefore) {
            throw new CertificateNotYetValidException("NotBefore: " + getNotBefore());
        }
        if (date.getTime() > notAfter) {
            throw new CertificateExpiredException("NotAfter: " + getNotAfter());
        }
    }

    @Override
    public int getVersion() {
        return version;
    }

    @Override
    public BigInteger getSerialNumber() {
        return serialNumber;
    }

    @Override
    public Principal getIssuerDN() {
        return new Spelled(issuer);
    }

    @Override
    public X500Principal getIssuerX500Principal() {
        return issuer;
    }

    @Override
    public Principal getSubjectDN() {
        return new Spelled(subject);
    }

    @Override
    public X500Principal getSubjectX500Principal() {
        return subject;
    }

    @Override
    public Date getNotBefore() {
        return new Date(notBefore);
    }

    @Override
    public Date getNotAfter() {
        return new Date(notAfter);
    }

    @Override
    public byte[] getTBSCertificate() {
        return signed.clone();
    }

    @Override
    public byte[] getSignature() {
        return signature.clone();
    }

    @Override
    public String getSigAlgName() {
        return AlgorithmNames.of(signatureOid);
    }

    @Override
    public String getSigAlgOID() {
        return signatureOid;
    }

    @Override
    public byte[] getSigAlgParams() {
        return signatureParameters == null ? null : signatureParameters.clone();
    }

    @Override
    public boolean[] getIssuerUniqueID() {
        return issuerId == null ? null : issuerId.clone();
    }

    @Override
    public boolean[] getSubjectUniqueID() {
        return subjectId == null ? null : subjectId.clone();
    }

    @Override
    public boolean[] getKeyUsage() {
        return keyUsage == null ? null : Arrays.copyOf(keyUsage, Math.max(keyUsage.length, KEY_USAGES));
    }

    @Override
    public int getBasicConstraints() {
        return pathLength;
    }

    /** Those that RFC 5280 defines are all in one arc. */
    @Override
    public boolean hasUnsupportedCriticalExtension() {
        for (String oid : critical) {
            if (!oid.matches("2\\.5\\.29\\.(1[4-9]|3[0-35-7]|46|54)")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Set<String> getCriticalExtensionOIDs() {
        return extensions.isEmpty() ? null : new TreeSet<>(critical);
    }

    @Override
    public Set<String> getNonCriticalExtensionOIDs() {
        Set<String> others = new TreeSet<>(extensions.keySet());
        others.removeAll(critical);
        return extensions.isEmpty() ? null : others;
    }

    @Override
    public byte[] getExtensionValue(String oid) {
        byte[] value = extensions.get(oid);
        return value == null ? null : value.clone();
    }

    @Override
    public String toString() {
        return "[\n  Version: V" + version + "\n  Subject: " + subject + "\n  Signature Algorithm: " + getSigAlgName()
                + "\n  Validity: [From: " + getNotBefore() + ", To: " + getNotAfter() + "]\n  Issuer: " + issuer
                + "\n  SerialNumber: " + serialNumber.toString(16) + "\n]";
    }

    /** A name that is written with spaces and with every keyword. */
    private static final class Spelled implements Principal {
        private final X500Principal name;

        Spelled(X500Principal name) {
            this.name = name;
        }

        @Override
        public String getName() {
            return name.toString();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Spelled && name.equals(((Spelled) other).name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }

        @Override
        public String toString() {
            return getName();
        }
    }
}
