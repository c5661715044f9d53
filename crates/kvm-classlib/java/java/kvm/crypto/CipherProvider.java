package java.kvm.crypto;

import java.kvm.security.BuiltInProvider;
import java.kvm.security.Digest;
import java.kvm.security.Providers;
import java.security.Provider;

/** Ciphers, codes and derived keys. It has the name by which programs ask the JDK for those. */
public final class CipherProvider extends BuiltInProvider {
    static final Provider INSTANCE = new CipherProvider();

    static {
        Providers.complete(INSTANCE);
    }

    private CipherProvider() {
        super("SunJCE", "kvm (AES, HMAC, PBKDF2, HKDF)");
        add("Cipher", "AES", AesCipher.class, AesCipher::new);
        add("Cipher", "AES/GCM/NoPadding", AesCipher.class, () -> new AesCipher("GCM", 0));
        for (int bits : new int[] {128, 192, 256}) {
            for (String mode : new String[] {"ECB", "CBC", "CFB", "OFB", "GCM"}) {
                add("Cipher", "AES_" + bits + "/" + mode + "/NoPadding", AesCipher.class,
                        () -> new AesCipher(mode, bits));
            }
        }
        add("KeyGenerator", "AES", KeyMaker.class, () -> new KeyMaker("AES", 32));
        add("AlgorithmParameters", "AES", AesParameters.class, () -> new AesParameters(false));
        add("AlgorithmParameters", "GCM", AesParameters.class, () -> new AesParameters(true));
        for (Digest digest : Digest.values()) {
            addKeyed(digest, digest.standardName.replace("SHA-", "SHA"));
        }
    }

    private void addKeyed(Digest digest, String name) {
        String hmac = "Hmac" + name;
        add("Mac", hmac, HmacEngine.class, () -> new HmacEngine(digest));
        add("KeyGenerator", hmac, KeyMaker.class,
                () -> new KeyMaker(hmac, digest.compareTo(Digest.SHA1) <= 0 ? 64 : digest.length));
        if (digest != Digest.MD5 && digest.compareTo(Digest.SHA3_224) < 0) {
            add("SecretKeyFactory", "PBKDF2With" + hmac, Pbkdf2.class, () -> new Pbkdf2(digest, "PBKDF2With" + hmac));
        }
        if (digest == Digest.SHA256 || digest == Digest.SHA384 || digest == Digest.SHA512) {
            addWithParameter("KDF", "HKDF-" + name, Hkdf.class, parameters -> new Hkdf(digest, parameters));
        }
    }

    /** Initialising this class does the work. */
    public static void install() {}
}
