package java.security.cert;

import java.io.IOException;
import java.kvm.security.Der;
import java.kvm.security.EncodedPublicKey;
import java.kvm.security.Extensions;
import java.math.BigInteger;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/** Picks the certificates that meet all its criteria. Those that need name constraints are refused. */
public class X509CertSelector implements CertSelector {
    private X509Certificate certificate;
    private BigInteger serialNumber;
    private X500Principal issuer;
    private X500Principal subject;
    private byte[] subjectKeyIdentifier;
    private byte[] authorityKeyIdentifier;
    private Date certificateValid;
    private Date privateKeyValid;
    private String keyOid;
    private PublicKey key;
    private boolean[] keyUsage;
    private Set<String> purposes;
    private Set<String> policies;
    private boolean matchAllSubjectAltNames = true;
    private int pathLength = -1;
    /** It is replaced and never changed, so clones can share it. */
    private List<List<?>> names = List.of();

    public X509CertSelector() {}

    static X500Principal principalOf(Object name) throws IOException {
        if (!(name instanceof String || name instanceof byte[])) {
            throw new IOException("name not byte array or String");
        }
        try {
            return name instanceof String ? new X500Principal((String) name) : new X500Principal((byte[]) name);
        } catch (IllegalArgumentException malformed) {
            throw new IOException("Invalid name", malformed);
        }
    }

    public void setCertificate(X509Certificate value) {
        certificate = value;
    }

    public X509Certificate getCertificate() {
        return certificate;
    }

    public void setSerialNumber(BigInteger value) {
        serialNumber = value;
    }

    public BigInteger getSerialNumber() {
        return serialNumber;
    }

    public void setIssuer(X500Principal value) {
        issuer = value;
    }

    public X500Principal getIssuer() {
        return issuer;
    }

    public void setIssuer(String name) throws IOException {
        issuer = name == null ? null : principalOf(name);
    }

    public void setIssuer(byte[] name) throws IOException {
        issuer = name == null ? null : principalOf(name);
    }

    public String getIssuerAsString() {
        return issuer == null ? null : issuer.getName();
    }

    public byte[] getIssuerAsBytes() throws IOException {
        return issuer == null ? null : issuer.getEncoded();
    }

    public void setSubject(X500Principal value) {
        subject = value;
    }

    public X500Principal getSubject() {
        return subject;
    }

    public void setSubject(String name) throws IOException {
        subject = name == null ? null : principalOf(name);
    }

    public void setSubject(byte[] name) throws IOException {
        subject = name == null ? null : principalOf(name);
    }

    public String getSubjectAsString() {
        return subject == null ? null : subject.getName();
    }

    public byte[] getSubjectAsBytes() throws IOException {
        return subject == null ? null : subject.getEncoded();
    }

    public void setSubjectKeyIdentifier(byte[] value) {
        subjectKeyIdentifier = Copies.of(value);
    }

    public byte[] getSubjectKeyIdentifier() {
        return Copies.of(subjectKeyIdentifier);
    }

    public void setAuthorityKeyIdentifier(byte[] value) {
        authorityKeyIdentifier = Copies.of(value);
    }

    public byte[] getAuthorityKeyIdentifier() {
        return Copies.of(authorityKeyIdentifier);
    }

    public void setCertificateValid(Date value) {
        certificateValid = Copies.of(value);
    }

    public Date getCertificateValid() {
        return Copies.of(certificateValid);
    }

    public void setPrivateKeyValid(Date value) {
        privateKeyValid = Copies.of(value);
    }

    public Date getPrivateKeyValid() {
        return Copies.of(privateKeyValid);
    }

    public void setMatchAllSubjectAltNames(boolean value) {
        matchAllSubjectAltNames = value;
    }

    public boolean getMatchAllSubjectAltNames() {
        return matchAllSubjectAltNames;
    }

    public void setSubjectPublicKeyAlgID(String oid) throws IOException {
        keyOid = oid == null ? null : Der.of(Der.encodeOid(oid)).oid();
    }

