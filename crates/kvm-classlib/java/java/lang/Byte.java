package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.util.Optional;

/** A boxed {@code byte}, and operations on the primitive. */
public final class Byte extends Number implements Comparable<Byte>, Constable {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Byte> TYPE;

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) throws NumberFormatException {
        value = parseByte(text);
    }

    /** The boxes that must be shared, each made when it is first needed. */
    private static final class Cache {
        static final Byte[] BOXES = new Byte[256];

        static synchronized Byte fill(byte value) {
            int index = value + 128;
            return BOXES[index] != null ? BOXES[index] : (BOXES[index] = new Byte(value));
        }
    }

    public static Byte valueOf(byte value) {
        Byte box = Cache.BOXES[value + 128];
        return box != null ? box : Cache.fill(value);
    }

    public static Byte valueOf(String text) {
        return valueOf(parseByte(text));
    }

    public static Byte valueOf(String text, int radix) {
        return valueOf(parseByte(text, radix));
    }

    public static byte parseByte(String text) {
        return parseByte(text, 10);
    }

    public static byte parseByte(String text, int radix) {
        return (byte) IntegerText.parseNarrow(text, radix, MAX_VALUE);
    }

    public static Byte decode(String text) {
        return valueOf((byte) IntegerText.decodeNarrow(text, MAX_VALUE));
    }

    public static String toString(byte value) {
        return Chars.decimal(value);
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte x, byte y) {
        return x - y;
    }

    public static int compareUnsigned(byte x, byte y) {
        return (x & 0xFF) - (y & 0xFF);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xFF;
    }

    public static long toUnsignedLong(byte value) {
        return value & 0xFFL;
    }

    @Override
    public byte byteValue() {
        return value;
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
        return other instanceof Byte && ((Byte) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public Optional<DynamicConstantDesc<Byte>> describeConstable() {
        return Optional.of(DynamicConstantDesc.ofNamed(
                ConstantDescs.BSM_EXPLICIT_CAST, ConstantDescs.DEFAULT_NAME, ConstantDescs.CD_byte, (int) value));
    }

    @Override
    public String toString() {
        return Chars.decimal(value);
    }
}
