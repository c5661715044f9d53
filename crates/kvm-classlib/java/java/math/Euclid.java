package java.math;

/**
 * Euclid's algorithm, in less than quadratic time. The steps that shrink the top bits of a pair shrink the whole pair
 * as much, so they are found on the top alone, and applied at once.
 */
final class Euclid {
    /** A long holds twice as many bits, and the factors that remove them. */
    private static final int BITS_IN_LONGS = 31;
    private static final int LEAST_GAIN = 8;

    private BigInteger larger;
    private BigInteger smaller;
    /**
     * The larger is {@code p} times the first number and {@code q} times the second. The smaller has {@code r} and
     * {@code s}.
     */
    private BigInteger p = BigInteger.ZERO;
    private BigInteger q = BigInteger.ZERO;
    private BigInteger r = BigInteger.ZERO;
    private BigInteger s = BigInteger.ZERO;

    private Euclid(BigInteger larger, BigInteger smaller) {
        this.larger = larger;
        this.smaller = smaller;
    }

    /** Neither is negative. */
    static BigInteger gcd(BigInteger a, BigInteger b) {
        return new Euclid(a.max(b), a.min(b)).reduce(0).larger;
    }

    /** The value is below the modulus. The result is right up to a multiple of that. */
    static BigInteger inverse(BigInteger value, BigInteger modulus) {
        Euclid pair = new Euclid(modulus, value);
        pair.s = BigInteger.ONE;
        if (!pair.reduce(0).larger.equals(BigInteger.ONE)) {
            throw new ArithmeticException("BigInteger not invertible.");
        }
        return pair.q;
    }

    /** Goes on until the smaller has at most so many bits. */
    private Euclid reduce(int bits) {
        while (smaller.bitLength() > bits) {
            int size = larger.bitLength();
            int gain = Math.min(size - bits, size <= 8 * BITS_IN_LONGS ? Math.min(size / 2, BITS_IN_LONGS) : size / 3);
            if (gain >= LEAST_GAIN && smaller.bitLength() > size - gain) {
                apply(stepsOf(larger.shiftRight(size - 2 * gain), smaller.shiftRight(size - 2 * gain), gain));
            }
            if (smaller.bitLength() > bits) {
                step();
            }
        }
        return this;
    }

    private static Euclid stepsOf(BigInteger larger, BigInteger smaller, int bits) {
        Euclid top = new Euclid(larger, smaller);
        if (bits > BITS_IN_LONGS) {
            top.p = BigInteger.ONE;
            top.s = BigInteger.ONE;
            return top.reduce(bits);
        }
        long a = larger.longValue();
        long b = smaller.longValue();
        long p = 1;
        long q = 0;
        long r = 0;
        long s = 1;
        while (b >> bits != 0) {
            long times = a / b;
            long rest = a - times * b;
            long nextR = p - times * r;
            long nextS = q - times * s;
            a = b;
            b = rest;
            p = r;
            q = s;
            r = nextR;
            s = nextS;
        }
        top.p = BigInteger.valueOf(p);
        top.q = BigInteger.valueOf(q);
        top.r = BigInteger.valueOf(r);
        top.s = BigInteger.valueOf(s);
        return top;
    }

    /**
     * The last steps can be wrong for the whole pair. They still keep its divisors, and only signs and order need
     * mending.
     */
    private void apply(Euclid steps) {
        Euclid next = new Euclid(sum(steps.p, larger, steps.q, smaller), sum(steps.r, larger, steps.s, smaller));
        if (next.larger.abs().max(next.smaller.abs()).compareTo(larger) >= 0) {
            return;
        }
        next.p = signed(sum(steps.p, p, steps.q, r), next.larger);
        next.q = signed(sum(steps.p, q, steps.q, s), next.larger);
        r = signed(sum(steps.r, p, steps.s, r), next.smaller);
        s = signed(sum(steps.r, q, steps.s, s), next.smaller);
        p = next.p;
        q = next.q;
        larger = next.larger.abs();
        smaller = next.smaller.abs();
        if (larger.compareTo(smaller) < 0) {
            shift(larger, p, q);
        }
    }

    private static BigInteger sum(BigInteger a, BigInteger b, BigInteger c, BigInteger d) {
        return a.multiply(b).add(c.multiply(d));
    }

    private static BigInteger signed(BigInteger factor, BigInteger by) {
        return by.signum() < 0 ? factor.negate() : factor;
    }

    private void step() {
        BigInteger[] parts = larger.divideAndRemainder(smaller);
        shift(parts[1], p.subtract(parts[0].multiply(r)), q.subtract(parts[0].multiply(s)));
    }

    /** The smaller becomes the larger, and these take its place. */
    private void shift(BigInteger value, BigInteger first, BigInteger second) {
        larger = smaller;
        p = r;
        q = s;
        smaller = value;
        r = first;
        s = second;
    }
}
