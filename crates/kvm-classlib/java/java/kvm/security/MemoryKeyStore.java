package java.kvm.security;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.Key;
import java.security.KeyStoreException;
import java.security.KeyStoreSpi;
import java.security.MessageDigest;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** A key store that starts empty, and has no file format. */
final class MemoryKeyStore extends KeyStoreSpi {
    private static final String NO_FORMAT =
            "kvm cannot read or write the file of a key store: install a provider that can, and ask for it by name";

    private final Map<String, Held> entries = Collections.synchronizedMap(new LinkedHashMap<>());

    private static final class Held {
        static final Held NOTHING = new Held(null, null, null);

        final long created = System.currentTimeMillis();
        /** Null for a trusted certificate. */
        final Key key;
        final byte[] password;
        final Certificate[] chain;

        Held(Key key, char[] password, Certificate[] chain) {
            this.key = key;
            this.password = bytesOf(password);
            this.chain = chain == null || chain.length == 0 ? null : chain.clone();
        }
    }

    static byte[] bytesOf(char[] password) {
        return password == null ? new byte[0] : new String(password).getBytes(StandardCharsets.UTF_16BE);
    }

    private static String fold(String alias) {
        return alias.toLowerCase(Locale.ROOT);
    }

    private Held held(String alias) {
        return entries.getOrDefault(fold(alias), Held.NOTHING);
    }

    @Override
    public Key engineGetKey(String alias, char[] password) throws UnrecoverableKeyException {
        Held held = held(alias);
        if (held.key != null && !MessageDigest.isEqual(bytesOf(password), held.password)) {
            throw new UnrecoverableKeyException("Cannot recover key");
        }
        return held.key;
    }

    @Override
    public Certificate[] engineGetCertificateChain(String alias) {
        Held held = held(alias);
        return held.key == null || held.chain == null ? null : held.chain.clone();
    }

    @Override
    public Certificate engineGetCertificate(String alias) {
        Certificate[] chain = held(alias).chain;
        return chain == null ? null : chain[0];
    }

    @Override
    public Date engineGetCreationDate(String alias) {
        return engineContainsAlias(alias) ? new Date(held(alias).created) : null;
    }

    @Override
    public void engineSetKeyEntry(String alias, Key key, char[] password, Certificate[] chain)
            throws KeyStoreException {
        if (key == null) {
            throw new KeyStoreException("Unsupported Key type");
        }
        entries.put(fold(alias), new Held(key, password, chain));
    }

    @Override
    public void engineSetKeyEntry(String alias, byte[] key, Certificate[] chain) throws KeyStoreException {
        throw new KeyStoreException("kvm cannot hold a key that is already encrypted");
    }

    @Override
    public void engineSetCertificateEntry(String alias, Certificate certificate) throws KeyStoreException {
        if (engineIsKeyEntry(alias)) {
            throw new KeyStoreException("Cannot overwrite own certificate");
        }
        entries.put(fold(alias), new Held(null, null, new Certificate[] {certificate}));
    }

    @Override
    public void engineDeleteEntry(String alias) {
        entries.remove(fold(alias));
    }

    @Override
    public Enumeration<String> engineAliases() {
        return Collections.enumeration(new ArrayList<>(entries.keySet()));
    }

    @Override
    public boolean engineContainsAlias(String alias) {
        return entries.containsKey(fold(alias));
    }

    @Override
    public int engineSize() {
        return entries.size();
    }

    @Override
    public boolean engineIsKeyEntry(String alias) {
        return held(alias).key != null;
    }

    @Override
    public boolean engineIsCertificateEntry(String alias) {
        return engineContainsAlias(alias) && !engineIsKeyEntry(alias);
    }

    @Override
    public String engineGetCertificateAlias(Certificate certificate) {
        for (String alias : Collections.list(engineAliases())) {
            if (certificate.equals(engineGetCertificate(alias))) {
                return alias;
            }
        }
        return null;
    }

    @Override
    public void engineStore(OutputStream out, char[] password) throws IOException {
        throw new IOException(NO_FORMAT);
    }

    @Override
    public void engineLoad(InputStream in, char[] password) throws IOException {
        if (in != null) {
            throw new IOException(NO_FORMAT);
        }
        entries.clear();
    }
}
