package javax.crypto.interfaces;

import java.math.BigInteger;
import java.security.PrivateKey;
import javax.crypto.spec.DHParameterSpec;

/** A private key for Diffie-Hellman. */
public interface DHPrivateKey extends DHKey, PrivateKey {
    long serialVersionUID = 2211791113380396553L;

    BigInteger getX();

    @Override
    default DHParameterSpec getParams() {
        return null;
    }
}
