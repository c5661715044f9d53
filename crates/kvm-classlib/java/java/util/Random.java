package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The 48-bit linear congruential generator of the specification: a seed gives the same numbers on every VM. */
public class Random implements Serializable {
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

    private static long freshSeed() {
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

    public int nextInt(int origin, int bound) {
        checkOrder(origin < bound);
        int size = bound - origin;
        int bits = nextInt();
        if ((size & size - 1) == 0) {
            return (bits & size - 1) + origin;
        }
        while (size > 0 ? (bits >>> 1) - (bits >>> 1) % size + (size - 1) < 0 : bits < origin || bits >= bound) {
            bits = nextInt();
        }
        return size > 0 ? (bits >>> 1) % size + origin : bits;
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public long nextLong(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        checkOrder(origin < bound);
        long size = bound - origin;
        long bits = nextLong();
        if ((size & size - 1) == 0) {
            return (bits & size - 1) + origin;
        }
        while (size > 0 ? (bits >>> 1) - (bits >>> 1) % size + (size - 1) < 0 : bits < origin || bits >= bound) {
            bits = nextLong();
        }
        return size > 0 ? (bits >>> 1) % size + origin : bits;
    }

    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    public float nextFloat(float bound) {
        if (!(bound > 0 && bound < Float.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        checkOrder(origin, bound);
        float size = bound - origin;
        float value = size < Float.POSITIVE_INFINITY ? nextFloat() * size + origin
                : (nextFloat() * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    public double nextDouble(double bound) {
        if (!(bound > 0 && bound < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        checkOrder(origin, bound);
        double size = bound - origin;
        double value = size < Double.POSITIVE_INFINITY ? nextDouble() * size + origin
                : (nextDouble() * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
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

    public IntStream ints() {
        return ints(Long.MAX_VALUE);
    }

    public IntStream ints(long count) {
        return counter(count).mapToInt(unused -> nextInt());
    }

    public IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    public IntStream ints(long count, int origin, int bound) {
        LongStream counter = counter(count);
        checkOrder(origin < bound);
        return counter.mapToInt(unused -> nextInt(origin, bound));
    }

    public LongStream longs() {
        return longs(Long.MAX_VALUE);
    }

    public LongStream longs(long count) {
        return counter(count).map(unused -> nextLong());
    }

    public LongStream longs(long origin, long bound) {
        return longs(Long.MAX_VALUE, origin, bound);
    }

    public LongStream longs(long count, long origin, long bound) {
        LongStream counter = counter(count);
        checkOrder(origin < bound);
        return counter.map(unused -> nextLong(origin, bound));
    }

    public DoubleStream doubles() {
        return doubles(Long.MAX_VALUE);
    }

    public DoubleStream doubles(long count) {
        return counter(count).mapToDouble(unused -> nextDouble());
    }

    public DoubleStream doubles(double origin, double bound) {
        return doubles(Long.MAX_VALUE, origin, bound);
    }

    public DoubleStream doubles(long count, double origin, double bound) {
        LongStream counter = counter(count);
        checkOrder(origin, bound);
        return counter.mapToDouble(unused -> nextDouble(origin, bound));
    }

    private static LongStream counter(long count) {
        if (count < 0) {
            throw new IllegalArgumentException("size must be non-negative");
        }
        return LongStream.range(0, count);
    }

    private static void checkOrder(double origin, double bound) {
        checkOrder(Double.NEGATIVE_INFINITY < origin && origin < bound && bound < Double.POSITIVE_INFINITY);
    }

    private static void checkOrder(boolean ordered) {
        if (!ordered) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }
}
