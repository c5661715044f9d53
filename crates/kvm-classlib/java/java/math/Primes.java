package java.math;

import java.util.Random;

/** Tests and finds primes, by trial division and then by the method of Miller and Rabin. */
final class Primes {
    /** What the specification promises where a caller gives no certainty. */
    static final int USUAL_CERTAINTY = 100;
    private static final int LAST_TRIAL_DIVISOR = 255;

    private Primes() {}

    /** Passes a composite number with a chance of at most one in two to the power of {@code certainty}. */
    static boolean test(BigInteger number, int certainty) {
        if (!number.testBit(0) || number.bitLength() <= 1) {
            return number.equals(BigInteger.TWO);
        }
        for (int odd = 3; odd <= LAST_TRIAL_DIVISOR; odd += 2) {
            BigInteger divisor = BigInteger.valueOf(odd);
            if (number.remainder(divisor).signum() == 0) {
                return number.equals(divisor);
            }
        }
        Random random = new Random();
        BigInteger bases = number.subtract(BigInteger.valueOf(3));
        // A round passes at most a quarter of the composites.
        for (int round = Math.min(certainty, 2 * USUAL_CERTAINTY); round > 0; round -= 2) {
            BigInteger base = new BigInteger(number.bitLength() + Long.SIZE, random).mod(bases).add(BigInteger.TWO);
            if (!passes(number, base)) {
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

    static BigInteger after(BigInteger start) {
        BigInteger candidate = start;
        do {
            candidate = candidate.add(BigInteger.ONE);
        } while (!test(candidate, USUAL_CERTAINTY));
        return candidate;
    }

    static BigInteger random(int bits, int certainty, Random random) {
        if (bits < 2) {
            throw new ArithmeticException("bitLength < 2");
        }
        BigInteger candidate;
        do {
            candidate = new BigInteger(bits, random).setBit(bits - 1);
        } while (!test(candidate, certainty));
        return candidate;
    }
}
