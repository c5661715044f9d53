package java.kvm.reflect;

import java.kvm.Namespace;

/**
 * Boxing and widening. A kind is the letter of a primitive type's descriptor, or {@link #REFERENCE}. A value travels as bits: a
 * whole number as itself, a boolean as 0 or 1, and a float or a double as its raw bits.
 */
public final class Primitives {
    public static final char REFERENCE = 'L';

    /** Each widens to those after it. */
    private static final String NUMBERS = "BSIJFD";

    private Primitives() {}

    /** The kind of a descriptor that begins so. */
    static char kind(char first) {
        return first == '[' ? REFERENCE : first;
    }

    public static char kindOf(Class<?> type) {
        return !type.isPrimitive() ? REFERENCE
                : type == long.class ? 'J' : type == boolean.class ? 'Z' : (char) (type.getName().charAt(0) - 'a' + 'A');
    }

    public static Class<?> type(char kind) {
        return Namespace.resolve(Object.class, String.valueOf(kind));
    }

    /** The primitive type that a box is for. Null for any other class. */
    static Class<?> boxedBy(Class<?> box) {
        for (char kind : "ZCBSIJFD".toCharArray()) {
            if (box(kind, 0).getClass() == box) {
                return type(kind);
            }
        }
        return box == Void.class ? void.class : null;
    }

    /** That of the value in a box. Anything else, null included, is a reference. */
    public static char kindOfBox(Object box) {
        return box instanceof Integer ? 'I'
                : box instanceof Long ? 'J'
                : box instanceof Boolean ? 'Z'
                : box instanceof Double ? 'D'
                : box instanceof Character ? 'C'
                : box instanceof Float ? 'F'
                : box instanceof Byte ? 'B'
                : box instanceof Short ? 'S' : REFERENCE;
    }

    /** Whether both are primitive, and the second is the same or wider. */
    public static boolean widens(char from, char to) {
        if (from == to) {
            return from != REFERENCE;
        }
        int rank = NUMBERS.indexOf(from == 'C' ? 'S' : from);
        return rank >= 0 && NUMBERS.indexOf(to) > rank;
    }

    public static long widen(char from, long bits, char to) {
        if (from == to || to != 'F' && to != 'D') {
            return bits;
        }
        if (to == 'F') {
            return Float.floatToRawIntBits((float) bits);
        }
        return Double.doubleToRawLongBits(from == 'F' ? (double) Float.intBitsToFloat((int) bits) : (double) bits);
    }

    public static long unbox(char kind, Object box) {
        switch (kind) {
            case 'Z':
                return (Boolean) box ? 1 : 0;
            case 'C':
                return (Character) box;
            case 'F':
                return Float.floatToRawIntBits((Float) box);
            case 'D':
                return Double.doubleToRawLongBits((Double) box);
            default:
                return ((Number) box).longValue();
        }
    }

    public static Object box(char kind, long bits) {
        switch (kind) {
            case 'I':
                return (int) bits;
            case 'J':
                return bits;
            case 'Z':
                return (bits & 1) != 0;
            case 'C':
                return (char) bits;
            case 'B':
                return (byte) bits;
            case 'S':
                return (short) bits;
            case 'F':
                return Float.intBitsToFloat((int) bits);
            default:
                return Double.longBitsToDouble(bits);
        }
    }
}
