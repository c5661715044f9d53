package java.security;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.security.Engine;
import java.kvm.security.Providers;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.crypto.SecretKey;
import javax.security.auth.DestroyFailedException;
import javax.security.auth.Destroyable;
import javax.security.auth.callback.CallbackHandler;

/** Keys and certificates by name, in a provider's store. */
public class KeyStore {
    private final KeyStoreSpi spi;
    private final Provider provider;
    private final String type;
    private boolean isLoaded;

    protected KeyStore(KeyStoreSpi spi, Provider provider, String type) {
        this.spi = spi;
        this.provider = provider;
        this.type = type;
    }

    public static KeyStore getInstance(String type) throws KeyStoreException {
        return find(type, null);
    }

    public static KeyStore getInstance(String type, String provider) throws KeyStoreException, NoSuchProviderException {
        return find(type, Engine.named(provider));
    }

    public static KeyStore getInstance(String type, Provider provider) throws KeyStoreException {
        return find(type, Engine.given(provider));
    }

    private static KeyStore find(String type, Provider only) throws KeyStoreException {
        try {
            Engine<KeyStoreSpi> engine = Engine.find("KeyStore", KeyStoreSpi.class, type, only);
            return new KeyStore(engine.spi(), engine.provider(), type);
        } catch (NoSuchAlgorithmException absent) {
            throw new KeyStoreException(type + " not found", absent);
        }
    }

    public static final KeyStore getInstance(File file, char[] password) throws KeyStoreException, IOException,
            NoSuchAlgorithmException, CertificateException {
        return recognize(file).loadFrom(file, password);
    }

    public static final KeyStore getInstance(File file, LoadStoreParameter parameter) throws KeyStoreException,
            IOException, NoSuchAlgorithmException, CertificateException {
        return recognize(file)
                .loadFrom(file, parameter == null ? null : KeyStoreSpi.passwordOf(parameter.getProtectionParameter()));
    }

    private static void checkFile(File file) {
        if (!file.isFile()) {
            throw new IllegalArgumentException("File does not exist or it does not refer to a normal file: " + file);
        }
    }

