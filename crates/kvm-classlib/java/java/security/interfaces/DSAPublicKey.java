package java.security.interfaces;

import java.math.BigInteger;
import java.security.PublicKey;

/** A public key for DSA. */
public interface DSAPublicKey extends DSAKey, PublicKey {
    long serialVersionUID = 1234526332779022332L;

    BigInteger getY();

    @Override
    default DSAParams getParams() {
        return null;
    }
}
