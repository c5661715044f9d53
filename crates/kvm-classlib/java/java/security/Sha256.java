package java.security;

import static java.lang.Integer.rotateRight;

import java.nio.ByteOrder;
import java.util.Arrays;

/** SHA-256, as FIPS 180-4 defines it. */
final class Sha256 extends MessageDigest implements Cloneable {
    private static final int STEPS = 64;
    private static final int[] SQUARE_ROOTS = rootsOfPrimes(8, 2);
    private static final int[] CUBE_ROOTS = rootsOfPrimes(STEPS, 3);

    Sha256(String name) {
        super(name, ByteOrder.BIG_ENDIAN, SQUARE_ROOTS);
    }

    /** The first 32 bits after the point. */
    private static int[] rootsOfPrimes(int count, int degree) {
        int[] fractions = new int[count];
        for (int found = 0, candidate = 2; found < count; candidate++) {
            int divisor = 2;
            while (candidate % divisor != 0) {
                divisor++;
            }
            if (divisor == candidate) {
                fractions[found++] = (int) (long) (Math.pow(candidate, 1.0 / degree) * 0x1p32);
            }
        }
        return fractions;
    }

    @Override
    int[] mix(int[] start, int[] words) {
        int[] w = Arrays.copyOf(words, STEPS);
        for (int t = words.length; t < STEPS; t++) {
            int far = w[t - 15];
            int near = w[t - 2];
            w[t] = w[t - 16] + (rotateRight(far, 7) ^ rotateRight(far, 18) ^ far >>> 3)
                    + w[t - 7] + (rotateRight(near, 17) ^ rotateRight(near, 19) ^ near >>> 10);
        }
        int a = start[0], b = start[1], c = start[2], d = start[3];
        int e = start[4], f = start[5], g = start[6], h = start[7];
        for (int t = 0; t < STEPS; t++) {
            int first = h + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25)) + (e & f | ~e & g)
                    + CUBE_ROOTS[t] + w[t];
            int second = (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + (a & b | a & c | b & c);
            h = g;
            g = f;
            f = e;
            e = d + first;
            d = c;
            c = b;
            b = a;
            a = first + second;
        }
        return new int[] {a, b, c, d, e, f, g, h};
    }
}
