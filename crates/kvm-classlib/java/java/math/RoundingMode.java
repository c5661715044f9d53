package java.math;

/** How a decimal loses digits. The order is that of the numbered constants of {@link BigDecimal}. */
public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    public static RoundingMode valueOf(int number) {
        if (number < 0 || number > UNNECESSARY.ordinal()) {
            throw new IllegalArgumentException("argument out of range");
        }
        return values()[number];
    }

    BigInteger divide(BigInteger dividend, BigInteger divisor) {
        BigInteger[] parts = dividend.divideAndRemainder(divisor);
        if (parts[1].signum() == 0) {
            return parts[0];
        }
        int sign = dividend.signum() * divisor.signum();
        int againstHalf = parts[1].abs().shiftLeft(1).compareTo(divisor.abs());
        return roundsAway(sign, againstHalf, parts[0].testBit(0)) ? parts[0].add(BigInteger.valueOf(sign)) : parts[0];
    }

    /** Both are within 62 bits. */
    long divide(long dividend, long divisor) {
        long quotient = dividend / divisor;
        long rest = dividend - quotient * divisor;
        int sign = (dividend ^ divisor) < 0 ? -1 : 1;
        return rest != 0 && roundsAway(sign, Long.compare(2 * Math.abs(rest), Math.abs(divisor)), (quotient & 1) != 0)
                ? quotient + sign : quotient;
    }

    /** Whether a result that is not exact moves away from zero. */
    private boolean roundsAway(int sign, int againstHalf, boolean isOdd) {
        if (this == UNNECESSARY) {
            throw new ArithmeticException("Rounding necessary");
        }
        if (ordinal() < HALF_UP.ordinal()) {
            return this == UP || this == (sign > 0 ? CEILING : FLOOR);
        }
        return againstHalf != 0 ? againstHalf > 0 : this == HALF_UP || this == HALF_EVEN && isOdd;
    }
}
