package java.kvm.crypto;

import java.kvm.security.Digest;
import java.kvm.security.Hmac;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.MacSpi;
import javax.crypto.SecretKey;

/** HMAC, as a provider gives it. */
final class HmacEngine extends MacSpi implements Cloneable {
    private final Digest digest;
    private Hmac hmac;

    HmacEngine(Digest digest) {
        this.digest = digest;
    }

    @Override
    protected int engineGetMacLength() {
        return digest.length;
    }

    @Override
    protected void engineInit(Key key, AlgorithmParameterSpec spec) throws InvalidKeyException,
            InvalidAlgorithmParameterException {
        if (spec != null) {
            throw new InvalidAlgorithmParameterException("HMAC does not use parameters");
        }
        if (!(key instanceof SecretKey)) {
            throw new InvalidKeyException("Secret key expected");
        }
        byte[] secret = key.getEncoded();
        if (secret == null) {
            throw new InvalidKeyException("Missing key data");
        }
        hmac = new Hmac(digest, secret);
    }

    @Override
    protected void engineUpdate(byte input) {
        hmac.inner.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        hmac.inner.update(input, offset, length);
    }

    @Override
    protected byte[] engineDoFinal() {
        return hmac.finish();
    }

    @Override
    protected void engineReset() {
        if (hmac != null) {
            hmac.inner.reset();
        }
    }

    @Override
    public Object clone() {
        HmacEngine copy = new HmacEngine(digest);
        copy.hmac = hmac == null ? null : new Hmac(hmac);
        return copy;
    }
}
