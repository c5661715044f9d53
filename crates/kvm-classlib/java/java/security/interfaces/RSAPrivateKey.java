package java.security.interfaces;

import java.math.BigInteger;
import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;

/** A private key for RSA. */
public interface RSAPrivateKey extends PrivateKey, RSAKey {
    long serialVersionUID = 5187144804936595022L;

    BigInteger getPrivateExponent();

    @Override
    default AlgorithmParameterSpec getParams() {
        return null;
    }
}
