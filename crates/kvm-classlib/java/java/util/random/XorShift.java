package java.util.random;

import java.kvm.Mixers;
import java.util.Arrays;

/** Blackman and Vigna's linear engines: xoroshiro128, xoshiro256 or xoroshiro1024, by the number of words. */
final class XorShift {
    final long[] words;
    /** In the longest, the word that was written last. */
    private int last = 15;

    /** Takes over the array. A state of zeros would stay so, and is replaced with one that is made from the seed. */
    XorShift(long[] words, long seed) {
        this.words = words;
        if (Arrays.equals(words, new long[words.length])) {
            Arrays.setAll(words, i -> Mixers.stafford(seed + (i + 1) * Mixers.GOLDEN));
        }
    }

    static long[] wordsOf(long seed, int count) {
        long[] words = new long[count];
        Arrays.setAll(words, i -> Mixers.stafford(seed + i * Mixers.GOLDEN));
        return words;
    }

    /** Steps, and gives the word that was first. */
    long next() {
        long[] x = words;
        long first = x[0];
        if (x.length == 2) {
            step(24, 16, 37);
        } else if (x.length == 4) {
            long shifted = x[1] << 17;
            x[2] ^= first;
            x[3] ^= x[1];
            x[1] ^= x[2];
            x[0] ^= x[3];
            x[2] ^= shifted;
            x[3] = Long.rotateLeft(x[3], 45);
        } else {
            int previous = last;
            first = x[last = last + 1 & 15];
            long mixed = x[previous] ^ first;
            x[previous] = Long.rotateLeft(first, 25) ^ mixed ^ mixed << 27;
            x[last] = Long.rotateLeft(mixed, 36);
        }
        return first;
    }

    /** A step of xoroshiro128 with these constants. */
    void step(int a, int b, int c) {
        long[] x = words;
        long mixed = x[0] ^ x[1];
        x[0] = Long.rotateLeft(x[0], a) ^ mixed ^ mixed << b;
        x[1] = Long.rotateLeft(mixed, c);
    }
}
