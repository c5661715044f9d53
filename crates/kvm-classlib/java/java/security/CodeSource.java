package java.security;

import java.io.Serializable;
import java.net.URL;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Where code came from, and who signed it. Hosts are compared by name, and never looked up. */
public class CodeSource implements Serializable {
    private final URL location;
    private final transient Certificate[] certificates;
    private final transient CodeSigner[] signers;

    public CodeSource(URL location, Certificate[] certificates) {
        this.location = location;
        this.certificates = certificates == null ? null : certificates.clone();
        signers = null;
    }

    public CodeSource(URL location, CodeSigner[] signers) {
        this.location = location;
        this.signers = signers == null ? null : signers.clone();
        certificates = null;
    }

    public final URL getLocation() {
        return location;
    }

    public final Certificate[] getCertificates() {
        if (signers == null) {
            return certificates == null ? null : certificates.clone();
        }
        List<Certificate> all = new ArrayList<>();
        for (CodeSigner signer : signers) {
            all.addAll(signer.getSignerCertPath().getCertificates());
        }
        return all.toArray(new Certificate[0]);
    }

    /** Certificates that were given alone are not sorted into signers. */
    public final CodeSigner[] getCodeSigners() {
        return signers == null ? null : signers.clone();
    }

    private boolean hasCertificatesOf(CodeSource other) {
        Certificate[] own = getCertificates();
        Certificate[] wanted = other.getCertificates();
        List<Certificate> held = own == null ? Collections.emptyList() : Arrays.asList(own);
        return wanted == null || held.containsAll(Arrays.asList(wanted));
    }

    public boolean implies(CodeSource other) {
        return other != null && other.hasCertificatesOf(this) && covers(other.location);
    }

    private boolean covers(URL other) {
        if (location == null || location.equals(other)) {
            return true;
        }
        return other != null
                && location.getProtocol().equalsIgnoreCase(other.getProtocol())
                && (location.getPort() == -1
                        || location.getPort() == (other.getPort() != -1 ? other.getPort() : other.getDefaultPort()))
                && coversFile(location.getFile(), other.getFile())
                && (location.getRef() == null || location.getRef().equals(other.getRef()))
                && (location.getHost() == null || coversHost(hostOf(location), hostOf(other)));
    }

    private static boolean coversFile(String own, String other) {
        if (own.endsWith("/-")) {
            return other.startsWith(own.substring(0, own.length() - 1));
        }
        if (own.endsWith("/*")) {
            return other.substring(0, other.lastIndexOf('/') + 1).equals(own.substring(0, own.length() - 1));
        }
        return other.equals(own) || other.equals(own + "/");
    }

    private static String hostOf(URL url) {
        return url.getHost() == null || url.getHost().isEmpty() ? "localhost" : url.getHost();
    }

    private static boolean coversHost(String own, String other) {
        int tail = own.length() - 1;
        return own.startsWith("*") ? other.regionMatches(true, other.length() - tail, own, 1, tail) : own.equalsIgnoreCase(other);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof CodeSource)) {
            return false;
        }
        CodeSource that = (CodeSource) other;
        return that == this || Objects.equals(location, that.location) && hasCertificatesOf(that) && that.hasCertificatesOf(this);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(location);
    }

    @Override
    public String toString() {
        Object[] vouchers = signers != null ? signers : certificates;
        StringBuilder text = new StringBuilder("(").append(location);
        if (vouchers == null || vouchers.length == 0) {
            return text.append(" <no signer certificates>)").toString();
        }
        for (Object voucher : vouchers) {
            text.append(' ').append(voucher);
        }
        return text.append(')').toString();
    }
}
