package java.util.random;

import java.kvm.Mixers;
import java.util.Arrays;

/** Steele and Vigna's generators that scramble the sum of a congruential one, of 64 or 128 bits, and a linear one. */
final class Lxm extends Splitting {
    private static final long MULTIPLIER = 0xD1342543DE82EF95L;
    /** The low word of the multiplier for 128 bits, whose high word is 1. */
    private static final long WIDE_MULTIPLIER = 0xD605BBB58C8ABBFDL;

    /** The words of the congruential state: 1 or 2. */
    private final int width;
    private final boolean isStarStar;
    private final XorShift engine;
    private final long addendHigh;
    private final long addend;
    private long high;
    private long low;

    /** @param words the addend, the congruential state, and the linear one */
    Lxm(int width, boolean isStarStar, long[] words) {
        this.width = width;
        this.isStarStar = isStarStar;
        addendHigh = words[0];
        addend = words[width - 1] | 1;
        high = words[width];
        low = words[2 * width - 1];
        engine = new XorShift(Arrays.copyOfRange(words, 2 * width, words.length), high);
    }

    static long[] wordsOf(long seed, int width, int count) {
        long[] words = new long[count];
        long start = seed ^ Mixers.SILVER;
        words[0] = Mixers.murmur(start);
        start += (width - 1) * Mixers.GOLDEN;
        words[width - 1] = Mixers.murmur(start);
        words[2 * width - 1] = 1;
        System.arraycopy(XorShift.wordsOf(start, count - 2 * width), 0, words, 2 * width, count - 2 * width);
        return words;
    }

    public long nextLong() {
        long sum = high + engine.next();
        if (width == 1) {
            high = MULTIPLIER * high + addend;
        } else {
            long product = WIDE_MULTIPLIER * low;
            high = WIDE_MULTIPLIER * high + Math.unsignedMultiplyHigh(WIDE_MULTIPLIER, low) + low + addendHigh;
            low = product + addend;
            high += Long.compareUnsigned(low, product) < 0 ? 1 : 0;
        }
        return isStarStar ? Long.rotateLeft(sum * 5, 7) * 9 : Mixers.lea(sum);
    }

    public SplittableGenerator split(SplittableGenerator source) {
        long[] words = new long[2 * width + engine.words.length];
        words[width - 1] = source.nextLong() << 1;
        for (int i = 0; i < words.length; i++) {
            words[i] = i == width - 1 ? words[i] : source.nextLong();
        }
        return new Lxm(width, isStarStar, words);
    }

    /** The one whose words have 32 bits. Its linear engine is xoroshiro64. */
    static final class Narrow extends Splitting {
        private static final int GOLDEN = (int) (Mixers.GOLDEN >>> 32);

        private final int addend;
        private int state;
        private int first;
        private int second;

        Narrow(int addend, int state, int first, int second) {
            boolean isZero = (first | second) == 0;
            this.addend = addend | 1;
            this.state = state;
            this.first = isZero ? Mixers.murmur(state + GOLDEN) : first;
            this.second = isZero ? Mixers.murmur(state + 2 * GOLDEN) : second;
        }

        static Narrow of(long seed) {
            long start = seed ^ Mixers.SILVER;
            return new Narrow(
                    Mixers.murmur((int) (start >>> 32)), 1, Mixers.lea((int) start), Mixers.lea((int) start + GOLDEN));
        }

        public int nextInt() {
            int result = Mixers.lea(state + first);
            state = 0xADB4A92D * state + addend;
            int mixed = first ^ second;
            first = Integer.rotateLeft(first, 26) ^ mixed ^ mixed << 9;
            second = Integer.rotateLeft(mixed, 13);
            return result;
        }

        public long nextLong() {
            return (long) nextInt() << 32 ^ nextInt();
        }

        public SplittableGenerator split(SplittableGenerator source) {
            return new Narrow((int) source.nextLong() << 1, source.nextInt(), source.nextInt(), source.nextInt());
        }
    }
}
