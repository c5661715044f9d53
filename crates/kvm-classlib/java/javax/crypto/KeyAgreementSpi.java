package javax.crypto;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** What a provider implements for {@link KeyAgreement}. */
public abstract class KeyAgreementSpi {
    public KeyAgreementSpi() {}

    protected abstract void engineInit(Key key, SecureRandom random) throws InvalidKeyException;

    protected abstract void engineInit(Key key, AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException;

    protected abstract Key engineDoPhase(Key key, boolean isLastPhase) throws InvalidKeyException,
            IllegalStateException;

    protected abstract byte[] engineGenerateSecret() throws IllegalStateException;

    protected abstract int engineGenerateSecret(byte[] output, int offset) throws IllegalStateException,
            ShortBufferException;

    protected abstract SecretKey engineGenerateSecret(String algorithm) throws IllegalStateException,
            NoSuchAlgorithmException, InvalidKeyException;
}
