package java.security;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.Objects;
import java.util.Set;
import javax.crypto.SecretKey;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.PasswordCallback;
import javax.security.auth.callback.UnsupportedCallbackException;

/** What a provider implements for {@link KeyStore}. */
public abstract class KeyStoreSpi {
    public KeyStoreSpi() {}

    public abstract Key engineGetKey(String alias, char[] password) throws NoSuchAlgorithmException,
            UnrecoverableKeyException;

    public abstract Certificate[] engineGetCertificateChain(String alias);

    public abstract Certificate engineGetCertificate(String alias);

    public abstract Date engineGetCreationDate(String alias);

    public abstract void engineSetKeyEntry(String alias, Key key, char[] password, Certificate[] chain)
            throws KeyStoreException;

    public abstract void engineSetKeyEntry(String alias, byte[] key, Certificate[] chain) throws KeyStoreException;

    public abstract void engineSetCertificateEntry(String alias, Certificate certificate) throws KeyStoreException;

    public abstract void engineDeleteEntry(String alias) throws KeyStoreException;

    public abstract Enumeration<String> engineAliases();

    public abstract boolean engineContainsAlias(String alias);

    public abstract int engineSize();

    public abstract boolean engineIsKeyEntry(String alias);

    public abstract boolean engineIsCertificateEntry(String alias);

    public abstract String engineGetCertificateAlias(Certificate certificate);

    public abstract void engineStore(OutputStream out, char[] password) throws IOException, NoSuchAlgorithmException,
            CertificateException;

    public void engineStore(KeyStore.LoadStoreParameter parameter) throws IOException, NoSuchAlgorithmException,
            CertificateException {
        throw new UnsupportedOperationException();
    }

    public abstract void engineLoad(InputStream in, char[] password) throws IOException, NoSuchAlgorithmException,
            CertificateException;

    public void engineLoad(KeyStore.LoadStoreParameter parameter) throws IOException, NoSuchAlgorithmException,
            CertificateException {
        engineLoad(null, parameter == null ? null : passwordOf(parameter.getProtectionParameter()));
    }

    static char[] passwordOf(KeyStore.ProtectionParameter protection) throws IOException, NoSuchAlgorithmException {
        if (protection instanceof KeyStore.PasswordProtection) {
            return ((KeyStore.PasswordProtection) protection).getPassword();
        }
        if (!(protection instanceof KeyStore.CallbackHandlerProtection)) {
            throw new UnsupportedOperationException(
                    "ProtectionParameter must be PasswordProtection or CallbackHandlerProtection");
        }
        PasswordCallback question = new PasswordCallback("Password: ", false);
        try {
            ((KeyStore.CallbackHandlerProtection) protection).getCallbackHandler().handle(new Callback[] {question});
        } catch (UnsupportedCallbackException refusal) {
            throw new NoSuchAlgorithmException("Could not obtain password", refusal);
        }
        char[] password = question.getPassword();
        question.clearPassword();
        if (password == null) {
            throw new NoSuchAlgorithmException("No password provided");
        }
        return password;
    }

    public Set<KeyStore.Entry.Attribute> engineGetAttributes(String alias) {
        return Collections.emptySet();
    }

    public KeyStore.Entry engineGetEntry(String alias, KeyStore.ProtectionParameter protection)
            throws KeyStoreException, NoSuchAlgorithmException, UnrecoverableEntryException {
        if (!engineContainsAlias(alias)) {
            return null;
        }
        if (engineIsCertificateEntry(alias)) {
            if (protection != null) {
                throw new UnsupportedOperationException("trusted certificate entries are not password-protected");
            }
            return new KeyStore.TrustedCertificateEntry(engineGetCertificate(alias));
        }
        if (protection == null) {
            throw new UnrecoverableKeyException("requested entry requires a password");
        }
        if (!(protection instanceof KeyStore.PasswordProtection)) {
            throw new UnsupportedOperationException();
        }
        Key key = engineGetKey(alias, ((KeyStore.PasswordProtection) protection).getPassword());
        if (key instanceof PrivateKey) {
            return new KeyStore.PrivateKeyEntry((PrivateKey) key, engineGetCertificateChain(alias));
        }
        if (key instanceof SecretKey) {
            return new KeyStore.SecretKeyEntry((SecretKey) key);
        }
        throw new UnsupportedOperationException();
    }

    public void engineSetEntry(String alias, KeyStore.Entry entry, KeyStore.ProtectionParameter protection)
            throws KeyStoreException {
        if (protection != null && !(protection instanceof KeyStore.PasswordProtection)) {
            throw new KeyStoreException("unsupported protection parameter");
        }
        char[] password = protection == null ? null : ((KeyStore.PasswordProtection) protection).getPassword();
        if (entry instanceof KeyStore.TrustedCertificateEntry) {
            if (password != null) {
                throw new KeyStoreException("trusted certificate entries are not password-protected");
            }
            engineSetCertificateEntry(alias, ((KeyStore.TrustedCertificateEntry) entry).getTrustedCertificate());
        } else if (password == null) {
            throw new KeyStoreException("non-null password required to create " + entry.getClass().getSimpleName());
        } else if (entry instanceof KeyStore.PrivateKeyEntry) {
            KeyStore.PrivateKeyEntry pair = (KeyStore.PrivateKeyEntry) entry;
            engineSetKeyEntry(alias, pair.getPrivateKey(), password, pair.getCertificateChain());
        } else if (entry instanceof KeyStore.SecretKeyEntry) {
            engineSetKeyEntry(alias, ((KeyStore.SecretKeyEntry) entry).getSecretKey(), password, null);
        } else {
            throw new KeyStoreException("unsupported entry type: " + entry.getClass().getName());
        }
    }

    public boolean engineEntryInstanceOf(String alias, Class<? extends KeyStore.Entry> type) {
        if (type == KeyStore.TrustedCertificateEntry.class) {
            return engineIsCertificateEntry(alias);
        }
        return engineIsKeyEntry(alias)
                && type == (engineGetCertificate(alias) != null ? KeyStore.PrivateKeyEntry.class
                : KeyStore.SecretKeyEntry.class);
    }

    public boolean engineProbe(InputStream in) throws IOException {
        Objects.requireNonNull(in, "input stream must not be null");
        return false;
    }
}
