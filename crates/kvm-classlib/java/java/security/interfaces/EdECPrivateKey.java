package java.security.interfaces;

import java.security.PrivateKey;
import java.security.spec.NamedParameterSpec;
import java.util.Optional;

/** A private key on an Edwards curve. */
public interface EdECPrivateKey extends EdECKey, PrivateKey {
    Optional<byte[]> getBytes();

    @Override
    default NamedParameterSpec getParams() {
        return null;
    }
}
