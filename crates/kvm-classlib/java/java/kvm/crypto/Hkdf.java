package java.kvm.crypto;

import java.io.ByteArrayOutputStream;
import java.kvm.security.Digest;
import java.kvm.security.Hmac;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import javax.crypto.KDFParameters;
import javax.crypto.KDFSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.HKDFParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** HKDF, as RFC 5869 defines it. */
final class Hkdf extends KDFSpi {
    private static final int MOST_BLOCKS = 255;

    private final Digest digest;

    Hkdf(Digest digest, Object parameters) throws InvalidAlgorithmParameterException {
        super(null);
        if (parameters != null) {
            throw new InvalidAlgorithmParameterException("HKDF does not support parameters");
        }
        this.digest = digest;
    }

    @Override
    protected KDFParameters engineGetParameters() {
        return null;
    }

    @Override
    protected SecretKey engineDeriveKey(String algorithm, AlgorithmParameterSpec spec)
            throws InvalidAlgorithmParameterException {
        return new SecretKeySpec(engineDeriveData(spec), algorithm);
    }

    @Override
    protected byte[] engineDeriveData(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        if (spec instanceof HKDFParameterSpec.Extract) {
            HKDFParameterSpec.Extract first = (HKDFParameterSpec.Extract) spec;
            return extract(first.salts(), first.ikms());
        }
        if (spec instanceof HKDFParameterSpec.Expand) {
            HKDFParameterSpec.Expand second = (HKDFParameterSpec.Expand) spec;
            return expand(joined(List.of(second.prk())), second.info(), second.length());
        }
        if (spec instanceof HKDFParameterSpec.ExtractThenExpand) {
            HKDFParameterSpec.ExtractThenExpand both = (HKDFParameterSpec.ExtractThenExpand) spec;
            return expand(extract(both.salts(), both.ikms()), both.info(), both.length());
        }
        throw new InvalidAlgorithmParameterException("HKDF needs an HKDFParameterSpec");
    }

    private static byte[] joined(List<SecretKey> keys) throws InvalidAlgorithmParameterException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (SecretKey key : keys) {
            byte[] bytes = key.getEncoded();
            if (bytes == null) {
                throw new InvalidAlgorithmParameterException("A key has no encoding");
            }
            all.write(bytes, 0, bytes.length);
        }
        return all.toByteArray();
    }

    private byte[] extract(List<SecretKey> salts, List<SecretKey> material) throws InvalidAlgorithmParameterException {
        return new Hmac(digest, joined(salts)).of(joined(material));
    }

    private byte[] expand(byte[] key, byte[] info, int length) throws InvalidAlgorithmParameterException {
        if (length > MOST_BLOCKS * digest.length) {
            throw new InvalidAlgorithmParameterException("Requested length exceeds maximum allowed length");
        }
        if (key.length < digest.length) {
            throw new InvalidAlgorithmParameterException("prk must be at least " + digest.length + " bytes");
        }
        Hmac hmac = new Hmac(digest, key);
        byte[] derived = new byte[length];
        byte[] block = {};
        for (int offset = 0, number = 1; offset < length; offset += block.length, number++) {
            block = hmac.of(block, info == null ? new byte[0] : info, new byte[] {(byte) number});
            System.arraycopy(block, 0, derived, offset, Math.min(block.length, length - offset));
        }
        return derived;
    }
}
