package java.security;

import java.nio.ByteOrder;
import java.util.Arrays;

/** SHA-1, as FIPS 180-4 defines it. */
final class Sha1 extends MessageDigest implements Cloneable {
    private static final int STEPS = 80;

    Sha1(String name) {
        super(name, ByteOrder.BIG_ENDIAN, new int[] {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0});
    }

    @Override
    int[] mix(int[] start, int[] words) {
        int[] w = Arrays.copyOf(words, STEPS);
        for (int t = words.length; t < STEPS; t++) {
            w[t] = Integer.rotateLeft(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
        }
        int a = start[0], b = start[1], c = start[2], d = start[3], e = start[4];
        for (int t = 0; t < STEPS; t++) {
            int sum = Integer.rotateLeft(a, 5) + e + w[t] + (t < 20 ? (b & c | ~b & d) + 0x5A827999
                    : t < 40 ? (b ^ c ^ d) + 0x6ED9EBA1
                    : t < 60 ? (b & c | b & d | c & d) + 0x8F1BBCDC
                    : (b ^ c ^ d) + 0xCA62C1D6);
            e = d;
            d = c;
            c = Integer.rotateLeft(b, 30);
            b = a;
            a = sum;
        }
        return new int[] {a, b, c, d, e};
    }
}
