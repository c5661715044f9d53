package java.math;

import java.util.Random;

/** Tests and finds primes, by trial division, the method of Miller and Rabin, and a Lucas test. */
final class Primes {
    /** What the specification promises where a caller gives no certainty. */
    static final int USUAL_CERTAINTY = 100;
    private static final int LAST_TRIAL_DIVISOR = 255;
    /** These bases decide every number below two to the power of 64. */
    private static final String DECIDING_BASES = "\2\3\5\7\13\15\21\23\27\35\37\45";

    private Primes() {}

    private static final class Small {
        /** That of the odd primes that are tried as divisors. */
        static final BigInteger PRODUCT;

        static {
            BigInteger product = BigInteger.ONE;
            for (int odd = 3; odd <= LAST_TRIAL_DIVISOR; odd += 2) {
                if (isPrime(odd)) {
                    product = product.multiply(BigInteger.valueOf(odd));
                }
            }
            PRODUCT = product;
        }
    }

    static boolean isPrime(int odd) {
        for (int divisor = 3; divisor * divisor <= odd; divisor += 2) {
            if (odd % divisor == 0) {
                return false;
            }
        }
        return odd > 1;
    }

    /** Passes a composite number with a chance of at most one in two to the power of {@code certainty}. */
    static boolean test(BigInteger number, int certainty) {
        if (!number.testBit(0)) {
            return number.equals(BigInteger.TWO);
        }
        if (number.bitLength() <= 16) {
            return isPrime(number.intValue());
        }
        if (!number.gcd(Small.PRODUCT).equals(BigInteger.ONE)) {
            return false;
        }
        if (number.bitLength() <= Long.SIZE) {
            for (char base : DECIDING_BASES.toCharArray()) {
                if (!passes(number, BigInteger.valueOf(base))) {
                    return false;
                }
            }
            return true;
        }
        // The random bases can be guessed, so a composite could be made to pass them. None is known that passes these
        // two.
        if (!passes(number, BigInteger.TWO) || !passesLucas(number)) {
            return false;
        }
        Random random = new Random();
        BigInteger bases = number.subtract(BigInteger.valueOf(3));
        // A round passes at most a quarter of the composites.
        for (int round = Math.min(certainty, USUAL_CERTAINTY); round > 0; round -= 2) {
            if (!passes(number,
                    new BigInteger(number.bitLength() + Long.SIZE, random).mod(bases).add(BigInteger.TWO))) {
                return false;
            }
        }
        return true;
    }

    private static boolean passes(BigInteger number, BigInteger base) {
        BigInteger minusOne = number.subtract(BigInteger.ONE);
        int twos = minusOne.getLowestSetBit();
        BigInteger power = base.modPow(minusOne.shiftRight(twos), number);
        if (power.equals(BigInteger.ONE)) {
            return true;
        }
        while (!power.equals(minusOne) && --twos > 0) {
            power = power.multiply(power).mod(number);
        }
        return twos > 0;
    }

    /**
     * For a prime, term {@code (number + 1) / 2} of the Lucas sequence V(p, 1) is 2 or -2, and the next is half of p
     * times that.
     */
    private static boolean passesLucas(BigInteger number) {
        if (number.sqrtAndRemainder()[1].signum() == 0) {
            return false;
        }
        long chosen = 3;
        while (jacobi(chosen * chosen - 4, number) != -1) {
            chosen++;
        }
        BigInteger p = BigInteger.valueOf(chosen);
        BigInteger index = number.add(BigInteger.ONE).shiftRight(1);
        BigInteger term = BigInteger.TWO;
        BigInteger next = p;
        for (int bit = index.bitLength() - 1; bit >= 0; bit--) {
            boolean isSet = index.testBit(bit);
            BigInteger odd = term.multiply(next).subtract(p).mod(number);
            BigInteger root = isSet ? next : term;
            BigInteger even = root.multiply(root).subtract(BigInteger.TWO).mod(number);
            term = isSet ? odd : even;
            next = isSet ? even : odd;
        }
        return term.equals(BigInteger.TWO) ? next.equals(p)
                : term.add(BigInteger.TWO).equals(number) && next.add(p).equals(number);
    }

    /** The Jacobi symbol of a small positive number over an odd one. */
    private static int jacobi(long top, BigInteger odd) {
        // The symbol depends on the lower number only modulo four times the upper.
        long bottom = odd.mod(BigInteger.valueOf(4 * top)).longValue();
        int sign = 1;
        for (top %= bottom; top != 0; ) {
            int twos = Long.numberOfTrailingZeros(top);
            top >>= twos;
            if (twos % 2 == 1 && (bottom % 8 == 3 || bottom % 8 == 5)) {
                sign = -sign;
            }
            if (top % 4 == 3 && bottom % 4 == 3) {
                sign = -sign;
            }
            long rest = bottom % top;
            bottom = top;
            top = rest;
        }
        return bottom == 1 ? sign : 0;
    }

    static BigInteger after(BigInteger start, int certainty) {
        if (start.bitLength() <= 1) {
            return BigInteger.TWO;
        }
        BigInteger candidate = start.add(start.testBit(0) ? BigInteger.TWO : BigInteger.ONE);
        while (!test(candidate, certainty)) {
            candidate = candidate.add(BigInteger.TWO);
        }
        return candidate;
    }

    static BigInteger random(int bits, int certainty, Random random) {
        if (bits < 2) {
            throw new ArithmeticException("bitLength < 2");
        }
        BigInteger prime;
        do {
            prime = after(new BigInteger(bits, random).setBit(bits - 1).subtract(BigInteger.ONE), certainty);
        } while (prime.bitLength() != bits);
        return prime;
    }
}
