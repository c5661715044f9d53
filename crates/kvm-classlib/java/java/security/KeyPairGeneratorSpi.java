package java.security;

import java.security.spec.AlgorithmParameterSpec;

/** What a provider implements for {@link KeyPairGenerator}. */
public abstract class KeyPairGeneratorSpi {
    public KeyPairGeneratorSpi() {}

    public abstract void initialize(int size, SecureRandom random);

    public void initialize(AlgorithmParameterSpec spec, SecureRandom random) throws InvalidAlgorithmParameterException {
        throw new UnsupportedOperationException();
    }

    public abstract KeyPair generateKeyPair();
}
