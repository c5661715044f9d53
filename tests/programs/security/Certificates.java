// no-stress: it parses some hundreds of names
import static probe.Probe.outcome;
import static probe.Probe.show;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.ByteArrayInputStream;
import java.security.KeyStore;
import java.security.cert.CertPath;
import java.security.cert.CertStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXParameters;
import java.security.cert.X509CertSelector;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;

/** Distinguished names, a certificate of X.509, and a key store in memory. */
public class Certificates {
    static String pair() {
        return oneOf("CN=", "o = ", "DC=", "email=", "OID.2.5.4.7=", "1.2.3=", "T=", "UID=")
                + oneOf(joined(4, "a", "B c", " ", "\\,", "\\ ", "_", "=", "\\\""),
                '"' + joined(3, "x", ",", "+", "  ", "#") + '"', "#130161", "\\41b");
    }

    static Object views(X500Principal name) {
        return List.of(name, name.getName(), name.getName("RFC1779"), name.getName("CANONICAL"),
                Arrays.hashCode(name.getEncoded()), new X500Principal(name.getEncoded()).equals(name));
    }

    public static void main(String[] args) throws Exception {
        run("names", 200,
                () -> views(new X500Principal(pair() + oneOf("", ", " + pair(), "+CN=z+1.2.3=y", ";" + pair()))));
        for (String name : new String[] {"", "CN", "XY=1", "CN=a,", "CN=\"a", "CN=<", "CN=#1", "CN=\\q"}) {
            show(name, () -> views(new X500Principal(name)));
        }

        CertificateFactory factory = CertificateFactory.getInstance("X509");
        X509Certificate it =
                (X509Certificate) factory.generateCertificate(Certificates.class.getResourceAsStream("tide.pem"));
        show("names",
                () -> List.of(it.getSubjectX500Principal().getName(), it.getIssuerX500Principal(),
                it.getSubjectAlternativeNames()));
        show("facts",
                () -> List.of(it.getVersion(), it.getSerialNumber(), it.getSigAlgName(), it.getNotBefore().getTime(),
                it.getNotAfter().getTime(), it.getBasicConstraints(), it.getExtendedKeyUsage()));
        show("extensions",
                () -> new Object[] {it.getKeyUsage(), it.getCriticalExtensionOIDs(), it.getNonCriticalExtensionOIDs(),
                it.getExtensionValue("2.5.29.19"), it.hasUnsupportedCriticalExtension()});
        show("key", () -> it.getPublicKey().getAlgorithm() + " " + Arrays.hashCode(it.getPublicKey().getEncoded()) + " "
                + Arrays.hashCode(it.getSignature()));
        show("early", () -> outcome(() -> {
            it.checkValidity(new Date(0));
            return null;
        }, false));
        byte[] encoded = it.getEncoded();
        show("der", () -> factory.generateCertificates(new ByteArrayInputStream(encoded)).iterator().next().equals(it));
        run("cut", 40, () -> {
            try {
                return factory.generateCertificate(new ByteArrayInputStream(encoded, 0,
                        probe.Trials.below(encoded.length)));
            } catch (CertificateException refusal) {
                return "refused";
            }
        });
        CertPath path = factory.generateCertPath(List.of(it));
        show("path", () -> factory.generateCertPath(new ByteArrayInputStream(path.getEncoded())).equals(path));
        X509CertSelector selector = new X509CertSelector();
        selector.setSubject(it.getSubjectX500Principal());
        selector.addSubjectAlternativeName(2, "TIDE.example");
        CertStore found = CertStore.getInstance("Collection", new CollectionCertStoreParameters(List.of(it, "other")));
        show("selected", () -> found.getCertificates(selector).size());
        selector.setKeyUsage(new boolean[] {false, true});
        show("passed over", () -> found.getCertificates(selector).size());

        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        show("unloaded", store::size);
        store.load(null, null);
        store.setCertificateEntry("Tide", it);
        show("stored", () -> Collections.list(store.aliases()) + " " + store.getCertificateAlias(it) + " "
                + store.isKeyEntry("TIDE") + " " + new PKIXParameters(store).getTrustAnchors().size());
    }
}
