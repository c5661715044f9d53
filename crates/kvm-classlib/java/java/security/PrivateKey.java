package java.security;

import javax.security.auth.Destroyable;

/** The secret half of a pair of keys. */
public interface PrivateKey extends AsymmetricKey, Destroyable {
    long serialVersionUID = 6034044314589513430L;
}
