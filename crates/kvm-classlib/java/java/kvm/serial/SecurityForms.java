package java.kvm.serial;

import static java.kvm.serial.LibraryForms.add;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.Timestamp;
import java.security.cert.CertPath;
import java.security.cert.Certificate;
import java.util.Date;

/** Where code came from, and who signed it. */
final class SecurityForms {
    private static final String PATH = "signerCertPath:Ljava/security/cert/CertPath;";

    private SecurityForms() {}

    static void register() {
        add(CodeSource.class, 4977541819976013951L).withData().fields("location:Ljava/net/URL;").blank(() -> null)
                .writes(SecurityForms::takeApart).builds(SecurityForms::buildSource);
        add(CodeSigner.class, 6819288105193937581L).fields(PATH + " timestamp:Ljava/security/Timestamp;")
                .writes((it, parts) -> parts.put("signerCertPath", it.getSignerCertPath())
                .put("timestamp", it.getTimestamp()))
                .builds(parts -> new CodeSigner(parts.get("signerCertPath", CertPath.class),
                parts.get("timestamp", Timestamp.class)));
        add(Timestamp.class, -5502683707821851294L).fields(PATH + " timestamp:Ljava/util/Date;")
                .writes((it, parts) -> parts.put("signerCertPath", it.getSignerCertPath())
                .put("timestamp", it.getTimestamp())).builds(parts -> new Timestamp(parts.get("timestamp", Date.class),
                parts.get("signerCertPath", CertPath.class)));
    }

    private static void takeApart(CodeSource source, Parts parts) throws IOException {
        Certificate[] certificates = Inside.get(source, "certificates");
        if (certificates != null && certificates.length > 0) {
            throw new NotSerializableException("java.security.CodeSource: kvm cannot write certificates");
        }
        parts.put("location", source.getLocation()).addInt(0);
        CodeSigner[] signers = source.getCodeSigners();
        if (signers != null && signers.length > 0) {
            parts.add(signers);
        }
    }

    private static Object buildSource(Parts parts) throws IOException {
        if (parts.data().readInt() != 0) {
            throw new InvalidObjectException("java.security.CodeSource: kvm cannot read certificates");
        }
        Object signers = parts.hasNext() ? parts.next() : null;
        return new CodeSource(parts.get("location", URL.class), signers instanceof CodeSigner[] ? (CodeSigner[]) signers
                : null);
    }
}
