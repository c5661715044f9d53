package java.security.spec;

import java.math.BigInteger;
import java.util.Objects;

/** A group on an elliptic curve. */
public class ECParameterSpec implements AlgorithmParameterSpec {
    private final EllipticCurve curve;
    private final ECPoint generator;
    private final BigInteger order;
    private final int cofactor;

    public ECParameterSpec(EllipticCurve curve, ECPoint generator, BigInteger order, int cofactor) {
        if (order.signum() <= 0) {
            throw new IllegalArgumentException("n is not positive");
        }
        if (cofactor <= 0) {
            throw new IllegalArgumentException("h is not positive");
        }
        this.curve = Objects.requireNonNull(curve, "curve is null");
        this.generator = Objects.requireNonNull(generator, "generator is null");
        this.order = Objects.requireNonNull(order, "order is null");
        this.cofactor = cofactor;
    }

    public EllipticCurve getCurve() {
        return curve;
    }

    public ECPoint getGenerator() {
        return generator;
    }

    public BigInteger getOrder() {
        return order;
    }

    public int getCofactor() {
        return cofactor;
    }
}
