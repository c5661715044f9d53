package java.math;

/** An immutable decimal of any size: an integer, divided by ten to the power of a scale. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    /** Programs compare with the constants by identity, which the JDK's {@code valueOf} allows. */
    private static final BigDecimal[] SMALL = new BigDecimal[11];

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

    /** In place of a value that is not within 62 bits. The sum of two that are fits a long. */
    private static final long LARGE = Long.MIN_VALUE;
    private static final long LIMIT = 1L << 62;
    private static final double BITS_PER_DIGIT = 3.321928094887362;
    private static final int LARGEST_POWER = 999_999_999;
    private static final int MOST_DIGITS_OF_LONG = 19;

    private final long small;
    /** Null if {@link #small} has the value. */
    private final BigInteger large;
    private final int scale;
    /** Zero until it is asked for. */
    private int precision;

    public BigDecimal(BigInteger unscaled, int scale) {
        small = unscaled.isSmall() ? unscaled.low() : LARGE;
        large = small != LARGE ? null : unscaled.getClass() == BigInteger.class ? unscaled
                : new BigInteger(unscaled.toByteArray());
        this.scale = scale;
    }

    private BigDecimal(long unscaled, int scale) {
        boolean fits = unscaled > -LIMIT && unscaled < LIMIT;
        small = fits ? unscaled : LARGE;
        large = fits ? null : BigInteger.valueOf(unscaled);
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) {
        small = value.small;
        large = value.large;
        scale = value.scale;
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(int value) {
        this(value, 0);
    }

    public BigDecimal(long value) {
        this(value, 0);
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
        if (value >= 0 && value < SMALL.length) {
            return SMALL[(int) value] != null ? SMALL[(int) value] : (SMALL[(int) value] = new BigDecimal(value));
        }
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return scale == 0 ? valueOf(unscaled) : new BigDecimal(unscaled, scale);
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
        return tens <= 0 || value.signum() == 0 ? value : value.multiply(Tens.power(saturated(tens)));
    }

    /** The same for a small value. The result may be {@link #LARGE}, and is if the value is. */
    private static long raised(long value, long tens) {
        return tens <= 0 || value == 0 ? value : tens > Tens.IN_LONG ? LARGE : product(value, Tens.LONGS[(int) tens]);
    }

    /** It is {@link #LARGE} unless it is well within 62 bits. */
    private static long product(long a, long b) {
        double estimate = (double) a * b;
        return estimate > -0x1.fp61 && estimate < 0x1.fp61 ? a * b : LARGE;
    }

    private BigInteger unscaled() {
        return large != null ? large : BigInteger.valueOf(small);
    }

    private BigInteger unscaledAt(long largerScale) {
        return raised(unscaled(), largerScale - scale);
    }

    public BigInteger unscaledValue() {
        return unscaled();
    }

    public int scale() {
        return scale;
    }

    public int signum() {
        return large != null ? large.signum() : small > 0 ? 1 : small < 0 ? -1 : 0;
    }

    public int precision() {
        if (precision == 0) {
            precision = large == null ? Tens.digitsOf(Math.abs(small)) : Tens.digitsOf(large.abs());
        }
        return precision;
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
        return large == null ? new BigDecimal(-small, scale) : new BigDecimal(large.negate(), scale);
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
        if (scale == other.scale && large == null && other.large == null) {
            return new BigDecimal(small + other.small, scale);
        }
        int common = Math.max(scale, other.scale);
        long ours = raised(small, (long) common - scale);
        long theirs = raised(other.small, (long) common - other.scale);
        return ours != LARGE && theirs != LARGE ? new BigDecimal(ours + theirs, common)
                : new BigDecimal(unscaledAt(common).add(other.unscaledAt(common)), common);
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        int digits = context.getPrecision();
        return digits == 0 ? add(other)
                : broughtNear(other, digits).add(other.broughtNear(this, digits)).round(context);
    }

    /** If this is far below every digit that a sum with {@code other} keeps, a nearer number that rounds alike. */
    private BigDecimal broughtNear(BigDecimal other, int digits) {
        if (scale - (long) other.scale <= Tens.IN_LONG || other.signum() == 0) {
            return this;
        }
        long below = Math.max(other.scale, digits - other.order()) + 3;
        return below < scale && below >= Integer.MIN_VALUE
                && (signum() == 0 || order() < -below) ? new BigDecimal(signum(), (int) below) : this;
    }

    public BigDecimal subtract(BigDecimal other) {
        if (scale != other.scale) {
            return add(other.negate());
        }
        return large == null && other.large == null ? new BigDecimal(small - other.small, scale)
                : new BigDecimal(unscaled().subtract(other.unscaled()), scale);
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return add(other.negate(), context);
    }

    public BigDecimal multiply(BigDecimal other) {
        long sum = (long) scale + other.scale;
        long product = product(small, other.small);
        return product != LARGE && sum == (int) sum ? new BigDecimal(product, (int) sum)
                : of(unscaled().multiply(other.unscaled()), sum);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal divide(BigDecimal divisor, int newScale, RoundingMode mode) {
        long tens = (long) newScale - scale + divisor.scale;
        long top = raised(small, tens);
        long bottom = raised(divisor.small, -tens);
        if (top != LARGE && bottom != LARGE) {
            return new BigDecimal(mode.divide(top, bottom), newScale);
        }
        return new BigDecimal(mode.divide(raised(unscaled(), tens), raised(divisor.unscaled(), -tens)), newScale);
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
        int extra = divisor.unscaled().bitLength();
        long top = raised(small, extra);
        if (top != LARGE && divisor.large == null && top % divisor.small == 0) {
            return stripped(BigInteger.valueOf(top / divisor.small), preferred + extra, preferred);
        }
        BigInteger[] parts = raised(unscaled(), extra).divideAndRemainder(divisor.unscaled());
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
        BigInteger[] parts = raised(unscaled(), extra).divideAndRemainder(divisor.unscaled());
        BigDecimal rounded = roundedWithRest(parts[0], preferred + extra, parts[1], context);
        return parts[1].signum() == 0 && rounded.compareTo(of(parts[0], preferred + extra)) == 0
                ? stripped(rounded.unscaled(), rounded.scale, preferred) : rounded;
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
        if (order() < divisor.order()) {
            return of(BigInteger.ZERO, preferred);
        }
        BigInteger whole = divide(divisor, 0, RoundingMode.DOWN).unscaled();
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
        return of(unscaled().pow(exponent), (long) scale * exponent);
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
        return stripped(root.unscaled(), root.scale, scale / 2);
    }

    public BigDecimal round(MathContext context) {
        int excess = context.getPrecision() == 0 ? 0 : precision() - context.getPrecision();
        if (excess <= 0) {
            return this;
        }
        RoundingMode mode = context.getRoundingMode();
        long newScale = (long) scale - excess;
        BigDecimal kept = large == null && newScale == (int) newScale
                ? new BigDecimal(mode.divide(small, Tens.LONGS[excess]), (int) newScale)
                : of(mode.divide(unscaled(), Tens.power(excess)), newScale);
        // Rounding up may have added a digit.
        return kept.round(context);
    }

    public BigDecimal setScale(int newScale, RoundingMode mode) {
        if (newScale == scale && mode != null) {
            return this;
        }
        // Any number this small rounds alike, and a huge power of ten is saved.
        boolean vanishes = (long) scale - newScale > (large == null ? Long.SIZE : large.bitLength() + 1);
        return (vanishes ? valueOf(signum(), newScale + 1) : this).divide(ONE, newScale, mode);
    }

    public BigDecimal setScale(int newScale, int mode) {
        return setScale(newScale, RoundingMode.valueOf(mode));
    }

    public BigDecimal setScale(int newScale) {
        return setScale(newScale, RoundingMode.UNNECESSARY);
    }

    public BigDecimal scaleByPowerOfTen(int tens) {
        return of(unscaled(), (long) scale - tens);
    }

    public BigDecimal movePointLeft(int places) {
        return withPointAt((long) scale + places);
    }

    public BigDecimal movePointRight(int places) {
        return withPointAt((long) scale - places);
    }

    private BigDecimal withPointAt(long newScale) {
        BigDecimal moved = of(unscaled(), newScale);
        return newScale < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal stripTrailingZeros() {
        if (signum() == 0) {
            return ZERO;
        }
        return large == null && scale > Integer.MIN_VALUE + MOST_DIGITS_OF_LONG
                ? stripped(small, scale, Integer.MIN_VALUE) : stripped(unscaled(), scale, Long.MIN_VALUE / 2);
    }

    /** Drops zeros at the end for as long as the scale is above the preferred one. */
    private static BigDecimal stripped(BigInteger unscaled, long scale, long preferred) {
        if (unscaled.signum() == 0) {
            return of(unscaled, preferred);
        }
        if (unscaled.isSmall() && scale == (int) scale && scale > Integer.MIN_VALUE + MOST_DIGITS_OF_LONG) {
            return stripped(unscaled.low(), (int) scale, saturated(preferred));
        }
        // Each zero needs a factor of two. The count to try doubles for as long as that many go, and then halves.
        long most = Math.min(scale - preferred, unscaled.getLowestSetBit());
        boolean isGrowing = true;
        for (int count = 1; count > 0 && most > 0; count = isGrowing ? 2 * count : count / 2) {
            BigInteger[] parts = count > most ? null : unscaled.divideAndRemainder(Tens.power(count));
            if (parts != null && parts[1].signum() == 0) {
                unscaled = parts[0];
                scale -= count;
                most -= count;
            } else {
                isGrowing = false;
            }
        }
        return of(unscaled, scale);
    }

    private static BigDecimal stripped(long unscaled, int scale, int preferred) {
        for (; scale > preferred && unscaled % 10 == 0; scale--) {
            unscaled /= 10;
        }
        return new BigDecimal(unscaled, scale);
    }

    @Override
    public int compareTo(BigDecimal other) {
        long ours = raised(small, (long) other.scale - scale);
        long theirs = raised(other.small, (long) scale - other.scale);
        if (ours != LARGE && theirs != LARGE) {
            return Long.compare(ours, theirs);
        }
        if (scale == other.scale || signum() != other.signum() || signum() == 0) {
            return unscaled().compareTo(other.unscaled());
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
                && ((BigDecimal) other).scale == scale && ((BigDecimal) other).small == small
                && (large == null || large.equals(((BigDecimal) other).large));
    }

    @Override
    public int hashCode() {
        long size = Math.abs(small);
        return 31 * (large != null ? large.hashCode() : signum() * (31 * (int) (size >>> 32) + (int) size)) + scale;
    }

    @Override
    public String toString() {
        return DecimalText.scientific(signum(), digits(), scale, 1);
    }

    public String toEngineeringString() {
        return DecimalText.scientific(signum(), digits(), scale, 3);
    }

    public String toPlainString() {
        return DecimalText.plain(signum(), digits(), scale);
    }

    private String digits() {
        return large == null ? Long.toString(Math.abs(small)) : large.abs().toString();
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled();
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled();
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        if (large == null && scale >= 0) {
            return scale > Tens.IN_LONG ? 0 : small / Tens.LONGS[scale];
        }
        // Each factor of ten clears one more of the low bits.
        return scale <= -Long.SIZE ? 0 : toBigInteger().longValue();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    @Override
    public double doubleValue() {
        // Doubles hold both numbers exactly, so their quotient is rounded only once.
        if (small > -1L << 53 && small < 1L << 53 && scale >= 0 && scale <= Tens.IN_LONG) {
            return (double) small / Tens.LONGS[scale];
        }
        if (scale == 0 || large != null && large.bitLength() - BITS_PER_DIGIT * scale > Double.MAX_EXPONENT + 3) {
            return scale == 0 ? unscaled().doubleValue() : signum() * Double.POSITIVE_INFINITY;
        }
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
