package java.security.spec;

import java.math.BigInteger;
import java.util.Objects;

/** A point on an Edwards curve. */
public final class EdECPoint {
    private final boolean xOdd;
    private final BigInteger y;

    public EdECPoint(boolean xOdd, BigInteger y) {
        this.xOdd = xOdd;
        this.y = Objects.requireNonNull(y, "y is null");
    }

    public boolean isXOdd() {
        return xOdd;
    }

    public BigInteger getY() {
        return y;
    }
}
