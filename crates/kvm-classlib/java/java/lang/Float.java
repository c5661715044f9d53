package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.invoke.MethodHandles;
import java.util.Optional;

/** A boxed {@code float}, and operations on the primitive. */
public final class Float extends Number implements Comparable<Float>, Constable, ConstantDesc {
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 0x1.fffffep127f;
    public static final float MIN_NORMAL = 0x1p-126f;
    public static final float MIN_VALUE = 0x1p-149f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int PRECISION = 24;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Float> TYPE;

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String text) throws NumberFormatException {
        value = parseFloat(text);
    }

    public Float(double value) {
        this.value = (float) value;
    }

    public static String toHexString(float value) {
        return Double.toHexString(value, MIN_EXPONENT);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) {
        return new Float(text);
    }

    public static float parseFloat(String text) {
        return parseShort(text.length() > LongStrings.LONGEST_SHORT ? LongStrings.shortenNumber(text) : text);
    }

    private static native float parseShort(String text) throws NumberFormatException;

    public static native String toString(float value);

    public static native int floatToRawIntBits(float value);

    public static native float intBitsToFloat(int bits);

    public static int floatToIntBits(float value) {
        return value == value ? floatToRawIntBits(value) : 0x7FC00000;
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return value - value == 0;
    }

    public static float sum(float x, float y) {
        return x + y;
    }

    public static float min(float x, float y) {
        return Math.min(x, y);
    }

    public static float max(float x, float y) {
        return Math.max(x, y);
    }

    /** A total order: negative zero is below zero, and NaN is above everything else. */
    public static int compare(float x, float y) {
        return x < y ? -1 : x > y ? 1 : Integer.compare(floatToIntBits(x), floatToIntBits(y));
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
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Float && compare(value, ((Float) other).value) == 0;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public Optional<Float> describeConstable() {
        return Optional.of(this);
    }

    public Float resolveConstantDesc(MethodHandles.Lookup lookup) {
        return this;
    }

    @Override
    public String toString() {
        return toString(value);
    }

    public static float float16ToFloat(short half) {
        int sign = half >> 15 << 31;
        int exponent = half >> 10 & 0x1F;
        int fraction = half & 0x3FF;
        if (exponent == 0) {
            return intBitsToFloat(sign | floatToRawIntBits(fraction * 0x1p-24f));
        }
        return intBitsToFloat(sign | (exponent == 0x1F ? 0xFF : exponent + MAX_EXPONENT - 15) << 23 | fraction << 13);
    }

    public static short floatToFloat16(float value) {
        int bits = floatToRawIntBits(value);
        int sign = bits >>> 31 << 15;
        if (value != value) {
            return (short) (sign | 0x7E00 | bits >> 13 & 0x3FF);
        }
        // A significand that rounds up to the next power of two carries into the exponent.
        int exponent = Math.max(Math.getExponent(value), -14);
        int significand = (int) Math.rint(Math.scalb((double) Math.abs(value), 10 - exponent));
        return (short) (sign | (exponent > 15 ? 0x7C00 : (exponent + 14 << 10) + significand));
    }
}
