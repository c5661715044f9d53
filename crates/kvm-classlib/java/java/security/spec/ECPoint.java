package java.security.spec;

import java.math.BigInteger;
import java.util.Objects;

/** A point on an elliptic curve, in affine coordinates. */
public class ECPoint {
    public static final ECPoint POINT_INFINITY = new ECPoint();

    private final BigInteger x;
    private final BigInteger y;

    private ECPoint() {
        x = null;
        y = null;
    }

    public ECPoint(BigInteger x, BigInteger y) {
        if (x == null || y == null) {
            throw new NullPointerException("affine coordinate x or y is null");
        }
        this.x = x;
        this.y = y;
    }

    public BigInteger getAffineX() {
        return x;
    }

    public BigInteger getAffineY() {
        return y;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ECPoint && Objects.equals(x, ((ECPoint) other).x)
                && Objects.equals(y, ((ECPoint) other).y);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(x) + Objects.hashCode(y);
    }
}
