package java.util.random;

import java.kvm.Mixers;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Describes one of the algorithms that Java SE names, and makes its generators. */
public final class RandomGeneratorFactory<T extends RandomGenerator> {
    private final String name;
    private final String group;
    private final Class<?> type;
    private final int stateBits;
    private final int equidistribution;
    /** The period is that of a linear engine of so many bits, if any, times that of a counter of so many. */
    private final int linearBits;
    private final int counterBits;
    private final LongFunction<RandomGenerator> fromNumber;
    private final Function<byte[], RandomGenerator> fromBytes;

    private RandomGeneratorFactory(String name, String group, Class<?> type, int stateBits, int equidistribution,
            int linearBits, int counterBits, LongFunction<RandomGenerator> fromNumber,
            Function<byte[], RandomGenerator> fromBytes) {
        this.name = name;
        this.group = group;
        this.type = type;
        this.stateBits = stateBits;
        this.equidistribution = equidistribution;
        this.linearBits = linearBits;
        this.counterBits = counterBits;
        this.fromNumber = fromNumber;
        this.fromBytes = fromBytes;
    }

    public static Stream<RandomGeneratorFactory<RandomGenerator>> all() {
        return Stream.of(
                new RandomGeneratorFactory<>("Random", "Legacy", Random.class, 48, 0, 0, 48, Random::new, null),
                new RandomGeneratorFactory<>("SplittableRandom", "Legacy", SplittableRandom.class, 64, 1, 0, 64,
                        SplittableRandom::new, null),
                new RandomGeneratorFactory<>("SecureRandom", "Legacy", SecureRandom.class, Integer.MAX_VALUE,
                        Integer.MAX_VALUE, 0, 0, null,
                        seed -> seed.length == 0 ? new SecureRandom() : new SecureRandom(seed)),
                getDefault(),
                lxm(64, 128, "Mix"), lxm(64, 128, "StarStar"), lxm(64, 256, "Mix"), lxm(64, 1024, "Mix"),
                lxm(128, 128, "Mix"), lxm(128, 256, "Mix"), lxm(128, 1024, "Mix"),
                plusPlus("Xoroshiro", 128), plusPlus("Xoshiro", 256));
    }

    private static RandomGeneratorFactory<RandomGenerator> lxm(int counterBits, int linearBits, String scrambler) {
        int width = counterBits / 64;
        int count = 2 * width + linearBits / 64;
        boolean isStarStar = scrambler.equals("StarStar");
        return new RandomGeneratorFactory<>("L" + counterBits + "X" + linearBits + scrambler + "Random", "LXM",
                Lxm.class, counterBits + linearBits, width == 1 ? linearBits / 64 : 1, linearBits, counterBits,
                seed -> new Lxm(width, isStarStar, Lxm.wordsOf(seed, width, count)),
                seed -> new Lxm(width, isStarStar, wordsOf(seed, count, 8)));
    }

    private static RandomGeneratorFactory<RandomGenerator> plusPlus(String group, int bits) {
        return new RandomGeneratorFactory<>(group + bits + "PlusPlus", group, PlusPlus.class, bits, bits / 64 - 1,
                bits, 0, seed -> new PlusPlus(XorShift.wordsOf(seed ^ Mixers.SILVER, bits / 64)),
                seed -> new PlusPlus(wordsOf(seed, bits / 64, 8)));
    }

    private static RandomGenerator narrow(byte[] seed) {
        long[] words = wordsOf(seed, 4, 4);
        return new Lxm.Narrow((int) words[0], (int) words[1], (int) words[2], (int) words[3]);
    }

    /**
     * Words of {@code size} bytes each, the highest first. Those that the seed is too short for come from the first.
     */
    private static long[] wordsOf(byte[] seed, int count, int size) {
        long[] words = new long[count];
        int used = Math.min(seed.length, count * size);
        for (int i = 0; i < used; i++) {
            words[i / size] = words[i / size] << 8 | seed[i] & 0xFF;
        }
        long filler = words[0];
        for (int i = (used + size - 1) / size; i < count; i++) {
            filler += size == 8 ? Mixers.SILVER : Mixers.SILVER >>> 32;
            words[i] = size == 8 ? Mixers.murmur(filler) : Mixers.murmur((int) filler);
        }
        return words;
    }

    @SuppressWarnings("unchecked")
    public static <T extends RandomGenerator> RandomGeneratorFactory<T> of(String name) {
        Objects.requireNonNull(name);
        return (RandomGeneratorFactory<T>) all().filter(factory -> factory.name.equals(name)).findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "No implementation of the random number generator algorithm \"" + name + "\" is available"));
    }

    static <T extends RandomGenerator> T create(String name, Class<T> kind) {
        RandomGeneratorFactory<T> factory = of(name);
        if (!factory.is(kind)) {
            throw new IllegalArgumentException("The random number generator algorithm \"" + name
                    + "\" is not implemented with the interface \"" + kind.getSimpleName() + "\"");
        }
        return factory.create();
    }

    public static RandomGeneratorFactory<RandomGenerator> getDefault() {
        return new RandomGeneratorFactory<>("L32X64MixRandom", "LXM", Lxm.Narrow.class, 96, 1, 64, 32, Lxm.Narrow::of,
                RandomGeneratorFactory::narrow);
    }

    private boolean is(Class<?> kind) {
        return kind.isAssignableFrom(type);
    }

    public String name() {
        return name;
    }

    public String group() {
        return group;
    }

    public int stateBits() {
        return stateBits;
    }

    public int equidistribution() {
        return equidistribution;
    }

    public boolean isStatistical() {
        return !isStochastic();
    }

    public boolean isStochastic() {
        return fromNumber == null;
    }

    public boolean isHardware() {
        return false;
    }

    public boolean isArbitrarilyJumpable() {
        return is(RandomGenerator.ArbitrarilyJumpableGenerator.class);
    }

    public boolean isJumpable() {
        return is(RandomGenerator.JumpableGenerator.class);
    }

    public boolean isLeapable() {
        return is(RandomGenerator.LeapableGenerator.class);
    }

    public boolean isSplittable() {
        return is(RandomGenerator.SplittableGenerator.class);
    }

    public boolean isStreamable() {
        return is(RandomGenerator.StreamableGenerator.class);
    }

    public boolean isDeprecated() {
        return false;
    }

    /** Zero if there is none. */
    public BigInteger period() {
        BigInteger linear = BigInteger.ONE.shiftLeft(Math.max(linearBits, 1)).subtract(BigInteger.ONE);
        return isStochastic() ? BigInteger.ZERO : linear.shiftLeft(counterBits);
    }

    public T create() {
        return isStochastic() ? create(new byte[0]) : create(new SplittableRandom().nextLong());
    }

    @SuppressWarnings("unchecked")
    public T create(long seed) {
        if (fromNumber == null) {
            throw new UnsupportedOperationException("Random algorithm " + name + " does not support a long seed");
        }
        return (T) fromNumber.apply(seed);
    }

    @SuppressWarnings("unchecked")
    public T create(byte[] seed) {
        Objects.requireNonNull(seed, "seed must not be null");
        if (fromBytes == null) {
            throw new UnsupportedOperationException("Random algorithm " + name + " does not support a byte[] seed");
        }
        return (T) fromBytes.apply(seed);
    }
}
