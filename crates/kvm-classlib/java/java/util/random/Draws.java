package java.util.random;

import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** What the default methods of generators share. */
final class Draws {
    private Draws() {}

    static int between(RandomGenerator source, int origin, int bound) {
        int size = bound - origin;
        int bits = source.nextInt();
        if ((size & size - 1) == 0) {
            return (bits & size - 1) + origin;
        }
        while (size > 0 ? (bits >>> 1) - (bits >>> 1) % size + (size - 1) < 0 : bits < origin || bits >= bound) {
            bits = source.nextInt();
        }
        return size > 0 ? (bits >>> 1) % size + origin : bits;
    }

    static long between(RandomGenerator source, long origin, long bound) {
        long size = bound - origin;
        long bits = source.nextLong();
        if ((size & size - 1) == 0) {
            return (bits & size - 1) + origin;
        }
        while (size > 0 ? (bits >>> 1) - (bits >>> 1) % size + (size - 1) < 0 : bits < origin || bits >= bound) {
            bits = source.nextLong();
        }
        return size > 0 ? (bits >>> 1) % size + origin : bits;
    }

    static float between(RandomGenerator source, float origin, float bound) {
        float size = bound - origin;
        float value = size < Float.POSITIVE_INFINITY ? source.nextFloat() * size + origin
                : (source.nextFloat() * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
    }

    static double between(RandomGenerator source, double origin, double bound) {
        double size = bound - origin;
        double value = size < Double.POSITIVE_INFINITY ? source.nextDouble() * size + origin
                : (source.nextDouble() * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
    }

    static LongStream counter(long count) {
        checkCount(count);
        return LongStream.range(0, count);
    }

    static void checkCount(long count) {
        if (count < 0) {
            throw new IllegalArgumentException("size must be non-negative");
        }
    }

    static void checkOrder(double origin, double bound) {
        checkOrder(Double.NEGATIVE_INFINITY < origin && origin < bound && bound < Double.POSITIVE_INFINITY);
    }

    static void checkOrder(boolean ordered) {
        if (!ordered) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }

    /** The widest gap between doubles in the range decides the step, so that every multiple of it is a double. */
    static DoubleStream evenlySpaced(
            RandomGenerator generator, double left, double right, boolean hasLeft, boolean hasRight) {
        double low = hasLeft ? left : Math.nextUp(left);
        double high = hasRight ? right : Math.nextDown(right);
        if (!(Double.isFinite(left) && Double.isFinite(right) && low <= high)) {
            throw new IllegalArgumentException("the boundaries must be finite and the interval must not be empty");
        }
        double furthest = Math.max(Math.abs(left), Math.abs(right));
        double step = furthest - Math.nextDown(furthest);
        long first = (long) Math.ceil(low / step);
        long last = (long) Math.floor(high / step);
        // A quotient that is too small for a double has become zero.
        long origin = first * step < low ? first + 1 : first;
        long bound = last * step > high ? last : last + 1;
        return DoubleStream.generate(() -> generator.nextLong(origin, bound) * step);
    }
}
