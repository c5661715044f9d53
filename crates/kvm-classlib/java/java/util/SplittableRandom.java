package java.util;

import java.kvm.Mixers;
import java.util.random.RandomGenerator;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** SplitMix, by Steele, Lea and Flood: a counter with an odd step, scrambled. */
public final class SplittableRandom implements RandomGenerator, SplittableGenerator {
    private final long step;
    private long seed;

    public SplittableRandom() {
        this(Random.freshSeed(), stepOf(Random.freshSeed()));
    }

    public SplittableRandom(long seed) {
        this(seed, Mixers.GOLDEN);
    }

    private SplittableRandom(long seed, long step) {
        this.seed = seed;
        this.step = step;
    }

    /** A good step has many places where one bit differs from the next. */
    private static long stepOf(long bits) {
        long step = Mixers.murmur(bits) | 1;
        return Long.bitCount(step ^ step >>> 1) < 24 ? step ^ 0xAAAAAAAAAAAAAAAAL : step;
    }

    public long nextLong() {
        return Mixers.stafford(seed += step);
    }

    /** The top half of Stafford's variant 4. */
    public int nextInt() {
        long z = seed += step;
        z = (z ^ z >>> 33) * 0x62A9D9ED799705F5L;
        return (int) ((z ^ z >>> 28) * 0xCB24D0A5C88C35B3L >>> 32);
    }

    public SplittableRandom split() {
        return new SplittableRandom(nextLong(), stepOf(seed += step));
    }

    public SplittableRandom split(SplittableGenerator source) {
        return new SplittableRandom(source.nextLong(), stepOf(source.nextLong()));
    }

    public Stream<SplittableGenerator> splits(long count) {
        return splits(count, this);
    }

    public Stream<SplittableGenerator> splits(SplittableGenerator source) {
        return splits(Long.MAX_VALUE, source);
    }

    public Stream<SplittableGenerator> splits(long count, SplittableGenerator source) {
        if (count < 0) {
            throw new IllegalArgumentException("size must be non-negative");
        }
        Objects.requireNonNull(source, "source");
        return LongStream.range(0, count).mapToObj(unused -> split(source));
    }
}
