package javax.crypto;

import java.security.InvalidAlgorithmParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** What a provider implements for {@link KeyGenerator}. */
public abstract class KeyGeneratorSpi {
    public KeyGeneratorSpi() {}

    protected abstract void engineInit(SecureRandom random);

    protected abstract void engineInit(AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidAlgorithmParameterException;

    protected abstract void engineInit(int size, SecureRandom random);

    protected abstract SecretKey engineGenerateKey();
}
