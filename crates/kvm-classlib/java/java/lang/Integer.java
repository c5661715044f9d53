package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.invoke.MethodHandles;
import java.util.Optional;

/** A boxed {@code int}, and operations on the primitive. */
public final class Integer extends Number implements Comparable<Integer>, Constable, ConstantDesc {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7FFFFFFF;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Integer> TYPE;

    private static final long UNSIGNED_MAX = 0xFFFFFFFFL;
    /** No number with this many decimal digits overflows. */
    private static final int SAFE_DIGITS = 9;

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) throws NumberFormatException {
        value = parseInt(text);
    }

    /** The boxes that must be shared, each made when it is first needed. */
    private static final class Cache {
        static final Integer[] BOXES = new Integer[256];

        static synchronized Integer fill(int value) {
            int index = value + 128;
            return BOXES[index] != null ? BOXES[index] : (BOXES[index] = new Integer(value));
        }
    }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) {
            return new Integer(value);
        }
        Integer box = Cache.BOXES[value + 128];
        return box != null ? box : Cache.fill(value);
    }

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    /** Reads short runs of ASCII digits itself, and leaves the rest to the general parser. */
    public static int parseInt(String text) {
        if (text != null) {
            char[] chars = text.value;
            int length = chars.length;
            if (length > 0 && length <= SAFE_DIGITS) {
                int number = 0;
                int index = 0;
                char digit;
                while ((digit = (char) (chars[index] - '0')) <= 9) {
                    number = number * 10 + digit;
                    if (++index == length) {
                        return number;
                    }
                }
            }
        }
        return (int) IntegerText.parse(text, 10, MAX_VALUE);
    }

    public static int parseInt(String text, int radix) {
        return radix == 10 ? parseInt(text) : (int) IntegerText.parse(text, radix, MAX_VALUE);
    }

    public static int parseInt(CharSequence text, int start, int end, int radix) {
        return (int) IntegerText.parse(text, start, end, radix, MAX_VALUE);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) IntegerText.parseUnsigned(text, radix, UNSIGNED_MAX);
    }

    public static int parseUnsignedInt(CharSequence text, int start, int end, int radix) {
        return (int) IntegerText.parseUnsigned(text, start, end, radix, UNSIGNED_MAX);
    }

    public static Integer decode(String text) {
        return valueOf((int) IntegerText.decode(text, MAX_VALUE));
    }

    public static Integer getInteger(String key) {
        return getInteger(key, null);
    }

    public static Integer getInteger(String key, int fallback) {
        return getInteger(key, valueOf(fallback));
    }

    public static Integer getInteger(String key, Integer fallback) {
        Long number = IntegerText.decodeProperty(key, MAX_VALUE);
        return number == null ? fallback : valueOf(number.intValue());
    }

    public static String toString(int value) {
        return Chars.decimal(value);
    }

    public static String toString(int value, int radix) {
        return IntegerText.signed(value, radix);
    }

    public static String toUnsignedString(int value) {
        return IntegerText.unsigned(value & UNSIGNED_MAX, 10);
    }

    public static String toUnsignedString(int value, int radix) {
        return IntegerText.unsigned(value & UNSIGNED_MAX, radix);
    }

    public static String toHexString(int value) {
        return IntegerText.unsigned(value & UNSIGNED_MAX, 16);
    }

    public static String toOctalString(int value) {
        return IntegerText.unsigned(value & UNSIGNED_MAX, 8);
    }

    public static String toBinaryString(int value) {
        return IntegerText.unsigned(value & UNSIGNED_MAX, 2);
    }

    public static int compare(int x, int y) {
        return x < y ? -1 : x > y ? 1 : 0;
    }

    public static int compareUnsigned(int x, int y) {
        return compare(x ^ MIN_VALUE, y ^ MIN_VALUE);
    }

    public static int signum(int value) {
        return value < 0 ? -1 : value > 0 ? 1 : 0;
    }

    public static int sum(int x, int y) {
        return x + y;
    }

    public static int min(int x, int y) {
        return x < y ? x : y;
    }

    public static int max(int x, int y) {
        return x > y ? x : y;
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static int rotateRight(int value, int distance) {
        return value >>> distance | value << -distance;
    }

    public static native int bitCount(int value);

    public static native int numberOfLeadingZeros(int value);

    public static native int numberOfTrailingZeros(int value);

    public static native int reverse(int value);

    public static native int reverseBytes(int value);

    public static long toUnsignedLong(int value) {
        return value & UNSIGNED_MAX;
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) ((dividend & UNSIGNED_MAX) / (divisor & UNSIGNED_MAX));
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return (int) ((dividend & UNSIGNED_MAX) % (divisor & UNSIGNED_MAX));
    }

    public static int hashCode(int value) {
        return value;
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
        return value;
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
        return other instanceof Integer && ((Integer) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public Optional<Integer> describeConstable() {
        return Optional.of(this);
    }

    public Integer resolveConstantDesc(MethodHandles.Lookup lookup) {
        return this;
    }

    @Override
    public String toString() {
        return Chars.decimal(value);
    }

    public static int compress(int value, int mask) {
        return (int) Long.compress(value, toUnsignedLong(mask));
    }

    public static int expand(int value, int mask) {
        return (int) Long.expand(value, toUnsignedLong(mask));
    }
}
