package java.security;

import java.security.spec.AlgorithmParameterSpec;

/** What a provider implements for {@link AlgorithmParameterGenerator}. */
public abstract class AlgorithmParameterGeneratorSpi {
    public AlgorithmParameterGeneratorSpi() {}

    protected abstract void engineInit(int size, SecureRandom random);

    protected abstract void engineInit(AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidAlgorithmParameterException;

    protected abstract AlgorithmParameters engineGenerateParameters();
}
