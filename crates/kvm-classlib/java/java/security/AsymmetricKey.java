package java.security;

import java.security.spec.AlgorithmParameterSpec;

/** One half of a pair of keys. */
public interface AsymmetricKey extends Key, DEREncodable {
    default AlgorithmParameterSpec getParams() {
        return null;
    }
}
