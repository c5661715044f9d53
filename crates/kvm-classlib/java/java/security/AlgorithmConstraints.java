package java.security;

import java.util.Set;

/** Says which algorithms and keys may be used. */
public interface AlgorithmConstraints {
    boolean permits(Set<CryptoPrimitive> primitives, String algorithm, AlgorithmParameters parameters);

    boolean permits(Set<CryptoPrimitive> primitives, Key key);

    boolean permits(Set<CryptoPrimitive> primitives, String algorithm, Key key, AlgorithmParameters parameters);
}