    public String getSubjectPublicKeyAlgID() {
        return keyOid;
    }

    public void setSubjectPublicKey(PublicKey wanted) {
        key = wanted;
    }

    public void setSubjectPublicKey(byte[] encoded) throws IOException {
        key = encoded == null ? null : EncodedPublicKey.of(encoded);
    }

    public PublicKey getSubjectPublicKey() {
        return key;
    }

    public void setKeyUsage(boolean[] uses) {
        keyUsage = uses == null ? null : uses.clone();
    }

    public boolean[] getKeyUsage() {
        return keyUsage == null ? null : keyUsage.clone();
    }

    private static Set<String> checked(Set<String> oids) throws IOException {
        for (String oid : oids) {
            Der.encodeOid(oid);
        }
        return Copies.setOf(oids, String.class);
    }

    public void setExtendedKeyUsage(Set<String> oids) throws IOException {
        purposes = oids == null || oids.isEmpty() ? null : checked(oids);
    }

    public Set<String> getExtendedKeyUsage() {
        return purposes;
    }

    public void setPolicy(Set<String> oids) throws IOException {
        policies = oids == null ? null : checked(oids);
    }

    public Set<String> getPolicy() {
        return policies;
    }

    public void setBasicConstraints(int length) {
        if (length < -2) {
            throw new IllegalArgumentException("basic constraints less than -2");
        }
        pathLength = length;
    }

    public int getBasicConstraints() {
        return pathLength;
    }

    public void setSubjectAlternativeNames(Collection<List<?>> all) throws IOException {
        names = List.of();
        for (List<?> pair : Copies.listOf(all, List.class)) {
            if (pair.size() != 2 || !(pair.get(0) instanceof Integer)) {
                throw new IOException("expected an Integer and a name");
            }
            add((Integer) pair.get(0), pair.get(1));
        }
    }

    public void addSubjectAlternativeName(int kind, String name) throws IOException {
        add(kind, name);
    }

    public void addSubjectAlternativeName(int kind, byte[] name) throws IOException {
        add(kind, name);
    }

    private void add(int kind, Object name) throws IOException {
        if (kind < 0 || kind > Extensions.REGISTERED) {
            throw new IOException("unable to parse a name of type " + kind);
        }
        List<?> pair = List.of(kind, name instanceof byte[] ? Copies.of((byte[]) name) : name);
        comparable(pair);
        names = new ArrayList<>(names);
        names.add(pair);
    }

    private static List<?> comparable(List<?> pair) throws IOException {
        int kind = (Integer) pair.get(0);
        Object name = pair.get(1) instanceof byte[] ? Extensions.name(kind, Der.of((byte[]) pair.get(1))) : pair.get(1);
        return List.of(kind, kind == Extensions.DIRECTORY ? principalOf(name) : name instanceof byte[]
                ? Der.hex((byte[]) name) : kind == Extensions.LOCATOR ? name
                : name.toString().toLowerCase(Locale.ROOT));
    }

    public Collection<List<?>> getSubjectAlternativeNames() {
        Set<List<?>> copy = new HashSet<>();
        names.forEach(pair -> copy.add(pair.get(1) instanceof byte[]
                ? List.of(pair.get(0), Copies.of((byte[]) pair.get(1))) : pair));
        return copy.isEmpty() ? null : copy;
    }

    private static void refuseIf(boolean isWanted) {
        if (isWanted) {
            throw new UnsupportedOperationException("kvm cannot select certificates by name constraints");
        }
    }

    public void setNameConstraints(byte[] constraints) throws IOException {
        refuseIf(constraints != null);
    }

    public byte[] getNameConstraints() {
        return null;
    }

    public void setPathToNames(Collection<List<?>> all) throws IOException {
        refuseIf(all != null && !all.isEmpty());
    }

    public void addPathToName(int kind, String name) throws IOException {
        refuseIf(true);
    }

