package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;

/** The 48-bit linear congruential generator of the specification: a seed gives the same numbers on every VM. */
public class Random implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    /** Keeps apart the generators that are made within one tick of the clock. */
    private static long instances;

    private long state;
    private double spareGaussian;
    private boolean hasSpareGaussian;

    public Random() {
        this(freshSeed());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    static long freshSeed() {
        long seed = (System.currentTimeMillis() * MULTIPLIER ^ System.nanoTime()) + ++instances * 0x9E3779B97F4A7C15L;
        seed = (seed ^ seed >>> 30) * 0xBF58476D1CE4E5B9L;
        return seed ^ seed >>> 27;
    }

    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        hasSpareGaussian = false;
    }

    /** Atomic without a lock. */
    protected int next(int bits) {
        // No thread switch.
        long next = state * MULTIPLIER + 0xB & MASK;
        state = next;
        return (int) (next >>> 48 - bits);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public void nextBytes(byte[] bytes) {
        int bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = (i & 3) == 0 ? nextInt() : bits >> 8;
            bytes[i] = (byte) bits;
        }
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        int bits = next(31);
        if ((bound & bound - 1) == 0) {
            return (int) ((long) bound * bits >> 31);
        }
        int value;
        // Rejects the last, incomplete run of remainders.
        while (bits - (value = bits % bound) + (bound - 1) < 0) {
            bits = next(31);
        }
        return value;
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    /** Marsaglia's polar method, which makes two values at a time. */
    public synchronized double nextGaussian() {
        hasSpareGaussian = !hasSpareGaussian;
        if (!hasSpareGaussian) {
            return spareGaussian;
        }
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square < 1 && square != 0) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
    }

    public static Random from(RandomGenerator generator) {
        return generator instanceof Random ? (Random) generator : new RandomAdapter(Objects.requireNonNull(generator));
    }
}
