package java.security.spec;

import java.util.Objects;

/** The scalar of a private key on a curve of RFC 7748. */
public class XECPrivateKeySpec implements KeySpec {
    private final AlgorithmParameterSpec params;
    private final byte[] scalar;

    public XECPrivateKeySpec(AlgorithmParameterSpec params, byte[] scalar) {
        this.params = Objects.requireNonNull(params, "params is null");
        this.scalar = Objects.requireNonNull(scalar, "scalar is null").clone();
    }

    public AlgorithmParameterSpec getParams() {
        return params;
    }

    public byte[] getScalar() {
        return scalar.clone();
    }
}