    private static KeyStore recognize(File file) throws KeyStoreException, IOException {
        checkFile(file);
        for (Provider provider : Providers.installed()) {
            for (Provider.Service service : provider.getServices()) {
                if (service.getType().equals("KeyStore")) {
                    KeyStore store = find(service.getAlgorithm(), provider);
                    try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
                        if (store.spi.engineProbe(in)) {
                            return store;
                        }
                    }
                }
            }
        }
        throw new KeyStoreException("Unrecognized keystore format. Please load it with a specified type");
    }

    private KeyStore loadFrom(File file, char[] password) throws IOException, NoSuchAlgorithmException,
            CertificateException {
        try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
            load(in, password);
        }
        return this;
    }

    public static final String getDefaultType() {
        return Security.getProperty("keystore.type");
    }

    public final Provider getProvider() {
        return provider;
    }

    public final String getType() {
        return type;
    }

    private KeyStoreSpi loaded() throws KeyStoreException {
        if (!isLoaded) {
            throw new KeyStoreException("Uninitialized keystore");
        }
        return spi;
    }

    public final Set<Entry.Attribute> getAttributes(String alias) throws KeyStoreException {
        return loaded().engineGetAttributes(Objects.requireNonNull(alias));
    }

    public final Key getKey(String alias, char[] password) throws KeyStoreException, NoSuchAlgorithmException,
            UnrecoverableKeyException {
        return loaded().engineGetKey(alias, password);
    }

    public final Certificate[] getCertificateChain(String alias) throws KeyStoreException {
        return loaded().engineGetCertificateChain(alias);
    }

    public final Certificate getCertificate(String alias) throws KeyStoreException {
        return loaded().engineGetCertificate(alias);
    }

    public final Date getCreationDate(String alias) throws KeyStoreException {
        return loaded().engineGetCreationDate(alias);
    }

    public final void setKeyEntry(String alias, Key key, char[] password, Certificate[] chain)
            throws KeyStoreException {
        loaded();
        if (key instanceof PrivateKey && (chain == null || chain.length == 0)) {
            throw new IllegalArgumentException("Private key must be accompanied by certificate chain");
        }
        spi.engineSetKeyEntry(alias, key, password, chain);
    }

    public final void setKeyEntry(String alias, byte[] key, Certificate[] chain) throws KeyStoreException {
        loaded().engineSetKeyEntry(alias, key, chain);
    }

    public final void setCertificateEntry(String alias, Certificate certificate) throws KeyStoreException {
        loaded().engineSetCertificateEntry(alias, certificate);
    }

    public final void deleteEntry(String alias) throws KeyStoreException {
        loaded().engineDeleteEntry(alias);
    }

    public final Enumeration<String> aliases() throws KeyStoreException {
        return loaded().engineAliases();
    }

    public final boolean containsAlias(String alias) throws KeyStoreException {
        return loaded().engineContainsAlias(alias);
    }

    public final int size() throws KeyStoreException {
        return loaded().engineSize();
    }

    public final boolean isKeyEntry(String alias) throws KeyStoreException {
        return loaded().engineIsKeyEntry(alias);
    }

    public final boolean isCertificateEntry(String alias) throws KeyStoreException {
        return loaded().engineIsCertificateEntry(alias);
    }

    public final String getCertificateAlias(Certificate certificate) throws KeyStoreException {
        return loaded().engineGetCertificateAlias(certificate);
    }

    public final void store(OutputStream out, char[] password) throws KeyStoreException, IOException,
            NoSuchAlgorithmException, CertificateException {
        loaded().engineStore(out, password);
    }

    public final void store(LoadStoreParameter parameter) throws KeyStoreException, IOException,
            NoSuchAlgorithmException, CertificateException {
        loaded().engineStore(parameter);
    }

    public final void load(InputStream in, char[] password) throws IOException, NoSuchAlgorithmException,
            CertificateException {
        spi.engineLoad(in, password);
        isLoaded = true;
    }

    public final void load(LoadStoreParameter parameter) throws IOException, NoSuchAlgorithmException,
            CertificateException {
        spi.engineLoad(parameter);
        isLoaded = true;
    }

    public final Entry getEntry(String alias, ProtectionParameter protection) throws NoSuchAlgorithmException,
            UnrecoverableEntryException, KeyStoreException {
        return loaded().engineGetEntry(given(alias), protection);
    }

    public final void setEntry(String alias, Entry entry, ProtectionParameter protection) throws KeyStoreException {
        loaded().engineSetEntry(given(alias), given(entry), protection);
    }

    public final boolean entryInstanceOf(String alias, Class<? extends Entry> kind) throws KeyStoreException {
        return loaded().engineEntryInstanceOf(given(alias), given(kind));
    }

    static <T> T given(T argument) {
        return Objects.requireNonNull(argument, "invalid null input");
    }

    static Set<Entry.Attribute> frozen(Set<Entry.Attribute> attributes) {
        return Collections.unmodifiableSet(new HashSet<>(given(attributes)));
    }

    public interface LoadStoreParameter {
        ProtectionParameter getProtectionParameter();
    }

    public interface ProtectionParameter {}

    public interface Entry {
        default Set<Attribute> getAttributes() {
            return Collections.emptySet();
        }

        interface Attribute {
            String getName();

            String getValue();
        }
    }

    public static class PasswordProtection implements ProtectionParameter, Destroyable {
        private final char[] password;
        private String algorithm;
        private AlgorithmParameterSpec parameters;
        private boolean isDestroyed;

        public PasswordProtection(char[] password) {
            this.password = password == null ? null : password.clone();
        }

        public PasswordProtection(char[] password, String algorithm, AlgorithmParameterSpec parameters) {
            this(password);
            this.algorithm = given(algorithm);
            this.parameters = parameters;
        }

        public String getProtectionAlgorithm() {
            return algorithm;
        }

        public AlgorithmParameterSpec getProtectionParameters() {
            return parameters;
        }

        public synchronized char[] getPassword() {
            if (isDestroyed) {
                throw new IllegalStateException("password has been cleared");
            }
            return password;
        }

        @Override
        public synchronized void destroy() throws DestroyFailedException {
            isDestroyed = true;
            if (password != null) {
                Arrays.fill(password, ' ');
            }
        }

        @Override
        public synchronized boolean isDestroyed() {
            return isDestroyed;
        }
    }

    public static class CallbackHandlerProtection implements ProtectionParameter {
        private final CallbackHandler handler;

        public CallbackHandlerProtection(CallbackHandler handler) {
            this.handler = Objects.requireNonNull(handler, "handler must not be null");
        }

        public CallbackHandler getCallbackHandler() {
            return handler;
        }
    }

    public static final class PrivateKeyEntry implements Entry {
        private final PrivateKey key;
        private final Certificate[] chain;
        private final Set<Attribute> attributes;

        public PrivateKeyEntry(PrivateKey key, Certificate[] chain) {
            this(key, chain, Collections.emptySet());
        }

        public PrivateKeyEntry(PrivateKey key, Certificate[] chain, Set<Attribute> attributes) {
            this.key = given(key);
            this.attributes = frozen(attributes);
            if (given(chain).length == 0) {
                throw new IllegalArgumentException("invalid zero-length input chain");
            }
            for (Certificate each : chain) {
                if (!each.getType().equals(chain[0].getType())) {
                    throw new IllegalArgumentException("chain does not contain certificates of the same type");
                }
            }
            if (!key.getAlgorithm().equals(chain[0].getPublicKey().getAlgorithm())) {
                throw new IllegalArgumentException(
                        "private key algorithm does not match algorithm of public key in end entity certificate");
            }
            this.chain = chain[0] instanceof X509Certificate
                    ? Arrays.copyOf(chain, chain.length, X509Certificate[].class) : chain.clone();
        }

        public PrivateKey getPrivateKey() {
            return key;
        }

        public Certificate[] getCertificateChain() {
            return chain.clone();
        }

        public Certificate getCertificate() {
            return chain[0];
        }

        @Override
        public Set<Attribute> getAttributes() {
            return attributes;
        }

        @Override
        public String toString() {
            StringBuilder text = new StringBuilder("Private key entry and certificate chain with " + chain.length
                    + " elements:\r\n");
            for (Certificate each : chain) {
                text.append(each).append("\r\n");
            }
            return text.toString();
        }
    }

    public static final class SecretKeyEntry implements Entry {
        private final SecretKey key;
        private final Set<Attribute> attributes;

        public SecretKeyEntry(SecretKey key) {
            this(key, Collections.emptySet());
        }

        public SecretKeyEntry(SecretKey key, Set<Attribute> attributes) {
            this.key = given(key);
            this.attributes = frozen(attributes);
        }

        public SecretKey getSecretKey() {
            return key;
        }

        @Override
        public Set<Attribute> getAttributes() {
            return attributes;
        }

        @Override
        public String toString() {
            return "Secret key entry with algorithm " + key.getAlgorithm();
        }
    }

    public static final class TrustedCertificateEntry implements Entry {
        private final Certificate certificate;
        private final Set<Attribute> attributes;

        public TrustedCertificateEntry(Certificate certificate) {
            this(certificate, Collections.emptySet());
        }

        public TrustedCertificateEntry(Certificate certificate, Set<Attribute> attributes) {
            this.certificate = given(certificate);
            this.attributes = frozen(attributes);
        }

        public Certificate getTrustedCertificate() {
            return certificate;
        }

        @Override
        public Set<Attribute> getAttributes() {
            return attributes;
        }

        @Override
        public String toString() {
            return "Trusted certificate entry:\r\n" + certificate;
        }
    }

    /** A store that is loaded when it is first asked for. */
    public abstract static class Builder {
        protected Builder() {}

        public abstract KeyStore getKeyStore() throws KeyStoreException;

        public abstract ProtectionParameter getProtectionParameter(String alias) throws KeyStoreException;

        public static Builder newInstance(KeyStore store, ProtectionParameter protection) {
            if (!store.isLoaded) {
                throw new IllegalArgumentException("KeyStore not initialized");
            }
            return new Lazy(() -> store, given(protection), true);
        }

        public static Builder newInstance(String type, Provider provider, File file, ProtectionParameter protection) {
            given(type);
            checkFile(file);
            return new Lazy(() -> find(type, provider).loadFrom(file, KeyStoreSpi.passwordOf(protection)),
                    given(protection), true);
        }

        public static Builder newInstance(File file, ProtectionParameter protection) {
            checkFile(file);
            return new Lazy(() -> getInstance(file, KeyStoreSpi.passwordOf(protection)), given(protection), true);
        }

        public static Builder newInstance(String type, Provider provider, ProtectionParameter protection) {
            given(type);
            return new Lazy(() -> {
                KeyStore store = find(type, provider);
                store.load(() -> protection);
                return store;
            }, given(protection), false);
        }
    }

    private static final class Lazy extends Builder {
        private final Callable<KeyStore> source;
        private final ProtectionParameter protection;
        private final boolean isShared;
        private KeyStore latest;

        Lazy(Callable<KeyStore> source, ProtectionParameter protection, boolean isShared) {
            this.source = source;
            this.protection = protection;
            this.isShared = isShared;
        }

        @Override
        public synchronized KeyStore getKeyStore() throws KeyStoreException {
            try {
                return isShared && latest != null ? latest : (latest = source.call());
            } catch (Exception failure) {
                throw new KeyStoreException("KeyStore instantiation failed", failure);
            }
        }

        @Override
        public synchronized ProtectionParameter getProtectionParameter(String alias) {
            given(alias);
            if (latest == null) {
                throw new IllegalStateException("getKeyStore() must be called first");
            }
            return protection;
        }
    }
}
