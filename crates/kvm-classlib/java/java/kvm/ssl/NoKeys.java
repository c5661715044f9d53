package java.kvm.ssl;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.util.Collections;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactorySpi;
import javax.net.ssl.ManagerFactoryParameters;

/** The factory of key managers, which takes only a store that has no keys. */
final class NoKeys extends KeyManagerFactorySpi {
    static final String REFUSAL = "Certificates of one's own, for a client or a server, are not supported";

    @Override
    protected void engineInit(KeyStore store, char[] password) throws KeyStoreException {
        for (String alias : store == null ? List.<String>of() : Collections.list(store.aliases())) {
            if (store.isKeyEntry(alias)) {
                throw new KeyStoreException(REFUSAL);
            }
        }
    }

    @Override
    protected void engineInit(ManagerFactoryParameters parameters) throws InvalidAlgorithmParameterException {
        throw new InvalidAlgorithmParameterException(REFUSAL);
    }

    @Override
    protected KeyManager[] engineGetKeyManagers() {
        return new KeyManager[0];
    }
}
