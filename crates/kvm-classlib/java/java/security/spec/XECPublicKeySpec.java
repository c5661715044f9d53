package java.security.spec;

import java.math.BigInteger;
import java.util.Objects;

/** The coordinate of a public key on a curve of RFC 7748. */
public class XECPublicKeySpec implements KeySpec {
    private final AlgorithmParameterSpec params;
    private final BigInteger u;

    public XECPublicKeySpec(AlgorithmParameterSpec params, BigInteger u) {
        this.params = Objects.requireNonNull(params, "params is null");
        this.u = Objects.requireNonNull(u, "u is null");
    }

    public AlgorithmParameterSpec getParams() {
        return params;
    }

    public BigInteger getU() {
        return u;
    }
}
