package java.security.cert;

import java.io.IOException;
import java.kvm.security.Der;
import java.kvm.security.Extensions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/** Picks the lists of revoked certificates that meet all its criteria. */
public class X509CRLSelector implements CRLSelector {
    /** Strings and encodings, as they were given. It is replaced and never changed, so clones can share it. */
    private List<Object> issuerNames = List.of();
    private BigInteger least;
    private BigInteger most;
    private Date dateAndTime;
    private X509Certificate certificateChecking;

    public X509CRLSelector() {}

    public void setIssuers(Collection<X500Principal> issuers) {
        issuerNames = List.of();
        Copies.listOf(issuers, X500Principal.class).forEach(this::addIssuer);
    }

    public void setIssuerNames(Collection<?> names) throws IOException {
        List<Object> all = new ArrayList<>();
        for (Object name : names == null ? List.of() : names) {
            X509CertSelector.principalOf(name);
            all.add(name instanceof byte[] ? Copies.of((byte[]) name) : name);
        }
        issuerNames = all;
    }

    private void add(Object name) {
        issuerNames = new ArrayList<>(issuerNames);
        issuerNames.add(name);
    }

    public void addIssuer(X500Principal issuer) {
        add(issuer.getEncoded());
    }

    public void addIssuerName(String name) throws IOException {
        X509CertSelector.principalOf(name);
        add(name);
    }

    public void addIssuerName(byte[] name) throws IOException {
        addIssuer(X509CertSelector.principalOf(name));
    }

    public Collection<X500Principal> getIssuers() {
        Set<X500Principal> all = new HashSet<>();
        issuerNames.forEach(name -> all.add(name instanceof String ? new X500Principal((String) name)
                : new X500Principal((byte[]) name)));
        return all.isEmpty() ? null : Collections.unmodifiableCollection(all);
    }

    public Collection<Object> getIssuerNames() {
        Set<Object> all = new HashSet<>();
        issuerNames.forEach(name -> all.add(name instanceof byte[] ? Copies.of((byte[]) name) : name));
        return all.isEmpty() ? null : all;
    }

    public void setMinCRLNumber(BigInteger number) {
        least = number;
    }

    public void setMaxCRLNumber(BigInteger number) {
        most = number;
    }

    public BigInteger getMinCRL() {
        return least;
    }

    public BigInteger getMaxCRL() {
        return most;
    }

    public void setDateAndTime(Date value) {
        dateAndTime = Copies.of(value);
    }

    public Date getDateAndTime() {
        return Copies.of(dateAndTime);
    }

    public void setCertificateChecking(X509Certificate value) {
        certificateChecking = value;
    }

    public X509Certificate getCertificateChecking() {
        return certificateChecking;
    }

    @Override
    public boolean match(CRL candidate) {
        if (!(candidate instanceof X509CRL)) {
            return false;
        }
        X509CRL list = (X509CRL) candidate;
        return (issuerNames.isEmpty() || getIssuers().contains(list.getIssuerX500Principal()))
                && (least == null && most == null || hasNumberInRange(list))
                && (dateAndTime == null || list.getNextUpdate() != null && !dateAndTime.before(list.getThisUpdate())
                && !dateAndTime.after(list.getNextUpdate()));
    }

    private boolean hasNumberInRange(X509CRL list) {
        try {
            Der number = Extensions.value(list, Extensions.LIST_NUMBER);
            return number != null && (least == null || number.integer().compareTo(least) >= 0)
                    && (most == null || number.integer().compareTo(most) <= 0);
        } catch (IOException malformed) {
            return false;
        }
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
        return "X509CRLSelector: [\n  IssuerNames: " + getIssuers() + "\n  minCRLNumber: " + least
                + "\n  maxCRLNumber: " + most + "\n  dateAndTime: " + dateAndTime + "\n]";
    }
}
