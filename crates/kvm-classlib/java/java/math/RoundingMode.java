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
        if (this == UNNECESSARY) {
            throw new ArithmeticException("Rounding necessary");
        }
        int sign = dividend.signum() * divisor.signum();
        boolean away;
        if (compareTo(HALF_UP) < 0) {
            away = this == UP || this == (sign > 0 ? CEILING : FLOOR);
        } else {
            int againstHalf = parts[1].abs().shiftLeft(1).compareTo(divisor.abs());
            away = againstHalf != 0 ? againstHalf > 0 : this == HALF_UP || this == HALF_EVEN && parts[0].testBit(0);
        }
        return away ? parts[0].add(BigInteger.valueOf(sign)) : parts[0];
    }
}
