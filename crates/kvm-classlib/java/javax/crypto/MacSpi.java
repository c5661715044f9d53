package javax.crypto;

import java.kvm.security.ByteSlices;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;

/** What a provider implements for {@link Mac}. */
public abstract class MacSpi {
    public MacSpi() {}

    protected abstract int engineGetMacLength();

    protected abstract void engineInit(Key key, AlgorithmParameterSpec spec) throws InvalidKeyException,
            InvalidAlgorithmParameterException;

    protected abstract void engineUpdate(byte input);

    protected abstract void engineUpdate(byte[] input, int offset, int length);

    protected void engineUpdate(ByteBuffer input) {
        ByteSlices.drain(input, this::engineUpdate);
    }

    protected abstract byte[] engineDoFinal();

    protected abstract void engineReset();

    @Override
    public Object clone() throws CloneNotSupportedException {
        return super.clone();
    }
}
