package javax.crypto;

import java.kvm.security.ByteSlices;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** What a provider implements for {@link Cipher}. */
public abstract class CipherSpi {
    public CipherSpi() {}

    protected abstract void engineSetMode(String mode) throws NoSuchAlgorithmException;

    protected abstract void engineSetPadding(String padding) throws NoSuchPaddingException;

    protected abstract int engineGetBlockSize();

    protected abstract int engineGetOutputSize(int length);

    protected abstract byte[] engineGetIV();

    protected abstract AlgorithmParameters engineGetParameters();

    protected abstract void engineInit(int operation, Key key, SecureRandom random) throws InvalidKeyException;

    protected abstract void engineInit(int operation, Key key, AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException;

    protected abstract void engineInit(int operation, Key key, AlgorithmParameters parameters, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException;

    protected abstract byte[] engineUpdate(byte[] input, int offset, int length);

    protected abstract int engineUpdate(byte[] input, int offset, int length, byte[] output, int start)
            throws ShortBufferException;

    protected int engineUpdate(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
        byte[] bytes = peek(input, output);
        return deliver(bytes.length == 0 ? null : engineUpdate(bytes, 0, bytes.length), input, output);
    }

    protected abstract byte[] engineDoFinal(byte[] input, int offset, int length) throws IllegalBlockSizeException,
            BadPaddingException;

    protected abstract int engineDoFinal(byte[] input, int offset, int length, byte[] output, int start)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException;

    protected int engineDoFinal(ByteBuffer input, ByteBuffer output) throws ShortBufferException,
            IllegalBlockSizeException, BadPaddingException {
        byte[] bytes = peek(input, output);
        return deliver(engineDoFinal(bytes, 0, bytes.length), input, output);
    }

    /** A copy of the input, once the output is known to have room. */
    private byte[] peek(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
        int needed = engineGetOutputSize(input.remaining());
        if (output.remaining() < needed) {
            throw new ShortBufferException("Need at least " + needed + " bytes of space in output buffer");
        }
        byte[] bytes = new byte[input.remaining()];
        input.duplicate().get(bytes);
        return bytes;
    }

    private static int deliver(byte[] result, ByteBuffer input, ByteBuffer output) {
        input.position(input.limit());
        if (result == null) {
            return 0;
        }
        output.put(result);
        return result.length;
    }

    protected byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
        throw new UnsupportedOperationException();
    }

    protected Key engineUnwrap(byte[] wrapped, String algorithm, int type) throws InvalidKeyException,
            NoSuchAlgorithmException {
        throw new UnsupportedOperationException();
    }

    protected int engineGetKeySize(Key key) throws InvalidKeyException {
        throw new UnsupportedOperationException();
    }

    protected void engineUpdateAAD(byte[] input, int offset, int length) {
        throw new UnsupportedOperationException("The underlying Cipher implementation does not support this method");
    }

    protected void engineUpdateAAD(ByteBuffer input) {
        ByteSlices.drain(input, this::engineUpdateAAD);
    }
}
