package java.math;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** An immutable integer of any size, kept as a sign and a magnitude. Bitwise operations see two's complement. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    private final int sign;
    private final int[] words;

    private BigInteger(int sign, int[] words) {
        this.sign = words.length == 0 ? 0 : sign;
        this.words = words;
    }

    private BigInteger(BigInteger value) {
        this(value.sign, value.words);
    }

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        this(text.startsWith("-") ? -1 : 1, Magnitudes.parse(withoutSign(text, radix), radix));
    }

    public BigInteger(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public BigInteger(byte[] bytes, int offset, int length) {
        this(fromSignedBytes(bytes, offset, length));
    }

    public BigInteger(int sign, byte[] magnitude) {
        this(sign, magnitude, 0, magnitude.length);
    }

    public BigInteger(int sign, byte[] magnitude, int offset, int length) {
        this(sign, Magnitudes.trimmed(pack(magnitude, offset, length, 0)));
        if (sign < -1 || sign > 1) {
            throw new NumberFormatException("Invalid signum value");
        }
        if (sign == 0 && words.length != 0) {
            throw new NumberFormatException("signum-magnitude mismatch");
        }
    }

    public BigInteger(int bits, Random random) {
        this(1, randomBytes(bits, random));
    }

    public BigInteger(int bits, int certainty, Random random) {
        this(Primes.random(bits, certainty, random));
    }

    public static BigInteger probablePrime(int bits, Random random) {
        return Primes.random(bits, Primes.USUAL_CERTAINTY, random);
    }

    public static BigInteger valueOf(long value) {
        return new BigInteger(value < 0 ? -1 : 1, Magnitudes.ofUnsigned(Math.abs(value)));
    }

    private static String withoutSign(String text, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw new NumberFormatException("Radix out of range");
        }
        if (text.lastIndexOf('-') > 0 || text.lastIndexOf('+') > 0) {
            throw new NumberFormatException("Illegal embedded sign character");
        }
        String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        if (digits.isEmpty()) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        return digits;
    }

    private static byte[] randomBytes(int bits, Random random) {
        if (bits < 0) {
            throw new IllegalArgumentException("numBits must be non-negative");
        }
        byte[] bytes = new byte[(bits + 7) >>> 3];
        if (bits > 0) {
            random.nextBytes(bytes);
            bytes[0] &= (byte) (0xFF >>> (-bits & 7));
        }
        return bytes;
    }

    private static BigInteger fromSignedBytes(byte[] bytes, int offset, int length) {
        if (bytes.length == 0) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return fromTwosComplement(pack(bytes, offset, length, length > 0 ? bytes[offset] >> 31 : 0));
    }

    /** Turns big-endian bytes into words. The top word is completed from {@code filler}. */
    private static int[] pack(byte[] bytes, int offset, int length, int filler) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int[] packed = new int[length / 4 + 1];
        packed[length / 4] = filler;
        for (int i = 0; i < length; i++) {
            int place = (length - 1 - i) / 4;
            packed[place] = packed[place] << 8 | bytes[offset + i] & 0xFF;
        }
        return packed;
    }

    /** Takes over the array. */
    private static BigInteger fromTwosComplement(int[] bits) {
        boolean negative = bits[bits.length - 1] < 0;
        return new BigInteger(negative ? -1 : 1, Magnitudes.trimmed(negative ? negateInPlace(bits) : bits));
    }

    private int[] toTwosComplement(int length) {
        int[] bits = Arrays.copyOf(words, length);
        return sign < 0 ? negateInPlace(bits) : bits;
    }

    private static int[] negateInPlace(int[] bits) {
        boolean carry = true;
        for (int i = 0; i < bits.length; i++) {
            bits[i] = carry ? -bits[i] : ~bits[i];
            carry &= bits[i] == 0;
        }
        return bits;
    }

    public int signum() {
        return sign;
    }

    public BigInteger negate() {
        return new BigInteger(-sign, words);
    }

    public BigInteger abs() {
        return sign < 0 ? negate() : this;
    }

    public BigInteger add(BigInteger other) {
        return add(other.sign, other.words);
    }

    public BigInteger subtract(BigInteger other) {
        return add(-other.sign, other.words);
    }

    private BigInteger add(int otherSign, int[] other) {
        if (otherSign == sign) {
            return new BigInteger(sign, Magnitudes.add(words, other));
        }
        return Magnitudes.compare(words, other) >= 0
                ? new BigInteger(sign, Magnitudes.subtract(words, other))
                : new BigInteger(otherSign, Magnitudes.subtract(other, words));
    }

    public BigInteger multiply(BigInteger other) {
        checkSize(32L * (words.length + other.words.length - 2));
        return new BigInteger(sign * other.sign, Magnitudes.multiply(words, other.words));
    }

    private static void checkSize(long bits) {
        if (bits > Integer.MAX_VALUE) {
            throw new ArithmeticException("BigInteger would overflow supported range");
        }
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        if (divisor.sign == 0) {
            throw new ArithmeticException("BigInteger divide by zero");
        }
        int[][] parts = Magnitudes.divide(words, divisor.words);
        return new BigInteger[] {new BigInteger(sign * divisor.sign, parts[0]), new BigInteger(sign, parts[1])};
    }

    public BigInteger divide(BigInteger divisor) {
        return divideAndRemainder(divisor)[0];
    }

    public BigInteger remainder(BigInteger divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigInteger mod(BigInteger modulus) {
        checkModulus(modulus);
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    private static void checkModulus(BigInteger modulus) {
        if (modulus.sign <= 0) {
            throw new ArithmeticException("BigInteger: modulus not positive");
        }
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) {
            throw new ArithmeticException("Negative exponent");
        }
        checkSize((Magnitudes.bitLength(words) - 1L) * exponent);
        int twos = Math.max(getLowestSetBit(), 0);
        BigInteger odd = shiftRight(twos);
        BigInteger result = ONE;
        for (int bit = Integer.highestOneBit(exponent); bit != 0; bit >>>= 1) {
            result = result.multiply(result);
            if ((exponent & bit) != 0) {
                result = result.multiply(odd);
            }
        }
        return result.shiftLeft(twos * exponent);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = exponent.sign < 0 ? modInverse(modulus) : mod(modulus);
        BigInteger result = ONE.remainder(modulus);
        for (int bit = Magnitudes.bitLength(exponent.words) - 1; bit >= 0; bit--) {
            result = result.multiply(result).remainder(modulus);
            if ((exponent.words[bit >>> 5] >>> bit & 1) != 0) {
                result = result.multiply(base).remainder(modulus);
            }
        }
        return result;
    }

    public BigInteger modInverse(BigInteger modulus) {
        // Euclid's algorithm, in which each remainder is this number times its factor.
        BigInteger larger = modulus;
        BigInteger smaller = mod(modulus);
        BigInteger largerFactor = ZERO;
        BigInteger smallerFactor = ONE;
        while (smaller.sign != 0) {
            BigInteger[] parts = larger.divideAndRemainder(smaller);
            BigInteger factor = largerFactor.subtract(parts[0].multiply(smallerFactor));
            larger = smaller;
            largerFactor = smallerFactor;
            smaller = parts[1];
            smallerFactor = factor;
        }
        if (!larger.equals(ONE)) {
            throw new ArithmeticException("BigInteger not invertible.");
        }
        return largerFactor.mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        int[] a = words;
        for (int[] b = other.words, rest; b.length != 0; b = rest) {
            rest = Magnitudes.divide(a, b)[1];
            a = b;
        }
        return new BigInteger(1, a);
    }

    public BigInteger sqrt() {
        if (sign < 0) {
            throw new ArithmeticException("Negative BigInteger");
        }
        // Newton's method descends from any start that is too large.
        BigInteger root = ONE.shiftLeft((bitLength() + 1) >>> 1);
        while (root.sign != 0) {
            BigInteger next = root.add(divide(root)).shiftRight(1);
            if (next.compareTo(root) >= 0) {
                break;
            }
            root = next;
        }
        return root;
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] {root, subtract(root.multiply(root))};
    }

    public boolean isProbablePrime(int certainty) {
        return certainty <= 0 || Primes.test(abs(), certainty);
    }

    public BigInteger nextProbablePrime() {
        if (sign < 0) {
            throw new ArithmeticException("start < 0: " + this);
        }
        return Primes.after(this);
    }

    public BigInteger shiftLeft(int distance) {
        return distance >= 0 ? scaledUp(distance) : scaledDown(-(long) distance);
    }

    public BigInteger shiftRight(int distance) {
        return distance >= 0 ? scaledDown(distance) : scaledUp(-(long) distance);
    }

    private BigInteger scaledUp(long bits) {
        if (sign == 0 || bits == 0) {
            return this;
        }
        checkSize(Magnitudes.bitLength(words) + bits);
        return new BigInteger(sign, Magnitudes.shiftLeft(words, (int) bits));
    }

    private BigInteger scaledDown(long bits) {
        BigInteger truncated = new BigInteger(sign, Magnitudes.shiftRight(words, (int) bits));
        return sign < 0 && getLowestSetBit() < bits ? truncated.subtract(ONE) : truncated;
    }

    private BigInteger combine(BigInteger other, IntBinaryOperator operator) {
        int length = Math.max(words.length, other.words.length) + 1;
        int[] ours = toTwosComplement(length);
        int[] theirs = other.toTwosComplement(length);
        for (int i = 0; i < length; i++) {
            ours[i] = operator.applyAsInt(ours[i], theirs[i]);
        }
        return fromTwosComplement(ours);
    }

    public BigInteger and(BigInteger other) {
        return combine(other, (a, b) -> a & b);
    }

    public BigInteger or(BigInteger other) {
        return combine(other, (a, b) -> a | b);
    }

    public BigInteger xor(BigInteger other) {
        return combine(other, (a, b) -> a ^ b);
    }

    public BigInteger andNot(BigInteger other) {
        return combine(other, (a, b) -> a & ~b);
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    private static int checkBit(int index) {
        if (index < 0) {
            throw new ArithmeticException("Negative bit address");
        }
        return index;
    }

    public boolean testBit(int index) {
        int place = checkBit(index) >>> 5;
        boolean isSet = place < words.length && (words[place] >>> index & 1) != 0;
        // Negation flips the bits above the lowest one that is set.
        return isSet != (sign < 0 && index > getLowestSetBit());
    }

    public BigInteger setBit(int index) {
        return testBit(index) ? this : flipBit(index);
    }

    public BigInteger clearBit(int index) {
        return testBit(index) ? flipBit(index) : this;
    }

    public BigInteger flipBit(int index) {
        return xor(ONE.shiftLeft(checkBit(index)));
    }

    public int getLowestSetBit() {
        for (int i = 0; i < words.length; i++) {
            if (words[i] != 0) {
                return 32 * i + Integer.numberOfTrailingZeros(words[i]);
            }
        }
        return -1;
    }

    public int bitLength() {
        int length = Magnitudes.bitLength(words);
        return sign < 0 && getLowestSetBit() == length - 1 ? length - 1 : length;
    }

    public int bitCount() {
        int count = 0;
        for (int word : (sign < 0 ? not() : this).words) {
            count += Integer.bitCount(word);
        }
        return count;
    }

    @Override
    public int compareTo(BigInteger other) {
        return sign != other.sign ? Integer.compare(sign, other.sign) : sign * Magnitudes.compare(words, other.words);
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger && compareTo((BigInteger) other) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = words.length - 1; i >= 0; i--) {
            hash = 31 * hash + words[i];
        }
        return sign * hash;
    }

    @Override
    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        if (bitLength() < Long.SIZE) {
            return Long.toString(longValue(), radix);
        }
        boolean isRadix = radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
        String digits = Magnitudes.toString(words, isRadix ? radix : 10);
        return sign < 0 ? "-".concat(digits) : digits;
    }

    public byte[] toByteArray() {
        int[] bits = toTwosComplement(words.length + 1);
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++) {
            bytes[bytes.length - 1 - i] = (byte) (bits[i / 4] >>> 8 * i);
        }
        return bytes;
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        long high = words.length > 1 ? (long) words[1] << 32 : 0;
        return sign == 0 ? 0 : sign * (high | words[0] & Magnitudes.WORD);
    }

    @Override
    public float floatValue() {
        return Math.scalb((float) leadingBits(), trailingBitCount());
    }

    @Override
    public double doubleValue() {
        return Math.scalb((double) leadingBits(), trailingBitCount());
    }

    private int trailingBitCount() {
        return Math.max(Magnitudes.bitLength(words) - (Long.SIZE - 1), 0);
    }

    /** As much as fits a long. Its lowest bit stands for all that was dropped, so that it rounds as the whole does. */
    private long leadingBits() {
        int dropped = trailingBitCount();
        return sign * (abs().shiftRight(dropped).longValue() | (getLowestSetBit() < dropped ? 1 : 0));
    }

    public long longValueExact() {
        return exactly(Long.SIZE, "long");
    }

    public int intValueExact() {
        return (int) exactly(Integer.SIZE, "int");
    }

    public short shortValueExact() {
        return (short) exactly(Short.SIZE, "short");
    }

    public byte byteValueExact() {
        return (byte) exactly(Byte.SIZE, "byte");
    }

    private long exactly(int size, String type) {
        if (bitLength() >= size) {
            throw new ArithmeticException("BigInteger out of " + type + " range");
        }
        return longValue();
    }
}
