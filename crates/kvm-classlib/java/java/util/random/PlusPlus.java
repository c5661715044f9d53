package java.util.random;

/** Blackman and Vigna's xoroshiro128++ and xoshiro256++. */
final class PlusPlus implements RandomGenerator.LeapableGenerator {
    private final XorShift engine;

    PlusPlus(long[] words) {
        engine = new XorShift(words, 0);
    }

    private boolean isShort() {
        return engine.words.length == 2;
    }

    public long nextLong() {
        long[] x = engine.words;
        if (!isShort()) {
            return Long.rotateLeft(x[0] + x[3], 23) + engine.next();
        }
        long result = Long.rotateLeft(x[0] + x[1], 17) + x[0];
        engine.step(49, 21, 28);
        return result;
    }

    public PlusPlus copy() {
        return new PlusPlus(engine.words.clone());
    }

    public double jumpDistance() {
        return isShort() ? 0x1p64 : 0x1p128;
    }

    public double leapDistance() {
        return isShort() ? 0x1p96 : 0x1p192;
    }

    public void jump() {
        if (isShort()) {
            skip(0x2BD7A6A6E99C2DDCL, 0x0992CCAF6A6FCA05L);
        } else {
            skip(0x180EC6D33CFD0ABAL, 0xD5A61266F0C9392CL, 0xA9582618E03FC9AAL, 0x39ABDC4529B1661CL);
        }
    }

    public void leap() {
        if (isShort()) {
            skip(0x360FD5F2CF8D5D99L, 0x9C6E6877736C46E3L);
        } else {
            skip(0x76E15D3EFEFDCBBFL, 0xC5004E441C522FB3L, 0x77710069854EE241L, 0x39109BB02ACBE635L);
        }
    }

    /** The distant state is the sum of those near ones that the polynomial picks. */
    private void skip(long... polynomial) {
        long[] sum = new long[polynomial.length];
        for (int bit = 0; bit < 64 * sum.length; bit++) {
            for (int i = 0; (polynomial[bit / 64] >> bit & 1) != 0 && i < sum.length; i++) {
                sum[i] ^= engine.words[i];
            }
            nextLong();
        }
        System.arraycopy(sum, 0, engine.words, 0, sum.length);
    }
}
