// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.anyDouble;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Seeded random arithmetic, printing and parsing of BigInteger and BigDecimal. */
public class BigNumbers {
    static final int COUNT = 200;
    static final BigDecimal TINY = new BigDecimal("1e-30");

    /** Often of words that are all zeros or all ones, which is where carries and estimates go wrong. */
    static BigInteger big() {
        BigInteger number = BigInteger.valueOf(anyLong());
        for (int words = below(5); words > 0; words--) {
            long word = oneOf(0, -1, Integer.MIN_VALUE, RANDOM.nextInt());
            number = number.shiftLeft(32).add(BigInteger.valueOf(word & 0xFFFFFFFFL));
        }
        return number;
    }

    static BigInteger small() {
        return BigInteger.valueOf(oneOf(below(5) - 1, below(2000) - 1000, 25 * below(80), 999));
    }

    static BigDecimal decimal() {
        return new BigDecimal(below(4) == 0 ? big() : small(), below(20) - 8);
    }

    static RoundingMode mode() {
        return oneOf(RoundingMode.values());
    }

    static MathContext context() {
        return new MathContext(below(9), mode());
    }

    static Object[] all(Object... values) {
        return values;
    }

    static void integers() {
        run("sums", COUNT, () -> all(big().add(big()), big().subtract(big()), big().multiply(big())));
        run("divide", 10 * COUNT, true, () -> big().multiply(big()).add(small()).divideAndRemainder(big()));
        run("mod", COUNT, true, () -> all(big().gcd(big()), big().mod(big())));
        run("pow", COUNT, true, () -> big().pow(below(7) - 1));
        run("modPow", COUNT, true, () -> big().modPow(small(), oneOf(big(), small())));
        run("modInverse", COUNT, true, () -> big().modInverse(oneOf(big(), small())));
        run("sqrt", COUNT, true, () -> oneOf(big(), small()).sqrtAndRemainder());
        run("shift", COUNT, () -> all(big().shiftLeft(below(200) - 100), big().shiftRight(below(200) - 100)));
        run("logic", COUNT, () -> all(big().and(big()), big().or(big()), big().xor(big()), big().andNot(big())));
        run("bits", COUNT, () -> all(big().testBit(below(99)), big().setBit(below(99)), big().clearBit(below(99) - 1)));
        run("counts", COUNT, () -> all(big().bitCount(), big().bitLength(), big().getLowestSetBit(), big().hashCode()));
        run("order", COUNT, () -> all(big().compareTo(big()), small().equals(small()), big().min(big()), big().not()));
        run("narrow", COUNT, () -> all(big().intValue(), big().longValue(), big().floatValue(), big().doubleValue()));
        run("exact", COUNT, true, () -> below(2) == 0 ? big().longValueExact() : small().byteValueExact());
        run("text", COUNT, () -> all(big().toString(below(39)), new BigInteger(big().toString(7), 8 + below(29))));
        run("parse", COUNT, () -> new BigInteger(joined(4, "-", "+", "0", "123456789", "\u0661", "f"), oneOf(10, 16)));
        run("bytes", COUNT, () -> all(new BigInteger(big().toByteArray()), new BigInteger(-1, big().toByteArray())));
        run("random", COUNT, () -> new BigInteger(below(70), RANDOM));
        run("primes", COUNT, () -> all(small().isProbablePrime(50), big().isProbablePrime(50)));
        run("next prime", 10, () -> BigInteger.valueOf(anyLong()).abs().nextProbablePrime());
        run("random prime", 1, () -> BigInteger.probablePrime(40, RANDOM).bitLength());
    }

    static void decimals() {
        run("notations", COUNT, () -> all(decimal(), decimal().toEngineeringString(), decimal().toPlainString()));
        run("read", 5 * COUNT, () -> new BigDecimal(joined(5, "-", "+", "0", "15", "7", ".", "e", "E-")));
        run("doubles", COUNT, () -> all(new BigDecimal(anyDouble()), BigDecimal.valueOf(anyDouble())));
        run("add", COUNT, () -> all(decimal().add(decimal()), decimal().subtract(decimal(), context())));
        run("multiply", COUNT, () -> all(decimal().multiply(decimal()), decimal().multiply(decimal(), context())));
        run("divide exactly", COUNT, true, () -> decimal().divide(decimal()));
        run("divide to scale", COUNT, () -> decimal().divide(decimal(), below(9) - 3, mode()));
        run("divide to precision", 5 * COUNT, () -> decimal().divide(decimal(), context()));
        run("remainder", COUNT, () -> decimal().divideAndRemainder(decimal()));
        run("bounded remainder", COUNT, () -> decimal().divideAndRemainder(decimal(), context()));
        run("power", COUNT, () -> all(decimal().pow(below(4)), decimal().pow(below(25) - 12, context())));
        run("root", COUNT, () -> decimal().pow(1 + below(2)).sqrt(context()));
        run("round", COUNT, true, () -> all(decimal().round(context()), decimal().setScale(below(9) - 4, mode())));
        run("point", COUNT, () -> all(decimal().movePointLeft(below(9) - 4), decimal().stripTrailingZeros()));
        run("measures", COUNT, () -> all(decimal().precision(), decimal().compareTo(decimal()), decimal().hashCode()));
        run("convert", COUNT, () -> all(decimal().longValue(), decimal().doubleValue(), decimal().floatValue()));
        run("format", COUNT, () -> String.format("%,d %#x %(.2f %e", big(), big(), decimal(), decimal().add(TINY)));
        run("convert exactly", COUNT, () -> decimal().intValueExact());
    }

    public static void main(String[] args) {
        integers();
        decimals();
    }
}
