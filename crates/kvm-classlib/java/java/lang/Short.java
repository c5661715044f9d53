package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.util.Optional;

/** A boxed {@code short}, and operations on the primitive. */
public final class Short extends Number implements Comparable<Short>, Constable {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Short> TYPE;

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) throws NumberFormatException {
        value = parseShort(text);
    }

    /** The boxes that must be shared, each made when it is first needed. */
    private static final class Cache {
        static final Short[] BOXES = new Short[256];

        static synchronized Short fill(short value) {
            int index = value + 128;
            return BOXES[index] != null ? BOXES[index] : (BOXES[index] = new Short(value));
        }
    }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) {
            return new Short(value);
        }
        Short box = Cache.BOXES[value + 128];
        return box != null ? box : Cache.fill(value);
    }

    public static Short valueOf(String text) {
        return valueOf(parseShort(text));
    }

    public static Short valueOf(String text, int radix) {
        return valueOf(parseShort(text, radix));
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) {
        return (short) IntegerText.parseNarrow(text, radix, MAX_VALUE);
    }

    public static Short decode(String text) {
        return valueOf((short) IntegerText.decodeNarrow(text, MAX_VALUE));
    }

    public static String toString(short value) {
        return Chars.decimal(value);
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short x, short y) {
        return x - y;
    }

    public static int compareUnsigned(short x, short y) {
        return (x & 0xFFFF) - (y & 0xFFFF);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xFFFF;
    }

    public static long toUnsignedLong(short value) {
        return value & 0xFFFFL;
    }

    public static short reverseBytes(short value) {
        return (short) (value << 8 | value >> 8 & 0xFF);
    }

    @Override
    public byte byteValue() {
        return (byte) value;
    }

    @Override
    public short shortValue() {
        return value;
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
        return other instanceof Short && ((Short) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public Optional<DynamicConstantDesc<Short>> describeConstable() {
        return Optional.of(DynamicConstantDesc.ofNamed(
                ConstantDescs.BSM_EXPLICIT_CAST, ConstantDescs.DEFAULT_NAME, ConstantDescs.CD_short, (int) value));
    }

    @Override
    public String toString() {
        return Chars.decimal(value);
    }
}
