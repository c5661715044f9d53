package java.security.interfaces;

import java.security.spec.AlgorithmParameterSpec;

/** A key on a curve of RFC 7748. */
public interface XECKey {
    AlgorithmParameterSpec getParams();
}
