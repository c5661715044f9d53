package java.security.spec;

import java.util.Objects;

/** The numbers of a public key on an elliptic curve. */
public class ECPublicKeySpec implements KeySpec {
    private final ECPoint w;
    private final ECParameterSpec params;

    public ECPublicKeySpec(ECPoint w, ECParameterSpec params) {
        if (w == ECPoint.POINT_INFINITY) {
            throw new IllegalArgumentException("w is ECPoint.POINT_INFINITY");
        }
        this.w = Objects.requireNonNull(w, "w is null");
        this.params = Objects.requireNonNull(params, "params is null");
    }

    public ECPoint getW() {
        return w;
    }

    public ECParameterSpec getParams() {
        return params;
    }
}
