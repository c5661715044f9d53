package java.security.cert;

import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks whether certificates have been revoked. */
public abstract class PKIXRevocationChecker extends PKIXCertPathChecker {
    private URI responder;
    private X509Certificate responderCertificate;
    private List<Extension> extensions = List.of();
    private Map<X509Certificate, byte[]> responses = Map.of();
    private Set<Option> options = Set.of();

    public enum Option {
        ONLY_END_ENTITY,
        PREFER_CRLS,
        NO_FALLBACK,
        SOFT_FAIL
    }

    protected PKIXRevocationChecker() {}

    public void setOcspResponder(URI uri) {
        responder = uri;
    }

    public URI getOcspResponder() {
        return responder;
    }

    public void setOcspResponderCert(X509Certificate certificate) {
        responderCertificate = certificate;
    }

    public X509Certificate getOcspResponderCert() {
        return responderCertificate;
    }

    public void setOcspExtensions(List<Extension> all) {
        extensions = Copies.listOf(all, Extension.class);
    }

    public List<Extension> getOcspExtensions() {
        return Collections.unmodifiableList(extensions);
    }

    public void setOcspResponses(Map<X509Certificate, byte[]> all) {
        responses = all == null ? Map.of() : copy(all);
    }

    public Map<X509Certificate, byte[]> getOcspResponses() {
        return copy(responses);
    }

    private static Map<X509Certificate, byte[]> copy(Map<X509Certificate, byte[]> all) {
        Map<X509Certificate, byte[]> copy = new HashMap<>();
        all.forEach((certificate, response) -> copy.put(certificate, response.clone()));
        return copy;
    }

    public void setOptions(Set<Option> all) {
        options = Copies.setOf(all, Option.class);
    }

    public Set<Option> getOptions() {
        return options;
    }

    public abstract List<CertPathValidatorException> getSoftFailExceptions();

    @Override
    public PKIXRevocationChecker clone() {
        return (PKIXRevocationChecker) super.clone();
    }
}
