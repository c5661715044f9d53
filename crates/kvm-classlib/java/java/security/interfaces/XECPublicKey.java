package java.security.interfaces;

import java.math.BigInteger;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;

/** A public key on a curve of RFC 7748. */
public interface XECPublicKey extends XECKey, PublicKey {
    BigInteger getU();

    @Override
    default AlgorithmParameterSpec getParams() {
        return null;
    }
}
