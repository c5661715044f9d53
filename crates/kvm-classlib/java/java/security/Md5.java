package java.security;

import java.nio.ByteOrder;

/** MD5, as RFC 1321 defines it. */
final class Md5 extends MessageDigest implements Cloneable {
    private static final int STEPS = 64;
    private static final int[] ROTATIONS = {7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
    private static final int[] SINES = new int[STEPS];

    static {
        for (int step = 0; step < STEPS; step++) {
            SINES[step] = (int) (long) (Math.abs(Math.sin(step + 1)) * 0x1p32);
        }
    }

    Md5(String name) {
        super(name, ByteOrder.LITTLE_ENDIAN, new int[] {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476});
    }

    @Override
    int[] mix(int[] start, int[] words) {
        int a = start[0], b = start[1], c = start[2], d = start[3];
        for (int step = 0; step < STEPS; step++) {
            int sum = a + SINES[step] + (step < 16 ? (b & c | ~b & d) + words[step]
                    : step < 32 ? (b & d | c & ~d) + words[5 * step + 1 & 15]
                    : step < 48 ? (b ^ c ^ d) + words[3 * step + 5 & 15]
                    : (c ^ (b | ~d)) + words[7 * step & 15]);
            a = d;
            d = c;
            c = b;
            b += Integer.rotateLeft(sum, ROTATIONS[step / 16 * 4 + step % 4]);
        }
        return new int[] {a, b, c, d};
    }
}
