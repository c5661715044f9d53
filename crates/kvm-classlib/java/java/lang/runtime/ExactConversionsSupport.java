package java.lang.runtime;

/** Whether a cast loses nothing. Patterns of primitive types call these. */
public final class ExactConversionsSupport {
    private ExactConversionsSupport() {}

    public static boolean isIntToByteExact(int value) {
        return (byte) value == value;
    }

    public static boolean isIntToShortExact(int value) {
        return (short) value == value;
    }

    public static boolean isIntToCharExact(int value) {
        return (char) value == value;
    }

    public static boolean isIntToFloatExact(int value) {
        return (double) (float) value == value;
    }

    public static boolean isLongToByteExact(long value) {
        return (byte) value == value;
    }

    public static boolean isLongToShortExact(long value) {
        return (short) value == value;
    }

    public static boolean isLongToCharExact(long value) {
        return (char) value == value;
    }

    public static boolean isLongToIntExact(long value) {
        return (int) value == value;
    }

    /** The largest {@code long} rounds up to 2^63, which the cast back clamps to where it began. */
    public static boolean isLongToFloatExact(long value) {
        return (long) (float) value == value && value != Long.MAX_VALUE;
    }

    public static boolean isLongToDoubleExact(long value) {
        return (long) (double) value == value && value != Long.MAX_VALUE;
    }

    public static boolean isFloatToByteExact(float value) {
        return isDoubleToByteExact(value);
    }

    public static boolean isFloatToShortExact(float value) {
        return isDoubleToShortExact(value);
    }

    public static boolean isFloatToCharExact(float value) {
        return isDoubleToCharExact(value);
    }

    public static boolean isFloatToIntExact(float value) {
        return isDoubleToIntExact(value);
    }

    public static boolean isFloatToLongExact(float value) {
        return isDoubleToLongExact(value);
    }

    /** Unlike {@code ==}, {@code compare} sees that negative zero loses its sign, and that NaN stays NaN. */
    public static boolean isDoubleToByteExact(double value) {
        return Double.compare((byte) value, value) == 0;
    }

    public static boolean isDoubleToShortExact(double value) {
        return Double.compare((short) value, value) == 0;
    }

    public static boolean isDoubleToCharExact(double value) {
        return Double.compare((char) value, value) == 0;
    }

    public static boolean isDoubleToIntExact(double value) {
        return Double.compare((int) value, value) == 0;
    }

    public static boolean isDoubleToLongExact(double value) {
        return Double.compare((long) value, value) == 0 && value != 0x1p63;
    }

    public static boolean isDoubleToFloatExact(double value) {
        return Double.compare((float) value, value) == 0;
    }
}