    public void addPathToName(int kind, byte[] name) throws IOException {
        refuseIf(true);
    }

    public Collection<List<?>> getPathToNames() {
        return null;
    }

    @Override
    public boolean match(Certificate candidate) {
        if (!(candidate instanceof X509Certificate)) {
            return false;
        }
        X509Certificate it = (X509Certificate) candidate;
        try {
            if (certificateValid != null) {
                it.checkValidity(certificateValid);
            }
            return allows(certificate, it) && allows(serialNumber, it.getSerialNumber())
                    && allows(issuer, it.getIssuerX500Principal()) && allows(subject, it.getSubjectX500Principal())
                    && (pathLength == -2 ? it.getBasicConstraints() == -1 : it.getBasicConstraints() >= pathLength)
                    && hasValue(it, Extensions.SUBJECT_KEY, subjectKeyIdentifier)
                    && hasValue(it, Extensions.AUTHORITY_KEY, authorityKeyIdentifier) && matchesKey(it)
                    && matchesUses(it) && matchesPolicies(it) && matchesNames(it);
        } catch (CertificateException | IOException unfit) {
            return false;
        }
    }

    private static boolean allows(Object wanted, Object actual) {
        return wanted == null || wanted.equals(actual);
    }

    private static boolean hasValue(X509Certificate it, String oid, byte[] wanted) {
        return wanted == null || Arrays.equals(Der.encode(Der.OCTETS, wanted), it.getExtensionValue(oid));
    }

    private boolean matchesKey(X509Certificate it) throws IOException {
        Der period = privateKeyValid == null ? null : Extensions.value(it, Extensions.PRIVATE_KEY_PERIOD);
        while (period != null && period.hasNext()) {
            Der limit = period.next();
            long time = Der.of(Der.encode(Der.GENERALIZED_TIME, limit.content())).time();
            if (limit.tag == Der.IMPLICIT ? privateKeyValid.getTime() < time : privateKeyValid.getTime() > time) {
                return false;
            }
        }
        return (key == null || Arrays.equals(key.getEncoded(), it.getPublicKey().getEncoded()))
                && (keyOid == null || keyOid.equals(EncodedPublicKey.oidOf(it.getPublicKey().getEncoded())));
    }

    private boolean matchesUses(X509Certificate it) throws CertificateException {
        boolean[] allowed = it.getKeyUsage();
        for (int i = 0; keyUsage != null && allowed != null && i < keyUsage.length; i++) {
            if (keyUsage[i] && (i >= allowed.length || !allowed[i])) {
                return false;
            }
        }
        List<String> stated = purposes == null ? null : it.getExtendedKeyUsage();
        return stated == null || stated.contains(Extensions.PURPOSES + ".0") || stated.containsAll(purposes);
    }

    private boolean matchesPolicies(X509Certificate it) throws IOException {
        for (Der all = policies == null ? null
                : Extensions.value(it, Extensions.POLICIES); all != null && all.hasNext(); ) {
            if (policies.contains(all.next(Der.SEQUENCE).next(Der.OID).oid()) || policies.isEmpty()) {
                return true;
            }
        }
        return policies == null;
    }

    private boolean matchesNames(X509Certificate it) throws CertificateException, IOException {
        if (names.isEmpty()) {
            return true;
        }
        Set<List<?>> stated = new HashSet<>();
        for (List<?> pair : Copies.listOf(it.getSubjectAlternativeNames(), List.class)) {
            stated.add(comparable(pair));
        }
        for (List<?> pair : names) {
            if (stated.contains(comparable(pair)) != matchAllSubjectAltNames) {
                return !matchAllSubjectAltNames;
            }
        }
        return matchAllSubjectAltNames;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    @Override
    public String toString() {
        return "X509CertSelector: [\n  Serial Number: " + serialNumber + "\n  Issuer: " + issuer + "\n  Subject: "
                + subject + "\n  Certificate Valid: " + certificateValid + "\n]";
    }
}
