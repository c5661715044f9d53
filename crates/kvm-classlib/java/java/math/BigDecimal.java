package java.math;

import java.util.Objects;

/** An immutable decimal of any size: an integer, divided by ten to the power of a scale. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TWO = valueOf(2);
    public static final BigDecimal TEN = valueOf(10);

    public static final int ROUND_UP = 0;
    public static final int ROUND_DOWN = 1;
    public static final int ROUND_CEILING = 2;
    public static final int ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5;
    public static final int ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;

    private static final double DIGITS_PER_BIT = 0.30102999566398120;
    private static final int LARGEST_POWER = 999_999_999;
    private static final int MOST_DIGITS_OF_LONG = 19;

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = Objects.requireNonNull(unscaled);
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) {
        this(value.unscaled, value.scale);
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(int value) {
        this(BigInteger.valueOf(value));
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value));
    }

    public BigDecimal(double value) {
        this(exactly(value));
    }

    public BigDecimal(String text) {
        this(DecimalText.parse(text));
    }

    public BigDecimal(char[] text) {
        this(new String(text));
    }

    public BigDecimal(char[] text, int offset, int length) {
        this(cut(text, offset, length));
    }

    public BigDecimal(BigInteger unscaled, int scale, MathContext context) {
        this(new BigDecimal(unscaled, scale).round(context));
    }

    public BigDecimal(BigInteger value, MathContext context) {
        this(value, 0, context);
    }

    public BigDecimal(int value, MathContext context) {
        this(BigInteger.valueOf(value), context);
    }

    public BigDecimal(long value, MathContext context) {
        this(BigInteger.valueOf(value), context);
    }

    public BigDecimal(double value, MathContext context) {
        this(exactly(value).round(context));
    }

    public BigDecimal(String text, MathContext context) {
        this(DecimalText.parse(text).round(context));
    }

    public BigDecimal(char[] text, MathContext context) {
        this(new String(text), context);
    }

    public BigDecimal(char[] text, int offset, int length, MathContext context) {
        this(cut(text, offset, length), context);
    }

    public static BigDecimal valueOf(long value) {
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        checkFinite(value);
        return new BigDecimal(Double.toString(value));
    }

    private static String cut(char[] text, int offset, int length) {
        if ((offset | length) < 0 || length > text.length - offset) {
            throw new NumberFormatException("Bad offset or length arguments for char[] input.");
        }
        return new String(text, offset, length);
    }

    private static void checkFinite(double value) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException("Infinite or NaN");
        }
    }

    private static BigDecimal exactly(double value) {
        checkFinite(value);
        if (value == 0) {
            return ZERO;
        }
        int twos = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - 52;
        long significand = (long) Math.scalb(value, -twos);
        int zeros = Long.numberOfTrailingZeros(significand);
        BigInteger odd = BigInteger.valueOf(significand >> zeros);
        twos += zeros;
        return twos >= 0
                ? new BigDecimal(odd.shiftLeft(twos))
                : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-twos)), -twos);
    }

    private static BigDecimal of(BigInteger unscaled, long scale) {
        if (scale != (int) scale && unscaled.signum() != 0) {
            throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        }
        return new BigDecimal(unscaled, saturated(scale));
    }

    private static int saturated(long value) {
        return (int) Math.max(Math.min(value, Integer.MAX_VALUE), Integer.MIN_VALUE);
    }

    /** Multiplies by ten to the given power, if that is positive. */
    private static BigInteger raised(BigInteger value, long tens) {
        return tens <= 0 || value.signum() == 0 ? value : value.multiply(BigInteger.TEN.pow(saturated(tens)));
    }

    private BigInteger unscaledAt(long largerScale) {
        return raised(unscaled, largerScale - scale);
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public int scale() {
        return scale;
    }

    public int signum() {
        return unscaled.signum();
    }

    public int precision() {
        BigInteger magnitude = unscaled.abs();
        int digits = (int) (magnitude.bitLength() * DIGITS_PER_BIT);
        return digits == 0 || magnitude.compareTo(BigInteger.TEN.pow(digits)) >= 0 ? digits + 1 : digits;
    }

    /** How many digits stand before the point, or minus how many zeros follow it. */
    private long order() {
        return (long) precision() - scale;
    }

    public BigDecimal ulp() {
        return valueOf(1, scale);
    }

    public BigDecimal plus() {
        return this;
    }

    public BigDecimal plus(MathContext context) {
        return round(context);
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal negate(MathContext context) {
        return negate().round(context);
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal abs(MathContext context) {
        return abs().round(context);
    }

    public BigDecimal add(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return new BigDecimal(unscaledAt(common).add(other.unscaledAt(common)), common);
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        return add(other).round(context);
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other) {
        return of(unscaled.multiply(other.unscaled), (long) scale + other.scale);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal divide(BigDecimal divisor, int newScale, RoundingMode mode) {
        long tens = (long) newScale - scale + divisor.scale;
        return new BigDecimal(mode.divide(raised(unscaled, tens), raised(divisor.unscaled, -tens)), newScale);
    }

    public BigDecimal divide(BigDecimal divisor, int newScale, int mode) {
        return divide(divisor, newScale, RoundingMode.valueOf(mode));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor) {
        long preferred = preferredScale(divisor);
        // Each factor of two or five in the divisor costs at most one digit.
        int extra = divisor.unscaled.bitLength();
        BigInteger[] parts = raised(unscaled, extra).divideAndRemainder(divisor.unscaled);
        if (parts[1].signum() != 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return stripped(parts[0], preferred + extra, preferred);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0 || signum() == 0) {
            return divide(divisor);
        }
        long preferred = preferredScale(divisor);
        long extra = Math.max(context.getPrecision() + 1L - precision() + divisor.precision(), 0);
        BigInteger[] parts = raised(unscaled, extra).divideAndRemainder(divisor.unscaled);
        BigDecimal rounded = roundedWithRest(parts[0], preferred + extra, parts[1], context);
        return rounded.multiply(divisor).compareTo(this) == 0
                ? stripped(rounded.unscaled, rounded.scale, preferred) : rounded;
    }

    /** Rounds a truncated result that has digits to spare. One more digit stands for the rest. */
    private static BigDecimal roundedWithRest(BigInteger digits, long scale, BigInteger rest, MathContext context) {
        BigInteger last = BigInteger.valueOf(rest.signum() == 0 ? 0 : digits.signum());
        return of(raised(digits, 1).add(last), scale + 1).round(context);
    }

    private long preferredScale(BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        }
        return (long) scale - divisor.scale;
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        long preferred = preferredScale(divisor);
        BigInteger whole = divide(divisor, 0, RoundingMode.DOWN).unscaled;
        return preferred >= 0 ? of(raised(whole, preferred), preferred) : stripped(whole, 0, preferred);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) {
        BigDecimal whole = divideToIntegralValue(divisor);
        BigDecimal rounded = whole.round(new MathContext(context.getPrecision(), RoundingMode.DOWN));
        if (rounded.compareTo(whole) != 0) {
            throw new ArithmeticException("Division impossible");
        }
        return rounded;
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return divideAndRemainder(divisor, MathContext.UNLIMITED);
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor, MathContext context) {
        BigDecimal whole = divideToIntegralValue(divisor, context);
        return new BigDecimal[] {whole, subtract(whole.multiply(divisor))};
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigDecimal remainder(BigDecimal divisor, MathContext context) {
        return divideAndRemainder(divisor, context)[1];
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > LARGEST_POWER) {
            throw new ArithmeticException("Invalid operation");
        }
        return of(unscaled.pow(exponent), (long) scale * exponent);
    }

    /** By the algorithm of ANSI X3.274, which the specification prescribes. */
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.getPrecision() == 0 || exponent == 0) {
            return pow(exponent);
        }
        int count = Math.abs(exponent);
        int digits = Integer.toString(count).length();
        if (count < 0 || count > LARGEST_POWER || digits > context.getPrecision()) {
            throw new ArithmeticException("Invalid operation");
        }
        MathContext working = new MathContext(context.getPrecision() + digits + 1, context.getRoundingMode());
        BigDecimal result = ONE;
        for (int bit = Integer.highestOneBit(count); bit != 0; bit >>>= 1) {
            result = result.multiply(result, working);
            if ((count & bit) != 0) {
                result = result.multiply(this, working);
            }
        }
        return (exponent < 0 ? ONE.divide(result, working) : result).round(context);
    }

    public BigDecimal sqrt(MathContext context) {
        if (signum() < 0) {
            throw new ArithmeticException("Attempted square root of negative BigDecimal");
        }
        long rootScale = (scale >> 1) + context.getPrecision() + 2L;
        BigInteger[] parts = unscaledAt(2 * rootScale).sqrtAndRemainder();
        boolean mustBeExact = context.getPrecision() == 0 || context.getRoundingMode() == RoundingMode.UNNECESSARY;
        if (mustBeExact && parts[1].signum() != 0) {
            throw new ArithmeticException("Computed square root not exact.");
        }
        BigDecimal root = roundedWithRest(parts[0], rootScale, parts[1], context);
        return stripped(root.unscaled, root.scale, scale / 2);
    }

    public BigDecimal round(MathContext context) {
        int excess = context.getPrecision() == 0 ? 0 : precision() - context.getPrecision();
        if (excess <= 0) {
            return this;
        }
        BigInteger kept = context.getRoundingMode().divide(unscaled, BigInteger.TEN.pow(excess));
        // Rounding up may have added a digit.
        return of(kept, (long) scale - excess).round(context);
    }

    public BigDecimal setScale(int newScale, RoundingMode mode) {
        // Any number this small rounds alike, and a huge power of ten is saved.
        boolean vanishes = (long) scale - newScale > unscaled.bitLength() + 1;
        return (vanishes ? valueOf(signum(), newScale + 1) : this).divide(ONE, newScale, mode);
    }

    public BigDecimal setScale(int newScale, int mode) {
        return setScale(newScale, RoundingMode.valueOf(mode));
    }

    public BigDecimal setScale(int newScale) {
        return setScale(newScale, RoundingMode.UNNECESSARY);
    }

    public BigDecimal scaleByPowerOfTen(int tens) {
        return of(unscaled, (long) scale - tens);
    }

    public BigDecimal movePointLeft(int places) {
        return withPointAt((long) scale + places);
    }

    public BigDecimal movePointRight(int places) {
        return withPointAt((long) scale - places);
    }

    private BigDecimal withPointAt(long newScale) {
        BigDecimal moved = of(unscaled, newScale);
        return newScale < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : stripped(unscaled, scale, Long.MIN_VALUE);
    }

    /** Drops zeros at the end for as long as the scale is above the preferred one. */
    private static BigDecimal stripped(BigInteger unscaled, long scale, long preferred) {
        if (unscaled.signum() == 0) {
            return of(unscaled, preferred);
        }
        for (; scale > preferred && !unscaled.testBit(0); scale--) {
            BigInteger[] parts = unscaled.divideAndRemainder(BigInteger.TEN);
            if (parts[1].signum() != 0) {
                break;
            }
            unscaled = parts[0];
        }
        return of(unscaled, scale);
    }

    @Override
    public int compareTo(BigDecimal other) {
        if (scale == other.scale || signum() != other.signum() || signum() == 0) {
            return unscaled.compareTo(other.unscaled);
        }
        int byOrder = Long.compare(order(), other.order());
        return byOrder != 0 ? signum() * byOrder : subtract(other).signum();
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigDecimal
                && ((BigDecimal) other).scale == scale && ((BigDecimal) other).unscaled.equals(unscaled);
    }

    @Override
    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    @Override
    public String toString() {
        return DecimalText.scientific(unscaled, scale, 1);
    }

    public String toEngineeringString() {
        return DecimalText.scientific(unscaled, scale, 3);
    }

    public String toPlainString() {
        return DecimalText.plain(unscaled, scale);
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        // Each factor of ten clears one more of the low bits.
        return scale <= -Long.SIZE ? 0 : toBigInteger().longValue();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public long longValueExact() {
        return exactly(Long.SIZE);
    }

    public int intValueExact() {
        return (int) exactly(Integer.SIZE);
    }

    public short shortValueExact() {
        return (short) exactly(Short.SIZE);
    }

    public byte byteValueExact() {
        return (byte) exactly(Byte.SIZE);
    }

    private long exactly(int size) {
        BigInteger whole = signum() != 0 && order() > MOST_DIGITS_OF_LONG ? null : toBigIntegerExact();
        if (whole == null || whole.bitLength() >= size) {
            throw new ArithmeticException("Overflow");
        }
        return whole.longValue();
    }
}
