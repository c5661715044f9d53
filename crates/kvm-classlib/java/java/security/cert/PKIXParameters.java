package java.security.cert;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The inputs of the validation of RFC 5280. Its lists are replaced and never changed, so clones can share them. */
public class PKIXParameters implements CertPathParameters {
    private Set<TrustAnchor> anchors;
    private Set<String> policies = Collections.emptySet();
    private List<CertStore> stores = Collections.emptyList();
    private List<PKIXCertPathChecker> checkers = Collections.emptyList();
    private boolean revocationEnabled = true;
    private boolean explicitPolicyRequired;
    private boolean policyMappingInhibited;
    private boolean anyPolicyInhibited;
    private boolean policyQualifiersRejected = true;
    private Date date;
    private String sigProvider;
    private CertSelector target;

    public PKIXParameters(Set<TrustAnchor> anchors) throws InvalidAlgorithmParameterException {
        this.anchors = checked(anchors);
    }

    public PKIXParameters(KeyStore store) throws KeyStoreException, InvalidAlgorithmParameterException {
        this(anchorsOf(store));
    }

    private static Set<TrustAnchor> anchorsOf(KeyStore store) throws KeyStoreException {
        Set<TrustAnchor> found = new HashSet<>();
        for (String alias : Collections.list(store.aliases())) {
            if (store.isCertificateEntry(alias) && store.getCertificate(alias) instanceof X509Certificate) {
                found.add(new TrustAnchor((X509Certificate) store.getCertificate(alias), null));
            }
        }
        return found;
    }

    private static Set<TrustAnchor> checked(Set<TrustAnchor> anchors) throws InvalidAlgorithmParameterException {
        if (anchors.isEmpty()) {
            throw new InvalidAlgorithmParameterException("the trustAnchors parameter must be non-empty");
        }
        return Copies.setOf(anchors, TrustAnchor.class);
    }

    public Set<TrustAnchor> getTrustAnchors() {
        return anchors;
    }

    public void setTrustAnchors(Set<TrustAnchor> all) throws InvalidAlgorithmParameterException {
        anchors = checked(all);
    }

    public Set<String> getInitialPolicies() {
        return policies;
    }

    public void setInitialPolicies(Set<String> all) {
        policies = Copies.setOf(all, String.class);
    }

    public void setCertStores(List<CertStore> all) {
        stores = Copies.listOf(all, CertStore.class);
    }

    public void addCertStore(CertStore store) {
        if (store != null) {
            stores = new ArrayList<>(stores);
            stores.add(store);
        }
    }

    public List<CertStore> getCertStores() {
        return Collections.unmodifiableList(stores);
    }

    public void setRevocationEnabled(boolean value) {
        revocationEnabled = value;
    }

    public boolean isRevocationEnabled() {
        return revocationEnabled;
    }

    public void setExplicitPolicyRequired(boolean value) {
        explicitPolicyRequired = value;
    }

    public boolean isExplicitPolicyRequired() {
        return explicitPolicyRequired;
    }

    public void setPolicyMappingInhibited(boolean value) {
        policyMappingInhibited = value;
    }

    public boolean isPolicyMappingInhibited() {
        return policyMappingInhibited;
    }

    public void setAnyPolicyInhibited(boolean value) {
        anyPolicyInhibited = value;
    }

    public boolean isAnyPolicyInhibited() {
        return anyPolicyInhibited;
    }

    public void setPolicyQualifiersRejected(boolean value) {
        policyQualifiersRejected = value;
    }

    public boolean getPolicyQualifiersRejected() {
        return policyQualifiersRejected;
    }

    public void setDate(Date value) {
        date = Copies.of(value);
    }

    public Date getDate() {
        return Copies.of(date);
    }

    public void setSigProvider(String value) {
        sigProvider = value;
    }

    public String getSigProvider() {
        return sigProvider;
    }

    private static List<PKIXCertPathChecker> clones(List<PKIXCertPathChecker> all) {
        List<PKIXCertPathChecker> copy = Copies.listOf(all, PKIXCertPathChecker.class);
        copy.replaceAll(checker -> (PKIXCertPathChecker) checker.clone());
        return copy;
    }

    public void setCertPathCheckers(List<PKIXCertPathChecker> all) {
        checkers = clones(all);
    }

    public List<PKIXCertPathChecker> getCertPathCheckers() {
        return Collections.unmodifiableList(clones(checkers));
    }

    public void addCertPathChecker(PKIXCertPathChecker checker) {
        if (checker != null) {
            checkers = new ArrayList<>(checkers);
            checkers.add((PKIXCertPathChecker) checker.clone());
        }
    }

    public CertSelector getTargetCertConstraints() {
        return target == null ? null : (CertSelector) target.clone();
    }

    public void setTargetCertConstraints(CertSelector selector) {
        target = selector == null ? null : (CertSelector) selector.clone();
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
        return "[\n  Trust Anchors: " + anchors + "\n  Initial Policy OIDs: " + (policies.isEmpty() ? "any" : policies)
                + "\n  Validity Date: " + date + "\n  Default Revocation Enabled: " + revocationEnabled
                + "\n  Target Cert Constraints: " + target + "\n]";
    }
}
