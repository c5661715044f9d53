package javax.crypto;

import java.security.AlgorithmParameters;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

/** A cipher that changes nothing, and needs no key. */
public class NullCipher extends Cipher {
    public NullCipher() {
        super(new Identity(), null, null);
        operation = ENCRYPT_MODE;
    }

    private static final class Identity extends CipherSpi {
        @Override
        protected void engineSetMode(String mode) {}

        @Override
        protected void engineSetPadding(String padding) {}

        @Override
        protected int engineGetBlockSize() {
            return 1;
        }

        @Override
        protected int engineGetOutputSize(int length) {
            return length;
        }

        @Override
        protected byte[] engineGetIV() {
            return new byte[8];
        }

        @Override
        protected AlgorithmParameters engineGetParameters() {
            return null;
        }

        @Override
        protected void engineInit(int mode, Key key, SecureRandom random) {}

        @Override
        protected void engineInit(int mode, Key key, AlgorithmParameterSpec spec, SecureRandom random) {}

        @Override
        protected void engineInit(int mode, Key key, AlgorithmParameters parameters, SecureRandom random) {}

        @Override
        protected byte[] engineUpdate(byte[] input, int offset, int length) {
            return input == null ? null : Arrays.copyOfRange(input, offset, offset + length);
        }

        @Override
        protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int start) {
            if (input != null) {
                System.arraycopy(input, offset, output, start, length);
            }
            return length;
        }

        @Override
        protected byte[] engineDoFinal(byte[] input, int offset, int length) {
            return engineUpdate(input, offset, length);
        }

        @Override
        protected int engineDoFinal(byte[] input, int offset, int length, byte[] output, int start) {
            return engineUpdate(input, offset, length, output, start);
        }
    }
}
