package java.security.interfaces;

import java.security.SecureRandom;

/** Makes keys for DSA. */
public interface DSAKeyPairGenerator {
    void initialize(DSAParams parameters, SecureRandom random);

    void initialize(int modulusLength, boolean generatesParameters, SecureRandom random);
}
