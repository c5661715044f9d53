package javax.crypto.interfaces;

import java.math.BigInteger;
import java.security.PublicKey;
import javax.crypto.spec.DHParameterSpec;

/** A public key for Diffie-Hellman. */
public interface DHPublicKey extends DHKey, PublicKey {
    long serialVersionUID = -6628103563352519193L;

    BigInteger getY();

    @Override
    default DHParameterSpec getParams() {
        return null;
    }
}
