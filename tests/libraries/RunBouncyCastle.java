// library: libbcprov-java bcprov.jar
// no-rom: a provider names its classes in strings
// no-stress: the provider registers thousands of algorithms
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.Security;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/**
 * Bouncy Castle as a provider: its ciphers, generators, signatures, agreements and key stores, through the standard
 * engines.
 */
public class RunBouncyCastle {
    static final byte[] MESSAGE = "The tide turns at a quarter past six.".getBytes();

    static KeyPair pair(String algorithm, int bits) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, "BC");
        generator.initialize(bits);
        return generator.generateKeyPair();
    }

    static String signs(String algorithm, KeyPair pair) throws Exception {
        Signature signature = Signature.getInstance(algorithm, "BC");
        signature.initSign(pair.getPrivate());
        signature.update(MESSAGE);
        byte[] signed = signature.sign();
        KeyFactory factory = KeyFactory.getInstance(pair.getPublic().getAlgorithm(), "BC");
        signature.initVerify(factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded())));
        signature.update(MESSAGE);
        return signature.verify(signed) + " " + signature.verify(signed);
    }

    static String opens(String transformation, Key sealing, Key opening) throws Exception {
        Cipher cipher = Cipher.getInstance(transformation, "BC");
        cipher.init(Cipher.ENCRYPT_MODE, sealing);
        byte[] sealed = cipher.doFinal(MESSAGE);
        cipher.init(Cipher.DECRYPT_MODE, opening, cipher.getParameters());
        return sealed.length + " " + new String(cipher.doFinal(sealed));
    }

    static byte[] agreed(KeyPair own, KeyPair other) throws Exception {
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH", "BC");
        agreement.init(own.getPrivate());
        agreement.doPhase(other.getPublic(), true);
        return agreement.generateSecret();
    }

    public static void main(String[] args) throws Exception {
        Security.addProvider(new BouncyCastleProvider());
        show("digest", () -> HexFormat.of().formatHex(MessageDigest.getInstance("RIPEMD160").digest(MESSAGE)));
        for (String name : new String[] {"Twofish/CBC/PKCS7Padding", "AES/GCM/NoPadding", "DESede/CTR/NoPadding"}) {
            SecretKey key = KeyGenerator.getInstance(name.split("/")[0], "BC").generateKey();
            show(name, () -> opens(name, key, key));
        }
        show("padding of the next provider", () -> Cipher.getInstance("AES/CBC/PKCS7Padding").getProvider().getName());
        KeyPair rsa = pair("RSA", 1024);
        KeyPair curve = pair("EC", 256);
        KeyPair other = pair("EC", 256);
        show("RSA",
                () -> signs("SHA256withRSA", rsa) + " "
                + opens("RSA/NONE/OAEPWithSHA256AndMGF1Padding", rsa.getPublic(), rsa.getPrivate()));
        show("ECDSA", () -> signs("SHA256withECDSA", curve));
        show("Ed25519", () -> signs("Ed25519", pair("Ed25519", 255)));
        show("ECDH", () -> Arrays.equals(agreed(curve, other), agreed(other, curve)));
        KeyStore store = KeyStore.getInstance("BKS");
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        char[] password = "an example".toCharArray();
        store.load(null, null);
        store.setKeyEntry("key", new SecretKeySpec(MESSAGE, "raw"), password, null);
        store.store(file, password);
        store.load(new ByteArrayInputStream(file.toByteArray()), password);
        show("stored", () -> new String(store.getKey("key", password).getEncoded()));
    }
}
