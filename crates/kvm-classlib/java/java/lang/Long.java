package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.invoke.MethodHandles;
import java.util.Optional;

/** A boxed {@code long}, and operations on the primitive. */
public final class Long extends Number implements Comparable<Long>, Constable, ConstantDesc {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Long> TYPE;

    private static final long UNSIGNED_MAX = 0xFFFFFFFFFFFFFFFFL;

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) throws NumberFormatException {
        value = parseLong(text);
    }

    /** The boxes that must be shared, each made when it is first needed. */
    private static final class Cache {
        static final Long[] BOXES = new Long[256];

        static synchronized Long fill(long value) {
            int index = (int) value + 128;
            return BOXES[index] != null ? BOXES[index] : (BOXES[index] = new Long(value));
        }
    }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) {
            return new Long(value);
        }
        Long box = Cache.BOXES[(int) value + 128];
        return box != null ? box : Cache.fill(value);
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text));
    }

    public static Long valueOf(String text, int radix) {
        return valueOf(parseLong(text, radix));
    }

    public static long parseLong(String text) {
        return IntegerText.parse(text, 10, MAX_VALUE);
    }

    public static long parseLong(String text, int radix) {
        return IntegerText.parse(text, radix, MAX_VALUE);
    }

    public static long parseLong(CharSequence text, int start, int end, int radix) {
        return IntegerText.parse(text, start, end, radix, MAX_VALUE);
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return IntegerText.parseUnsigned(text, radix, UNSIGNED_MAX);
    }

    public static long parseUnsignedLong(CharSequence text, int start, int end, int radix) {
        return IntegerText.parseUnsigned(text, start, end, radix, UNSIGNED_MAX);
    }

    public static Long decode(String text) {
        return valueOf(IntegerText.decode(text, MAX_VALUE));
    }

    public static Long getLong(String key) {
        return getLong(key, null);
    }

    public static Long getLong(String key, long fallback) {
        return getLong(key, valueOf(fallback));
    }

    public static Long getLong(String key, Long fallback) {
        Long number = IntegerText.decodeProperty(key, MAX_VALUE);
        return number == null ? fallback : valueOf(number.longValue());
    }

    public static String toString(long value) {
        return Chars.decimal(value);
    }

    public static String toString(long value, int radix) {
        return IntegerText.signed(value, radix);
    }

    public static String toUnsignedString(long value) {
        return IntegerText.unsigned(value, 10);
    }

    public static String toUnsignedString(long value, int radix) {
        return IntegerText.unsigned(value, radix);
    }

    public static String toHexString(long value) {
        return IntegerText.unsigned(value, 16);
    }

    public static String toOctalString(long value) {
        return IntegerText.unsigned(value, 8);
    }

    public static String toBinaryString(long value) {
        return IntegerText.unsigned(value, 2);
    }

    public static int compare(long x, long y) {
        return x < y ? -1 : x > y ? 1 : 0;
    }

    public static int compareUnsigned(long x, long y) {
        return compare(x ^ MIN_VALUE, y ^ MIN_VALUE);
    }

    public static int signum(long value) {
        return value < 0 ? -1 : value > 0 ? 1 : 0;
    }

    public static long sum(long x, long y) {
        return x + y;
    }

    public static long min(long x, long y) {
        return x < y ? x : y;
    }

    public static long max(long x, long y) {
        return x > y ? x : y;
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static long rotateRight(long value, int distance) {
        return value >>> distance | value << -distance;
    }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static native int numberOfTrailingZeros(long value);

    public static native long reverse(long value);

    public static native long reverseBytes(long value);

    public static native long divideUnsigned(long dividend, long divisor);

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    @Override
    public byte byteValue() {
        return (byte) value;
    }

    @Override
    public short shortValue() {
        return (short) value;
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }

    @Override
    public int hashCode() {
        return (int) (value ^ value >>> 32);
    }

    @Override
    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public Optional<Long> describeConstable() {
        return Optional.of(this);
    }

    public Long resolveConstantDesc(MethodHandles.Lookup lookup) {
        return this;
    }

    @Override
    public String toString() {
        return Chars.decimal(value);
    }

    public static long compress(long value, long mask) {
        long result = 0;
        for (long place = 1; mask != 0; mask &= mask - 1, place <<= 1) {
            result |= (value & mask & -mask) != 0 ? place : 0;
        }
        return result;
    }

    public static long expand(long value, long mask) {
        long result = 0;
        for (; mask != 0; mask &= mask - 1, value >>>= 1) {
            result |= (value & 1) != 0 ? mask & -mask : 0;
        }
        return result;
    }
}
