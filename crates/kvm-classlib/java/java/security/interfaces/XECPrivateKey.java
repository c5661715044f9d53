package java.security.interfaces;

import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Optional;

/** A private key on a curve of RFC 7748. */
public interface XECPrivateKey extends XECKey, PrivateKey {
    Optional<byte[]> getScalar();

    @Override
    default AlgorithmParameterSpec getParams() {
        return null;
    }
}
