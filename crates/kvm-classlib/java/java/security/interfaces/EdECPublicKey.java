package java.security.interfaces;

import java.security.PublicKey;
import java.security.spec.EdECPoint;
import java.security.spec.NamedParameterSpec;

/** A public key on an Edwards curve. */
public interface EdECPublicKey extends EdECKey, PublicKey {
    EdECPoint getPoint();

    @Override
    default NamedParameterSpec getParams() {
        return null;
    }
}
