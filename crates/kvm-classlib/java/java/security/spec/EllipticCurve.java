package java.security.spec;

import java.math.BigInteger;
import java.util.Objects;

/** The field and the two coefficients of an elliptic curve. */
public class EllipticCurve {
    private final ECField field;
    private final BigInteger a;
    private final BigInteger b;
    private final byte[] seed;

    public EllipticCurve(ECField field, BigInteger a, BigInteger b) {
        this(field, a, b, null);
    }

    public EllipticCurve(ECField field, BigInteger a, BigInteger b, byte[] seed) {
        this.field = Objects.requireNonNull(field, "field is null");
        this.a = checked(a, "first coefficient");
        this.b = checked(b, "second coefficient");
        this.seed = seed == null ? null : seed.clone();
    }

    private BigInteger checked(BigInteger value, String name) {
        Objects.requireNonNull(value, name + " is null");
        boolean isPrime = field instanceof ECFieldFp;
        if (isPrime ? value.compareTo(((ECFieldFp) field).getP()) >= 0
                : field instanceof ECFieldF2m && value.bitLength() > field.getFieldSize()) {
            throw new IllegalArgumentException(name + " is too large");
        }
        if (isPrime && value.signum() < 0) {
            throw new IllegalArgumentException(name + " is negative");
        }
        return value;
    }

    public ECField getField() {
        return field;
    }

    public BigInteger getA() {
        return a;
    }

    public BigInteger getB() {
        return b;
    }

    public byte[] getSeed() {
        return seed == null ? null : seed.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof EllipticCurve && field.equals(((EllipticCurve) other).field)
                && a.equals(((EllipticCurve) other).a) && b.equals(((EllipticCurve) other).b);
    }

    @Override
    public int hashCode() {
        return Objects.hash(field, a, b);
    }
}
