package java.security.interfaces;

import java.math.BigInteger;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;

/** A public key for RSA. */
public interface RSAPublicKey extends PublicKey, RSAKey {
    long serialVersionUID = -8727434096241101194L;

    BigInteger getPublicExponent();

    @Override
    default AlgorithmParameterSpec getParams() {
        return null;
    }
}
