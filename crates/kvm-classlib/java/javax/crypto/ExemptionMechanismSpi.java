package javax.crypto;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;

/** What a provider implements for {@link ExemptionMechanism}. */
public abstract class ExemptionMechanismSpi {
    public ExemptionMechanismSpi() {}

    protected abstract int engineGetOutputSize(int inputLength);

    protected abstract void engineInit(Key key) throws InvalidKeyException, ExemptionMechanismException;

    protected abstract void engineInit(Key key, AlgorithmParameterSpec spec) throws InvalidKeyException,
            InvalidAlgorithmParameterException, ExemptionMechanismException;

    protected abstract void engineInit(Key key, AlgorithmParameters parameters) throws InvalidKeyException,
            InvalidAlgorithmParameterException, ExemptionMechanismException;

    protected abstract byte[] engineGenExemptionBlob() throws ExemptionMechanismException;

    protected abstract int engineGenExemptionBlob(byte[] output, int offset) throws ShortBufferException,
            ExemptionMechanismException;
}
