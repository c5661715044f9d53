package java.math;

/**
 * Native arithmetic on {@link Magnitudes}. Each method gives null for work that would take too long, and always in a VM
 * without the feature {@code big-numbers}.
 */
final class Pieces {
    private Pieces() {}

    static native int[] add(int[] a, int[] b);

    static native int[] subtract(int[] a, int[] b);

    /** To the left, or to the right if the distance is negative. */
    static native int[] shift(int[] a, int distance);

    static native int[] multiply(int[] a, int[] b);

    /** Gives the quotient. The remainder goes in {@code rest}, which is as long as the divisor and all zeros. */
    static native int[] divide(int[] a, int[] b, int[] rest);

    static native int[] gcd(int[] a, int[] b);

    /** Also null if there is no inverse. */
    static native int[] modInverse(int[] a, int[] modulus);

    static native int[] modPow(int[] base, int[] exponent, int[] modulus);

    static native String print(int[] a, int radix);

    /** Also null unless each character is an ASCII digit in that radix. */
    static native int[] parse(String text, int start, int count, int radix);
}
