package java.security.spec;

import java.util.Objects;

/** The point of a public key on an Edwards curve. */
public final class EdECPublicKeySpec implements KeySpec {
    private final NamedParameterSpec params;
    private final EdECPoint point;

    public EdECPublicKeySpec(NamedParameterSpec params, EdECPoint point) {
        this.params = Objects.requireNonNull(params, "params is null");
        this.point = Objects.requireNonNull(point, "point is null");
    }

    public NamedParameterSpec getParams() {
        return params;
    }

    public EdECPoint getPoint() {
        return point;
    }
}
