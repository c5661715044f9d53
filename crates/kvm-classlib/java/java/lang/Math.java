package java.lang;

import java.util.Random;

/** Elementary functions. The natives are computed in software, so every port gives the same results. */
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private Math() {}

    private static final class SharedRandom {
        static final Random INSTANCE = new Random();
    }

    public static double random() {
        return SharedRandom.INSTANCE.nextDouble();
    }

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double log1p(double x);

    public static native double sqrt(double x);

    public static native double cbrt(double x);

    public static native double ceil(double x);

    public static native double floor(double x);

    public static native double rint(double x);

    public static native double atan2(double y, double x);

    public static native double hypot(double x, double y);

    public static native double pow(double base, double exponent);

    public static native double IEEEremainder(double dividend, double divisor);

    public static native double fma(double a, double b, double c);

    public static native float fma(float a, float b, float c);

    public static native double scalb(double x, int exponent);

    public static float scalb(float x, int exponent) {
        return (float) scalb((double) x, exponent);
    }

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static long round(double x) {
        long whole = (long) x;
        double fraction = x - whole;
        if (fraction >= 0.5f) {
            return whole == Long.MAX_VALUE ? whole : whole + 1;
        }
        return fraction < -0.5f && whole != Long.MIN_VALUE ? whole - 1 : whole;
    }

    public static int round(float x) {
        int whole = (int) x;
        float fraction = x - whole;
        if (fraction >= 0.5f) {
            return whole == Integer.MAX_VALUE ? whole : whole + 1;
        }
        return fraction < -0.5f && whole != Integer.MIN_VALUE ? whole - 1 : whole;
    }

    public static int abs(int x) {
        return x < 0 ? -x : x;
    }

    public static int min(int x, int y) {
        return x < y ? x : y;
    }

    public static int max(int x, int y) {
        return x > y ? x : y;
    }

    public static int absExact(int x) {
        if (x == Integer.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        }
        return abs(x);
    }

    public static int floorDiv(int x, int y) {
        int quotient = x / y;
        return (x ^ y) < 0 && x % y != 0 ? quotient - 1 : quotient;
    }

    public static int floorMod(int x, int y) {
        int remainder = x % y;
        return (remainder ^ y) < 0 && remainder != 0 ? remainder + y : remainder;
    }

    public static int ceilDiv(int x, int y) {
        int quotient = x / y;
        return (x ^ y) >= 0 && x % y != 0 ? quotient + 1 : quotient;
    }

    public static int ceilMod(int x, int y) {
        return x - ceilDiv(x, y) * y;
    }

    public static int incrementExact(int x) {
        return addExact(x, 1);
    }

    public static int decrementExact(int x) {
        return subtractExact(x, 1);
    }

    public static int negateExact(int x) {
        return subtractExact(0, x);
    }

    public static long abs(long x) {
        return x < 0 ? -x : x;
    }

    public static long min(long x, long y) {
        return x < y ? x : y;
    }

    public static long max(long x, long y) {
        return x > y ? x : y;
    }

    public static long absExact(long x) {
        if (x == Long.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        }
        return abs(x);
    }

    public static long floorDiv(long x, long y) {
        long quotient = x / y;
        return (x ^ y) < 0 && x % y != 0 ? quotient - 1 : quotient;
    }

    public static long floorMod(long x, long y) {
        long remainder = x % y;
        return (remainder ^ y) < 0 && remainder != 0 ? remainder + y : remainder;
    }

    public static long ceilDiv(long x, long y) {
        long quotient = x / y;
        return (x ^ y) >= 0 && x % y != 0 ? quotient + 1 : quotient;
    }

    public static long ceilMod(long x, long y) {
        return x - ceilDiv(x, y) * y;
    }

    public static long incrementExact(long x) {
        return addExact(x, 1);
    }

    public static long decrementExact(long x) {
        return subtractExact(x, 1);
    }

    public static long negateExact(long x) {
        return subtractExact(0, x);
    }

    public static long floorDiv(long x, int y) {
        return floorDiv(x, (long) y);
    }

    public static int floorMod(long x, int y) {
        return (int) floorMod(x, (long) y);
    }

    public static long ceilDiv(long x, int y) {
        return ceilDiv(x, (long) y);
    }

    public static int ceilMod(long x, int y) {
        return (int) ceilMod(x, (long) y);
    }

    public static int addExact(int x, int y) {
        return toIntExact((long) x + y);
    }

    public static int subtractExact(int x, int y) {
        return toIntExact((long) x - y);
    }

    public static int multiplyExact(int x, int y) {
        return toIntExact((long) x * y);
    }

    public static int toIntExact(long x) {
        int narrow = (int) x;
        if (narrow != x) {
            throw new ArithmeticException("integer overflow");
        }
        return narrow;
    }

    public static long addExact(long x, long y) {
        long sum = x + y;
        if (y < 0 ? sum > x : sum < x) {
            throw longOverflow();
        }
        return sum;
    }

    public static long subtractExact(long x, long y) {
        long difference = x - y;
        if (y < 0 ? difference < x : difference > x) {
            throw longOverflow();
        }
        return difference;
    }

    public static long multiplyExact(long x, long y) {
        long product = x * y;
        if (multiplyHigh(x, y) != product >> 63) {
            throw longOverflow();
        }
        return product;
    }

    private static ArithmeticException longOverflow() {
        return new ArithmeticException("long overflow");
    }

    public static long multiplyExact(long x, int y) {
        return multiplyExact(x, (long) y);
    }

    public static int divideExact(int x, int y) {
        return y == -1 ? negateExact(x) : x / y;
    }

    public static int floorDivExact(int x, int y) {
        return y == -1 ? negateExact(x) : floorDiv(x, y);
    }

    public static int ceilDivExact(int x, int y) {
        return y == -1 ? negateExact(x) : ceilDiv(x, y);
    }

    public static long divideExact(long x, long y) {
        return y == -1 ? negateExact(x) : x / y;
    }

    public static long floorDivExact(long x, long y) {
        return y == -1 ? negateExact(x) : floorDiv(x, y);
    }

    public static long ceilDivExact(long x, long y) {
        return y == -1 ? negateExact(x) : ceilDiv(x, y);
    }

    public static int unsignedMultiplyExact(int x, int y) {
        long product = Integer.toUnsignedLong(x) * Integer.toUnsignedLong(y);
        if (product >>> 32 != 0) {
            throw new ArithmeticException("unsigned integer overflow");
        }
        return (int) product;
    }

    public static long unsignedMultiplyExact(long x, int y) {
        return unsignedMultiplyExact(x, Integer.toUnsignedLong(y));
    }

    public static long unsignedMultiplyExact(long x, long y) {
        if (unsignedMultiplyHigh(x, y) != 0) {
            throw new ArithmeticException("unsigned long overflow");
        }
        return x * y;
    }

    public static int powExact(int x, int n) {
        int power = 1;
        for (int bit = topBitOf(n); bit != 0; bit >>= 1) {
            power = multiplyExact(multiplyExact(power, power), (n & bit) != 0 ? x : 1);
        }
        return power;
    }

    public static int unsignedPowExact(int x, int n) {
        int power = 1;
        for (int bit = topBitOf(n); bit != 0; bit >>= 1) {
            power = unsignedMultiplyExact(unsignedMultiplyExact(power, power), (n & bit) != 0 ? x : 1);
        }
        return power;
    }

    public static long powExact(long x, int n) {
        long power = 1;
        for (int bit = topBitOf(n); bit != 0; bit >>= 1) {
            power = multiplyExact(multiplyExact(power, power), (n & bit) != 0 ? x : 1);
        }
        return power;
    }

    public static long unsignedPowExact(long x, int n) {
        long power = 1;
        for (int bit = topBitOf(n); bit != 0; bit >>= 1) {
            power = unsignedMultiplyExact(unsignedMultiplyExact(power, power), (n & bit) != 0 ? x : 1);
        }
        return power;
    }

    private static int topBitOf(int exponent) {
        if (exponent < 0) {
            throw new ArithmeticException("negative exponent");
        }
        return Integer.highestOneBit(exponent);
    }

    public static long multiplyFull(int x, int y) {
        return (long) x * y;
    }

    public static native long multiplyHigh(long x, long y);

    public static long unsignedMultiplyHigh(long x, long y) {
        return multiplyHigh(x, y) + (x < 0 ? y : 0) + (y < 0 ? x : 0);
    }

    public static int clamp(long x, int min, int max) {
        return (int) clamp(x, (long) min, (long) max);
    }

    public static long clamp(long x, long min, long max) {
        if (min > max) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return x < min ? min : x > max ? max : x;
    }

    public static double abs(double x) {
        // Subtracting from zero, unlike negation, gives positive zero for both zeros.
        return x > 0 ? x : 0 - x;
    }

    public static double min(double x, double y) {
        if (x < y) {
            return x;
        }
        // Negative zero wins a tie, and a sum passes NaN on.
        if (x == y) {
            return Double.longBitsToDouble(Double.doubleToRawLongBits(x) | Double.doubleToRawLongBits(y));
        }
        return x > y ? y : x + y;
    }

    public static double max(double x, double y) {
        return x > y ? x : x < y ? y : -min(-x, -y);
    }

    public static double clamp(double x, double min, double max) {
        if (min != min || max != max) {
            throw new IllegalArgumentException(min != min ? "min is NaN" : "max is NaN");
        }
        if (Double.compare(min, max) > 0) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return max(min, min(x, max));
    }

    public static double signum(double x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static double copySign(double magnitude, double sign) {
        return (Double.doubleToRawLongBits(magnitude) ^ Double.doubleToRawLongBits(sign)) < 0 ? -magnitude : magnitude;
    }

    public static int getExponent(double x) {
        return ((int) (Double.doubleToRawLongBits(x) >> Double.PRECISION - 1) & 0x7FF) - Double.MAX_EXPONENT;
    }

    public static double ulp(double x) {
        if (!Double.isFinite(x)) {
            return abs(x);
        }
        return scalb(1.0, max(getExponent(x), Double.MIN_EXPONENT) - (Double.PRECISION - 1));
    }

    public static double nextUp(double x) {
        if (x == 0) {
            return Double.MIN_VALUE;
        }
        return x < Double.POSITIVE_INFINITY ? Double.longBitsToDouble(Double.doubleToRawLongBits(x) + (x > 0 ? 1 : -1)) : x;
    }

    public static double nextDown(double x) {
        return -nextUp(-x);
    }

    public static double nextAfter(double x, double direction) {
        if (x == direction) {
            return direction;
        }
        return x < direction ? nextUp(x) : x > direction ? nextDown(x) : Double.NaN;
    }

    public static float abs(float x) {
        // Subtracting from zero, unlike negation, gives positive zero for both zeros.
        return x > 0 ? x : 0 - x;
    }

    public static float min(float x, float y) {
        if (x < y) {
            return x;
        }
        // Negative zero wins a tie, and a sum passes NaN on.
        if (x == y) {
            return Float.intBitsToFloat(Float.floatToRawIntBits(x) | Float.floatToRawIntBits(y));
        }
        return x > y ? y : x + y;
    }

    public static float max(float x, float y) {
        return x > y ? x : x < y ? y : -min(-x, -y);
    }

    public static float clamp(float x, float min, float max) {
        if (min != min || max != max) {
            throw new IllegalArgumentException(min != min ? "min is NaN" : "max is NaN");
        }
        if (Float.compare(min, max) > 0) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return max(min, min(x, max));
    }

    public static float signum(float x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static float copySign(float magnitude, float sign) {
        return (Float.floatToRawIntBits(magnitude) ^ Float.floatToRawIntBits(sign)) < 0 ? -magnitude : magnitude;
    }

    public static int getExponent(float x) {
        return ((Float.floatToRawIntBits(x) >> Float.PRECISION - 1) & 0xFF) - Float.MAX_EXPONENT;
    }

    public static float ulp(float x) {
        if (!Float.isFinite(x)) {
            return abs(x);
        }
        return scalb(1.0f, max(getExponent(x), Float.MIN_EXPONENT) - (Float.PRECISION - 1));
    }

    public static float nextUp(float x) {
        if (x == 0) {
            return Float.MIN_VALUE;
        }
        return x < Float.POSITIVE_INFINITY ? Float.intBitsToFloat(Float.floatToRawIntBits(x) + (x > 0 ? 1 : -1)) : x;
    }

    public static float nextDown(float x) {
        return -nextUp(-x);
    }

    public static float nextAfter(float x, double direction) {
        if (x == direction) {
            return (float) direction;
        }
        return x < direction ? nextUp(x) : x > direction ? nextDown(x) : Float.NaN;
    }
}
