package support;

/** The values at which arithmetic goes wrong. */
public final class Edges {
    public static final int[] INTS = {
        0, 1, -1, 2, -2, 3, 7, -7, 31, 32, 33, 63, 64, 127, 128, -128, -129, 255, 256, 32767, 32768, -32768, -32769,
        65535, 65536, 16777217, 0x12345678, 0x87654321, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE + 1,
    };

    public static final long[] LONGS = {
        0, 1, -1, 2, -3, 63, 64, 65, 0x7fffffffL, 0x80000000L, -0x80000000L, -0x80000001L, 0xffffffffL, 0x100000000L,
        -0x100000000L, (1L << 53) + 1, 0x4000004000000001L, 0x123456789abcdef0L, 0xfedcba9876543210L, Long.MAX_VALUE,
        Long.MIN_VALUE, Long.MIN_VALUE + 1,
    };

    public static final float[] FLOATS = {
        0f, -0f, 1f, -1f, 0.1f, 0.5f, -0.99999994f, 1.5f, -2.5f, 3f, 16777216f, 2147483520f, 2147483648f, -2147483904f,
        9.223372e18f, -1e19f, Float.MIN_VALUE, -Float.MIN_VALUE, Float.MIN_NORMAL, Float.MAX_VALUE, -Float.MAX_VALUE,
        Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NaN,
    };

    public static final double[] DOUBLES = {
        0d, -0d, 1d, -1d, 0.1, 0.5, -0.9999999999999999, 1.5, -2.5, 3d, 1.0000000596046448, 2147483647.5, 2147483648d,
        -2147483648.9, -2147483649d, 9.223372036854775e18, 9.223372036854776e18, -1e19, 3.4028235677973366e38, 7e-46,
        Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE, -Double.MAX_VALUE, Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY, Double.NaN,
    };

    private Edges() {}
}
