// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads dozens of streams
import static streams.Streams.check;
import static streams.Streams.copy;

import java.io.ByteArrayInputStream;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.GuardedObject;
import java.security.Key;
import java.security.KeyPair;
import java.security.Timestamp;
import java.security.cert.CertPath;
import java.security.cert.CertPathValidatorException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.SealedObject;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import javax.security.auth.x500.X500Principal;

/** The streams of keys, names, certificates and sealed objects. */
public class KeyForms {
    static final String CERTIFICATE = "MIHSMIGFAhQM/pnGfS9W7dyZQsr2gA52gNVPKjAFBgMrZXAwDDEKMAgGA1UEAwwBYTAeFw0yNjEyMzEw"
            + "ODMzMjdaFw0yNzAxMDkwODMzMjdaMAwxCjAIBgNVBAMMAWEwKjAFBgMrZXADIQBxBGWUhc5y4LOJmvLg"
            + "QWczqa6fH5hia63jDYjtM+BIHjAFBgMrZXADQQCylMKH42a4L0un2pHf2qroqmOpthBhAVkZ4mjjQRQ/"
            + "12WDX9AsfWwuu8TEY83qvWpPDKzGsY3L1yaMtZOaVZ4L";

    static Object opened(SealedObject sealed, Key key) {
        try {
            return sealed.getObject(key);
        } catch (Exception failure) {
            return failure;
        }
    }

    public static void main(String[] args) throws Exception {
        SecretKey key = new SecretKeySpec(new byte[16], "AES");
        check("key", key, key::equals);
        check("derived",
                SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1")
                .generateSecret(new PBEKeySpec(new char[1], new byte[1], 1, 64)), Key::getEncoded);
        check("pair", new KeyPair(null, null), KeyPair::getPublic);
        check("name", new X500Principal("CN=a, O=b"));
        check("guarded", new GuardedObject("a", null), GuardedObject::getObject);
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(new byte[16]));
        check("sealed", new SealedObject("a secret", cipher), sealed -> opened(sealed, key));
        CertificateFactory factory = CertificateFactory.getInstance("X.509");
        Certificate certificate =
                factory.generateCertificate(new ByteArrayInputStream(Base64.getDecoder().decode(CERTIFICATE)));
        check("certificate", certificate, certificate::equals);
        CodeSource source = new CodeSource(null, new Certificate[] {certificate});
        check("source", source, source::equals);
        CertPath path = factory.generateCertPath(List.of(certificate));
        CodeSigner signer = new CodeSigner(path, new Timestamp(new Date(5), path));
        check("signer", signer, signer::equals);
        System.out.println(copy(new CertPathValidatorException("no", null, path, 0)).getReason());
    }
}
