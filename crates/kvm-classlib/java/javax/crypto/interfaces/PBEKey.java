package javax.crypto.interfaces;

import javax.crypto.SecretKey;

/** A key that comes from a password. */
public interface PBEKey extends SecretKey {
    long serialVersionUID = -1430015993304333921L;

    char[] getPassword();

    byte[] getSalt();

    int getIterationCount();
}
