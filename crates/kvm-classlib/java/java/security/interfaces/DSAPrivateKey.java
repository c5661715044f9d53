package java.security.interfaces;

import java.math.BigInteger;
import java.security.PrivateKey;

/** A private key for DSA. */
public interface DSAPrivateKey extends DSAKey, PrivateKey {
    long serialVersionUID = 7776497482533790279L;

    BigInteger getX();

    @Override
    default DSAParams getParams() {
        return null;
    }
}
