package java.kvm.security;

import java.security.Provider;

/** Digests, random numbers and certificates. It has the name by which programs ask the JDK for those. */
public final class BasicProvider extends BuiltInProvider {
    public static final Provider INSTANCE = new BasicProvider();

    private BasicProvider() {
        super("SUN", "kvm (digests, SecureRandom, X.509 certificates, key stores in memory)");
        for (Digest digest : Digest.values()) {
            add("MessageDigest", digest.standardName + " " + digest.aliases, DigestEngine.class,
                    () -> new DigestEngine(digest));
        }
        for (String name : new String[] {"NativePRNG", "NativePRNGBlocking", "NativePRNGNonBlocking"}) {
            add("SecureRandom", name, SystemRandom.class, SystemRandom::new);
        }
        addWithParameter("SecureRandom", "DRBG", SystemRandom.class, SystemRandom::withParameters);
        add("SecureRandom", "SHA1PRNG", Sha1Random.class, Sha1Random::new);
        add("CertificateFactory", "X.509 X509", X509Factory.class, X509Factory::new);
        add("KeyStore", "PKCS12", MemoryKeyStore.class, MemoryKeyStore::new);
        add("KeyStore", "JKS", MemoryKeyStore.class, MemoryKeyStore::new);
        addWithParameter("CertStore", "Collection", CollectionStore.class, CollectionStore::new);
    }
}
