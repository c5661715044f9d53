package java.lang;

/** Functions whose every bit is specified. Most are those of {@link Math}, which gives the same bits. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;
    public static final double TAU = Math.TAU;

    private StrictMath() {}

    public static double random() {
        return Math.random();
    }

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static double asin(double x) {
        return Math.asin(x);
    }

    public static double acos(double x) {
        return Math.acos(x);
    }

    public static double atan(double x) {
        return Math.atan(x);
    }

    public static double sinh(double x) {
        return Math.sinh(x);
    }

    public static double cosh(double x) {
        return Math.cosh(x);
    }

    public static double tanh(double x) {
        return Math.tanh(x);
    }

    public static native double exp(double x);

    public static double expm1(double x) {
        return Math.expm1(x);
    }

    public static native double log(double x);

    public static native double log10(double x);

    public static double log1p(double x) {
        return Math.log1p(x);
    }

    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    public static native double cbrt(double x);

    public static double ceil(double x) {
        return Math.ceil(x);
    }

    public static double floor(double x) {
        return Math.floor(x);
    }

    public static double rint(double x) {
        return Math.rint(x);
    }

    public static double atan2(double y, double x) {
        return Math.atan2(y, x);
    }

    public static double hypot(double x, double y) {
        return Math.hypot(x, y);
    }

    public static double pow(double base, double exponent) {
        return Math.pow(base, exponent);
    }

    public static double IEEEremainder(double dividend, double divisor) {
        return Math.IEEEremainder(dividend, divisor);
    }

    public static double fma(double a, double b, double c) {
        return Math.fma(a, b, c);
    }

    public static float fma(float a, float b, float c) {
        return Math.fma(a, b, c);
    }

    public static double scalb(double x, int exponent) {
        return Math.scalb(x, exponent);
    }

    public static float scalb(float x, int exponent) {
        return Math.scalb(x, exponent);
    }

    public static double toRadians(double degrees) {
        return Math.toRadians(degrees);
    }

    public static double toDegrees(double radians) {
        return Math.toDegrees(radians);
    }

    public static long round(double x) {
        return Math.round(x);
    }

    public static int round(float x) {
        return Math.round(x);
    }

    public static int abs(int x) {
        return Math.abs(x);
    }

    public static int min(int x, int y) {
        return Math.min(x, y);
    }

    public static int max(int x, int y) {
        return Math.max(x, y);
    }

    public static int absExact(int x) {
        return Math.absExact(x);
    }

    public static int floorDiv(int x, int y) {
        return Math.floorDiv(x, y);
    }

    public static int floorMod(int x, int y) {
        return Math.floorMod(x, y);
    }

    public static int ceilDiv(int x, int y) {
        return Math.ceilDiv(x, y);
    }

    public static int ceilMod(int x, int y) {
        return Math.ceilMod(x, y);
    }

    public static int incrementExact(int x) {
        return Math.incrementExact(x);
    }

    public static int decrementExact(int x) {
        return Math.decrementExact(x);
    }

    public static int negateExact(int x) {
        return Math.negateExact(x);
    }

    public static long abs(long x) {
        return Math.abs(x);
    }

    public static long min(long x, long y) {
        return Math.min(x, y);
    }

    public static long max(long x, long y) {
        return Math.max(x, y);
    }

    public static long absExact(long x) {
        return Math.absExact(x);
    }

    public static long floorDiv(long x, long y) {
        return Math.floorDiv(x, y);
    }

    public static long floorMod(long x, long y) {
        return Math.floorMod(x, y);
    }

    public static long ceilDiv(long x, long y) {
        return Math.ceilDiv(x, y);
    }

    public static long ceilMod(long x, long y) {
        return Math.ceilMod(x, y);
    }

    public static long incrementExact(long x) {
        return Math.incrementExact(x);
    }

    public static long decrementExact(long x) {
        return Math.decrementExact(x);
    }

    public static long negateExact(long x) {
        return Math.negateExact(x);
    }

    public static long floorDiv(long x, int y) {
        return Math.floorDiv(x, y);
    }

    public static int floorMod(long x, int y) {
        return Math.floorMod(x, y);
    }

    public static long ceilDiv(long x, int y) {
        return Math.ceilDiv(x, y);
    }

    public static int ceilMod(long x, int y) {
        return Math.ceilMod(x, y);
    }

    public static int addExact(int x, int y) {
        return Math.addExact(x, y);
    }

    public static int subtractExact(int x, int y) {
        return Math.subtractExact(x, y);
    }

    public static int multiplyExact(int x, int y) {
        return Math.multiplyExact(x, y);
    }

    public static int toIntExact(long x) {
        return Math.toIntExact(x);
    }

    public static long addExact(long x, long y) {
        return Math.addExact(x, y);
    }

    public static long subtractExact(long x, long y) {
        return Math.subtractExact(x, y);
    }

    public static long multiplyExact(long x, long y) {
        return Math.multiplyExact(x, y);
    }

    public static long multiplyExact(long x, int y) {
        return Math.multiplyExact(x, y);
    }

    public static int divideExact(int x, int y) {
        return Math.divideExact(x, y);
    }

    public static int floorDivExact(int x, int y) {
        return Math.floorDivExact(x, y);
    }

    public static int ceilDivExact(int x, int y) {
        return Math.ceilDivExact(x, y);
    }

    public static long divideExact(long x, long y) {
        return Math.divideExact(x, y);
    }

    public static long floorDivExact(long x, long y) {
        return Math.floorDivExact(x, y);
    }

    public static long ceilDivExact(long x, long y) {
        return Math.ceilDivExact(x, y);
    }

    public static int unsignedMultiplyExact(int x, int y) {
        return Math.unsignedMultiplyExact(x, y);
    }

    public static long unsignedMultiplyExact(long x, int y) {
        return Math.unsignedMultiplyExact(x, y);
    }

    public static long unsignedMultiplyExact(long x, long y) {
        return Math.unsignedMultiplyExact(x, y);
    }

    public static int powExact(int x, int n) {
        return Math.powExact(x, n);
    }

    public static int unsignedPowExact(int x, int n) {
        return Math.unsignedPowExact(x, n);
    }

    public static long powExact(long x, int n) {
        return Math.powExact(x, n);
    }

    public static long unsignedPowExact(long x, int n) {
        return Math.unsignedPowExact(x, n);
    }

    public static long multiplyFull(int x, int y) {
        return Math.multiplyFull(x, y);
    }

    public static long multiplyHigh(long x, long y) {
        return Math.multiplyHigh(x, y);
    }

    public static long unsignedMultiplyHigh(long x, long y) {
        return Math.unsignedMultiplyHigh(x, y);
    }

    public static int clamp(long x, int min, int max) {
        return Math.clamp(x, min, max);
    }

    public static long clamp(long x, long min, long max) {
        return Math.clamp(x, min, max);
    }

    public static double abs(double x) {
        return Math.abs(x);
    }

    public static double min(double x, double y) {
        return Math.min(x, y);
    }

    public static double max(double x, double y) {
        return Math.max(x, y);
    }

    public static double clamp(double x, double min, double max) {
        return Math.clamp(x, min, max);
    }

    public static double signum(double x) {
        return Math.signum(x);
    }

    public static double copySign(double magnitude, double sign) {
        return Math.copySign(magnitude, sign == sign ? sign : 1);
    }

    public static int getExponent(double x) {
        return Math.getExponent(x);
    }

    public static double ulp(double x) {
        return Math.ulp(x);
    }

    public static double nextUp(double x) {
        return Math.nextUp(x);
    }

    public static double nextDown(double x) {
        return Math.nextDown(x);
    }

    public static double nextAfter(double x, double direction) {
        return Math.nextAfter(x, direction);
    }

    public static float abs(float x) {
        return Math.abs(x);
    }

    public static float min(float x, float y) {
        return Math.min(x, y);
    }

    public static float max(float x, float y) {
        return Math.max(x, y);
    }

    public static float clamp(float x, float min, float max) {
        return Math.clamp(x, min, max);
    }

    public static float signum(float x) {
        return Math.signum(x);
    }

    public static float copySign(float magnitude, float sign) {
        return Math.copySign(magnitude, sign == sign ? sign : 1);
    }

    public static int getExponent(float x) {
        return Math.getExponent(x);
    }

    public static float ulp(float x) {
        return Math.ulp(x);
    }

    public static float nextUp(float x) {
        return Math.nextUp(x);
    }

    public static float nextDown(float x) {
        return Math.nextDown(x);
    }

    public static float nextAfter(float x, double direction) {
        return Math.nextAfter(x, direction);
    }
}
