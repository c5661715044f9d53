package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.invoke.MethodHandles;
import java.util.Optional;

/** A boxed {@code double}, and operations on the primitive. */
public final class Double extends Number implements Comparable<Double>, Constable, ConstantDesc {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final double MIN_NORMAL = 0x1p-1022;
    public static final double MIN_VALUE = 0x1p-1074;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int PRECISION = 53;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Double> TYPE;

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) throws NumberFormatException {
        value = parseDouble(text);
    }

    public static String toHexString(double value) {
        return toHexString(value, MIN_EXPONENT);
    }

    /** Prints a number of a format whose subnormal numbers have the exponent {@code minExponent}. */
    static String toHexString(double value, int minExponent) {
        if (!isFinite(value)) {
            return toString(value);
        }
        int exponent = value == 0 ? 0 : Math.max(Math.getExponent(value), minExponent);
        long significand = (long) Math.scalb(Math.abs(value), PRECISION - 1 - exponent);
        // A marker bit above the units digit keeps the leading zeros.
        String digits = Long.toHexString(1L << 56 | significand);
        int end = digits.length();
        while (end > 3 && digits.charAt(end - 1) == '0') {
            end--;
        }
        String prefix = doubleToRawLongBits(value) < 0 ? "-0x" : "0x";
        return prefix + digits.charAt(1) + '.' + digits.substring(2, end) + 'p' + exponent;
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) {
        return new Double(text);
    }

    public static double parseDouble(String text) {
        return parseShort(text.length() > LongStrings.LONGEST_SHORT ? LongStrings.shortenNumber(text) : text);
    }

    private static native double parseShort(String text) throws NumberFormatException;

    public static native String toString(double value);

    public static native long doubleToRawLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static long doubleToLongBits(double value) {
        return value == value ? doubleToRawLongBits(value) : 0x7FF8000000000000L;
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return value - value == 0;
    }

    public static double sum(double x, double y) {
        return x + y;
    }

    public static double min(double x, double y) {
        return Math.min(x, y);
    }

    public static double max(double x, double y) {
        return Math.max(x, y);
    }

    /** A total order: negative zero is below zero, and NaN is above everything else. */
    public static int compare(double x, double y) {
        return x < y ? -1 : x > y ? 1 : Long.compare(doubleToLongBits(x), doubleToLongBits(y));
    }

    public boolean isNaN() {
        return value != value;
    }

    public boolean isInfinite() {
        return isInfinite(value);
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
        return (long) value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Double && compare(value, ((Double) other).value) == 0;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public Optional<Double> describeConstable() {
        return Optional.of(this);
    }

    public Double resolveConstantDesc(MethodHandles.Lookup lookup) {
        return this;
    }

    @Override
    public String toString() {
        return toString(value);
    }
}
