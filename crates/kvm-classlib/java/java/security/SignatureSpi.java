package java.security;

import java.kvm.security.ByteSlices;
import java.nio.ByteBuffer;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

/** What a provider implements for {@link Signature}. */
public abstract class SignatureSpi {
    protected SecureRandom appRandom;

    public SignatureSpi() {}

    protected abstract void engineInitVerify(PublicKey key) throws InvalidKeyException;

    protected abstract void engineInitSign(PrivateKey key) throws InvalidKeyException;

    protected void engineInitSign(PrivateKey key, SecureRandom random) throws InvalidKeyException {
        appRandom = random;
        engineInitSign(key);
    }

    protected abstract void engineUpdate(byte input) throws SignatureException;

    protected abstract void engineUpdate(byte[] input, int offset, int length) throws SignatureException;

    protected void engineUpdate(ByteBuffer input) {
        try {
            ByteSlices.<SignatureException>drain(input, this::engineUpdate);
        } catch (SignatureException failure) {
            throw new ProviderException("update() failed", failure);
        }
    }

    protected abstract byte[] engineSign() throws SignatureException;

    protected int engineSign(byte[] output, int offset, int length) throws SignatureException {
        byte[] signature = engineSign();
        if (length < signature.length) {
            throw new SignatureException("partial signatures not returned");
        }
        if (output.length - offset < signature.length) {
            throw new SignatureException("insufficient space in the output buffer to store the signature");
        }
        System.arraycopy(signature, 0, output, offset, signature.length);
        return signature.length;
    }

    protected abstract boolean engineVerify(byte[] signature) throws SignatureException;

    protected boolean engineVerify(byte[] signature, int offset, int length) throws SignatureException {
        return engineVerify(Arrays.copyOfRange(signature, offset, offset + length));
    }

    protected abstract void engineSetParameter(String name, Object value) throws InvalidParameterException;

    protected void engineSetParameter(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        throw new UnsupportedOperationException();
    }

    protected AlgorithmParameters engineGetParameters() {
        throw new UnsupportedOperationException();
    }

    protected abstract Object engineGetParameter(String name) throws InvalidParameterException;

    @Override
    public Object clone() throws CloneNotSupportedException {
        return super.clone();
    }
}
