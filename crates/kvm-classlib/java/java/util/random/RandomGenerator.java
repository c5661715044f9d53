package java.util.random;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A source of random values, all of which can be made from {@link #nextLong()}. */
public interface RandomGenerator {
    static RandomGenerator of(String name) {
        return RandomGeneratorFactory.create(name, RandomGenerator.class);
    }

    static RandomGenerator getDefault() {
        return RandomGeneratorFactory.getDefault().create();
    }

    default boolean isDeprecated() {
        return false;
    }

    default boolean nextBoolean() {
        return nextInt() < 0;
    }

    default void nextBytes(byte[] bytes) {
        long bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = (i & 7) == 0 ? nextLong() : bits >>> 8;
            bytes[i] = (byte) bits;
        }
    }

    default int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    default int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return Draws.between(this, 0, bound);
    }

    default int nextInt(int origin, int bound) {
        Draws.checkOrder(origin < bound);
        return Draws.between(this, origin, bound);
    }

    long nextLong();

    default long nextLong(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return Draws.between(this, 0, bound);
    }

    default long nextLong(long origin, long bound) {
        Draws.checkOrder(origin < bound);
        return Draws.between(this, origin, bound);
    }

    default float nextFloat() {
        return (nextInt() >>> 8) * 0x1p-24f;
    }

    default float nextFloat(float bound) {
        if (!(bound > 0 && bound < Float.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
        return Draws.between(this, 0, bound);
    }

    default float nextFloat(float origin, float bound) {
        Draws.checkOrder(origin, bound);
        return Draws.between(this, origin, bound);
    }

    default double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    default double nextDouble(double bound) {
        if (!(bound > 0 && bound < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
        return Draws.between(this, 0, bound);
    }

    default double nextDouble(double origin, double bound) {
        Draws.checkOrder(origin, bound);
        return Draws.between(this, origin, bound);
    }

    /** Marsaglia's polar method. */
    default double nextGaussian() {
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square < 1 && square != 0) {
                return x * Math.sqrt(-2 * Math.log(square) / square);
            }
        }
    }

    default double nextGaussian(double mean, double deviation) {
        if (deviation < 0) {
            throw new IllegalArgumentException("standard deviation must be non-negative");
        }
        return mean + deviation * nextGaussian();
    }

    default double nextExponential() {
        return 0 - Math.log(1 - nextDouble());
    }

    default IntStream ints() {
        return ints(Long.MAX_VALUE);
    }

    default IntStream ints(long count) {
        return Draws.counter(count).mapToInt(unused -> nextInt());
    }

    default IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    default IntStream ints(long count, int origin, int bound) {
        LongStream counter = Draws.counter(count);
        Draws.checkOrder(origin < bound);
        return counter.mapToInt(unused -> nextInt(origin, bound));
    }

    default LongStream longs() {
        return longs(Long.MAX_VALUE);
    }

    default LongStream longs(long count) {
        return Draws.counter(count).map(unused -> nextLong());
    }

    default LongStream longs(long origin, long bound) {
        return longs(Long.MAX_VALUE, origin, bound);
    }

    default LongStream longs(long count, long origin, long bound) {
        LongStream counter = Draws.counter(count);
        Draws.checkOrder(origin < bound);
        return counter.map(unused -> nextLong(origin, bound));
    }

    default DoubleStream doubles() {
        return doubles(Long.MAX_VALUE);
    }

    default DoubleStream doubles(long count) {
        return Draws.counter(count).mapToDouble(unused -> nextDouble());
    }

    default DoubleStream doubles(double origin, double bound) {
        return doubles(Long.MAX_VALUE, origin, bound);
    }

    default DoubleStream doubles(long count, double origin, double bound) {
        LongStream counter = Draws.counter(count);
        Draws.checkOrder(origin, bound);
        return counter.mapToDouble(unused -> nextDouble(origin, bound));
    }

    default DoubleStream equiDoubles(double left, double right, boolean includesLeft, boolean includesRight) {
        return Draws.evenlySpaced(this, left, right, includesLeft, includesRight);
    }

    /** Can make others that are independent of it. */
    interface StreamableGenerator extends RandomGenerator {
        static StreamableGenerator of(String name) {
            return RandomGeneratorFactory.create(name, StreamableGenerator.class);
        }

        Stream<RandomGenerator> rngs();

        default Stream<RandomGenerator> rngs(long count) {
            Draws.checkCount(count);
            return rngs().limit(count);
        }
    }

    /** Can be split in two. */
    interface SplittableGenerator extends StreamableGenerator {
        static SplittableGenerator of(String name) {
            return RandomGeneratorFactory.create(name, SplittableGenerator.class);
        }

        SplittableGenerator split();

        SplittableGenerator split(SplittableGenerator source);

        Stream<SplittableGenerator> splits(long count);

        Stream<SplittableGenerator> splits(SplittableGenerator source);

        Stream<SplittableGenerator> splits(long count, SplittableGenerator source);

        default Stream<SplittableGenerator> splits() {
            return splits(this);
        }

        default Stream<RandomGenerator> rngs() {
            return splits().map(generator -> generator);
        }

        default Stream<RandomGenerator> rngs(long count) {
            return splits(count).map(generator -> generator);
        }
    }

    /** Can skip far ahead in its sequence. */
    interface JumpableGenerator extends StreamableGenerator {
        static JumpableGenerator of(String name) {
            return RandomGeneratorFactory.create(name, JumpableGenerator.class);
        }

        JumpableGenerator copy();

        void jump();

        double jumpDistance();

        default Stream<RandomGenerator> jumps() {
            return Stream.generate(this::copyAndJump);
        }

        default Stream<RandomGenerator> jumps(long count) {
            Draws.checkCount(count);
            return jumps().limit(count);
        }

        default Stream<RandomGenerator> rngs() {
            return jumps();
        }

        default Stream<RandomGenerator> rngs(long count) {
            return jumps(count);
        }

        default RandomGenerator copyAndJump() {
            RandomGenerator before = copy();
            jump();
            return before;
        }
    }

    /** Can also skip so far that there is room for many jumps between. */
    interface LeapableGenerator extends JumpableGenerator {
        static LeapableGenerator of(String name) {
            return RandomGeneratorFactory.create(name, LeapableGenerator.class);
        }

        LeapableGenerator copy();

        void leap();

        double leapDistance();

        default Stream<JumpableGenerator> leaps() {
            return Stream.generate(this::copyAndLeap);
        }

        default Stream<JumpableGenerator> leaps(long count) {
            Draws.checkCount(count);
            return leaps().limit(count);
        }

        default JumpableGenerator copyAndLeap() {
            JumpableGenerator before = copy();
            leap();
            return before;
        }
    }

    /** Can skip any distance. */
    interface ArbitrarilyJumpableGenerator extends LeapableGenerator {
        static ArbitrarilyJumpableGenerator of(String name) {
            return RandomGeneratorFactory.create(name, ArbitrarilyJumpableGenerator.class);
        }

        ArbitrarilyJumpableGenerator copy();

        void jumpPowerOfTwo(int logDistance);

        void jump(double distance);

        default void jump() {
            jump(jumpDistance());
        }

        default void leap() {
            jump(leapDistance());
        }

        default Stream<ArbitrarilyJumpableGenerator> jumps(double distance) {
            return Stream.generate(() -> copyAndJump(distance));
        }

        default Stream<ArbitrarilyJumpableGenerator> jumps(long count, double distance) {
            Draws.checkCount(count);
            return jumps(distance).limit(count);
        }

        default ArbitrarilyJumpableGenerator copyAndJump(double distance) {
            ArbitrarilyJumpableGenerator before = copy();
            jump(distance);
            return before;
        }
    }
}
