// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** Numbers on both sides of each size at which the method changes: a long, a native piece, and a split. */
public class HugeNumbers {
    static BigInteger number(int most) {
        int bits = most / 2 + below(most / 2);
        BigInteger power = BigInteger.ONE.shiftLeft(bits);
        switch (below(5)) {
            case 0:
                return power.subtract(BigInteger.ONE.shiftLeft(below(bits)));
            case 1:
                return power.add(BigInteger.valueOf(below(3)));
            default:
                return new BigInteger(bits, RANDOM).setBit(bits);
        }
    }

    static BigDecimal decimal() {
        return BigDecimal.valueOf(oneOf(anyLong(), (1L << 62) - below(3), -1L << 62, (long) below(20)),
                oneOf(0, below(6), below(44) - 22, below(200) - 100));
    }

    static MathContext context() {
        return new MathContext(below(22), oneOf(RoundingMode.values()));
    }

    static void integers(int bits, int count) {
        run("multiply " + bits, count, () -> number(bits).multiply(number(oneOf(bits, bits / 4))).hashCode());
        run("divide " + bits, count,
                () -> Arrays.hashCode(number(2 * bits).divideAndRemainder(number(oneOf(bits, 2 * bits, bits / 4)))));
        run("root " + bits, count,
                () -> Arrays.hashCode(number(bits).pow(2).subtract(BigInteger.valueOf(below(2))).sqrtAndRemainder()));
        run("text " + bits, count, () -> {
            BigInteger number = number(bits);
            int radix = oneOf(10, 16, 2, 36, 7, 32);
            String text = number.toString(radix);
            return text.hashCode() + " " + new BigInteger(text, radix).equals(number);
        });
        run("divisor " + bits, count, () -> {
            BigInteger common = number(bits / 16);
            return number(bits / 8).multiply(common).gcd(number(bits / 8).multiply(common)).hashCode();
        });
        run("inverse " + bits, count, true, () -> number(bits / 8).modInverse(number(bits / 8).setBit(0)).hashCode());
        run("power " + bits, count, () -> number(bits / 32).modPow(number(100), number(bits / 32)).hashCode());
        run("zeros " + bits, count, () -> {
            BigDecimal number = new BigDecimal(number(bits / 8).multiply(BigInteger.TEN.pow(below(bits / 32))));
            return number.precision() + " " + number.stripTrailingZeros().scale();
        });
    }

    public static void main(String[] args) {
        integers(128, 60);
        integers(4000, 10);
        integers(200_000, 3);
        run("primes", 6, () -> number(90).nextProbablePrime());
        for (String composite : new String[] {"3215031751", "3825123056546413051", "318665857834031151167461"}) {
            System.out.println(new BigInteger(composite).isProbablePrime(50));
        }
        run("sum", 300, true, () -> List.of(decimal().add(decimal()), decimal().subtract(decimal(), context())));
        run("product", 300, true, () -> List.of(decimal().multiply(decimal()), decimal().round(context())));
        run("quotient", 300,
                () -> List.of(decimal().divide(decimal(), context()),
                decimal().divide(decimal(), 4, RoundingMode.HALF_EVEN)));
        run("exact", 300, true,
                () -> List.of(decimal().remainder(decimal()),
                decimal().divide(BigDecimal.valueOf(1 << below(6), below(3)))));
        run("views", 300,
                () -> List.of(decimal().compareTo(decimal()), decimal().hashCode(), decimal().doubleValue(),
                decimal().longValue(), decimal().stripTrailingZeros(), decimal().precision()));
        run("read", 400, true, () -> new BigDecimal(joined(5, "-", "0", "1234567890", ".", "e", "x", "\u0661")));
        run("context", 20, true,
                () -> new MathContext(oneOf("precision=3", "precision=-1", "x")
                + oneOf(" roundingMode=UP", " roundingMode=X", "")));
        System.out.println(new BigDecimal("1e999999999").add(BigDecimal.ONE, MathContext.DECIMAL32));
    }
}
