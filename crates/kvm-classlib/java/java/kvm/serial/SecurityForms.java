package java.kvm.serial;

import static java.kvm.serial.LibraryForms.add;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.security.ParsedCertificate;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.Timestamp;
import java.security.cert.CertPath;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;

/** Certificates, names, and where code came from. */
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
        registerCertificates();
    }

    private static void registerCertificates() {
        Form certificate = byEncoding(Certificate.class, -3585440601605666277L,
                "java/security/cert/Certificate$CertificateRep", -8563758940495660020L);
        Form x509 = add(X509Certificate.class, -2491127588187038216L).extending(certificate);
        add(ParsedCertificate.class, 0).extending(x509).replaces(it -> runHook(Certificate.class, "writeReplace", it));
        Form path = byEncoding(CertPath.class, 6068470306649138683L, "java/security/cert/CertPath$CertPathRep",
                3015633072427920915L);
        add(Inside.type("java/kvm/security/X509Factory$Chain"), 0).extending(path)
                .replaces(it -> runHook(CertPath.class, "writeReplace", it));
        add(X500Principal.class, -500463348111345721L).withData().writes((it, parts) -> parts.add(it.getEncoded()))
                .builds(SecurityForms::buildName);
    }

    /** A class whose objects are written as their type and encoding. */
    private static Form byEncoding(Class<?> type, long uid, String standIn, long standInUid) {
        Class<Object> rep = Inside.type(standIn);
        ofFields(rep, standInUid, "data:[B type:" + LibraryForms.STRING)
                .resolves(it -> runHook(rep, "readResolve", it));
        return add(type, uid);
    }

    /** A class whose fields have the names that streams give them, and may hold anything of their types. */
    static <T> LibraryForm<T> ofFields(Class<T> type, long uid, String layout) {
        LibraryForm<T> form = add(type, uid).fields(layout).blank(() -> null);
        return form.writes((it, parts) -> {
            for (WireField field : form.fields()) {
                parts.put(field.name, unshared(Inside.get(it, field.name)));
            }
        }).builds(parts -> {
            for (String pair : layout.split(" ")) {
                String name = pair.substring(0, pair.indexOf(':'));
                Class<?> kind = pair.endsWith("[B") ? byte[].class
                        : Inside.type(pair.substring(name.length() + 2, pair.length() - 1));
                Inside.set(parts.self, name, unshared(parts.get(name, kind)));
            }
            return parts.self;
        });
    }

    private static Object unshared(Object value) {
        return value instanceof byte[] ? Inside.copyOf(value) : value;
    }

    /** Calls one of the protected methods that the specification gives these classes. */
    static Object runHook(Class<?> owner, String name, Object receiver) throws IOException {
        for (DeclaredMethod method : ClassFile.of(owner).methods) {
            if (method.name.equals(name)) {
                return ReflectedForm.call(method, receiver);
            }
        }
        throw new InternalError(name);
    }

    private static Object buildName(Parts parts) throws IOException {
        Object encoded = parts.next();
        if (!(encoded instanceof byte[])) {
            throw new InvalidObjectException("An X500Principal needs its encoding");
        }
        parts.spend(((byte[]) encoded).length);
        return new X500Principal((byte[]) encoded);
    }

    private static void takeApart(CodeSource source, Parts parts) throws IOException {
        Certificate[] certificates = Inside.get(source, "certificates");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(bytes);
        data.writeInt(certificates == null ? 0 : certificates.length);
        for (int i = 0; certificates != null && i < certificates.length; i++) {
            try {
                byte[] encoded = certificates[i].getEncoded();
                data.writeUTF(certificates[i].getType());
                data.writeInt(encoded.length);
                data.write(encoded);
            } catch (CertificateException unencodable) {
                throw new IOException(unencodable.getMessage(), unencodable);
            }
        }
        for (byte each : bytes.toByteArray()) {
            parts.addBits(each, 1);
        }
        parts.put("location", source.getLocation());
        CodeSigner[] signers = source.getCodeSigners();
        if (signers != null && signers.length > 0) {
            parts.add(signers);
        }
    }

    private static Object buildSource(Parts parts) throws IOException {
        List<Certificate> certificates = new ArrayList<>();
        DataInputStream data = parts.data();
        for (int count = data.readInt(); count > 0; count--) {
            try {
                CertificateFactory factory = CertificateFactory.getInstance(data.readUTF());
                certificates.add(
                        factory.generateCertificate(new ByteArrayInputStream(data.readNBytes(data.readInt()))));
            } catch (CertificateException malformed) {
                throw new InvalidObjectException(malformed.getMessage(), malformed);
            }
        }
        Object signers = parts.hasNext() ? parts.next() : null;
        URL location = parts.get("location", URL.class);
        return signers instanceof CodeSigner[] ? new CodeSource(location, (CodeSigner[]) signers)
                : new CodeSource(location, certificates.isEmpty() ? null : certificates.toArray(new Certificate[0]));
    }
}
