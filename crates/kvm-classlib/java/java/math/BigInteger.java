package java.math;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** An immutable integer of any size, kept as a sign and a magnitude. Bitwise operations see two's complement. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    /** Programs compare with the constants by identity, which the JDK's {@code valueOf} allows. */
    private static final BigInteger[] SMALL = new BigInteger[33];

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
        this(text.startsWith("-") ? -1 : 1, Radixes.parse(text, lengthOfSign(text, radix), radix));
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
        if (value >= -16 && value <= 16) {
            int index = (int) value + 16;
            return SMALL[index] != null ? SMALL[index] : (SMALL[index] = make(value));
        }
        return make(value);
    }

    private static BigInteger make(long value) {
        return new BigInteger(value < 0 ? -1 : 1, Magnitudes.ofUnsigned(value < 0 ? -value : value));
    }

    private static BigInteger of(int sign, int[] words) {
        return words.length == 0 ? ZERO : new BigInteger(sign, words);
    }

    /** Whether it is within 62 bits, so that the sum of two fits a long. */
    final boolean isSmall() {
        return words.length < 2 || words.length == 2 && words[1] >>> 30 == 0;
    }

    /** Its last 64 bits. */
    final long low() {
        return sign == 0 ? 0
                : sign * (words.length == 1 ? words[0] & Magnitudes.WORD
                : (long) words[1] << 32 | words[0] & Magnitudes.WORD);
    }

    private static int lengthOfSign(String text, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw new NumberFormatException("Radix out of range");
        }
        if (text.indexOf('-', 1) > 0 || text.indexOf('+', 1) > 0) {
            throw new NumberFormatException("Illegal embedded sign character");
        }
        int length = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (length == text.length()) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        return length;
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
        int end = offset + length;
        for (int place = 0; end - offset >= 4; end -= 4) {
            packed[place++] = bytes[end - 4] << 24 | (bytes[end - 3] & 0xFF) << 16 | (bytes[end - 2] & 0xFF) << 8
                    | bytes[end - 1] & 0xFF;
        }
        while (offset < end) {
            filler = filler << 8 | bytes[offset++] & 0xFF;
        }
        packed[length / 4] = filler;
        return packed;
    }

    /** Takes over the array. */
    private static BigInteger fromTwosComplement(int[] bits) {
        boolean negative = bits[bits.length - 1] < 0;
        return of(negative ? -1 : 1, Magnitudes.trimmed(negative ? negateInPlace(bits) : bits));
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
        return isSmall() && other.isSmall() ? valueOf(low() + other.low()) : add(other.sign, other.words);
    }

    public BigInteger subtract(BigInteger other) {
        return isSmall() && other.isSmall() ? valueOf(low() - other.low()) : add(-other.sign, other.words);
    }

    private BigInteger add(int otherSign, int[] other) {
        if (otherSign == 0 || sign == 0) {
            return otherSign == 0 ? this : new BigInteger(otherSign, other);
        }
        if (otherSign == sign) {
            return new BigInteger(sign, Magnitudes.add(words, other));
        }
        return Magnitudes.compare(words, other) >= 0 ? of(sign, Magnitudes.subtract(words, other))
                : of(otherSign, Magnitudes.subtract(other, words));
    }

    public BigInteger multiply(BigInteger other) {
        if (other.sign == 0 || sign == 0) {
            return ZERO;
        }
        int length = words.length + other.words.length;
        checkSize(32L * (length - 2));
        return new BigInteger(sign * other.sign,
                length == 2 ? Magnitudes.ofUnsigned((words[0] & Magnitudes.WORD) * (other.words[0] & Magnitudes.WORD))
                : Products.multiply(words, other.words));
    }

    /** All threads share one processor, so it is no quicker. */
    public BigInteger parallelMultiply(BigInteger other) {
        return multiply(other);
    }

    private static void checkSize(long bits) {
        if (bits > Integer.MAX_VALUE) {
            throw new ArithmeticException("BigInteger would overflow supported range");
        }
    }

    private boolean dividesAsLong(BigInteger divisor) {
        if (divisor.sign == 0) {
            throw new ArithmeticException("BigInteger divide by zero");
        }
        return isSmall() && divisor.isSmall();
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        if (dividesAsLong(divisor)) {
            return new BigInteger[] {valueOf(low() / divisor.low()), valueOf(low() % divisor.low())};
        }
        int[][] parts = Quotients.divide(words, divisor.words);
        return new BigInteger[] {of(sign * divisor.sign, parts[0]), of(sign, parts[1])};
    }

    public BigInteger divide(BigInteger divisor) {
        return dividesAsLong(divisor) ? valueOf(low() / divisor.low())
                : of(sign * divisor.sign, Quotients.divide(words, divisor.words)[0]);
    }

    public BigInteger remainder(BigInteger divisor) {
        return dividesAsLong(divisor) ? valueOf(low() % divisor.low())
                : of(sign, Quotients.divide(words, divisor.words)[1]);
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
        if (exponent == 0 || sign == 0) {
            return exponent == 0 ? ONE : this;
        }
        long bits = (long) Magnitudes.bitLength(words) * exponent;
        if (bits < Long.SIZE) {
            long result = 1;
            for (long square = low(); exponent != 0; exponent >>= 1, square *= square) {
                if ((exponent & 1) != 0) {
                    result *= square;
                }
            }
            return valueOf(result);
        }
        checkSize(bits - exponent);
        int twos = getLowestSetBit();
        int[] odd = Products.power(twos == 0 ? words : Magnitudes.shiftRight(words, twos), exponent);
        return new BigInteger(exponent % 2 == 0 ? 1 : sign, odd).shiftLeft(twos * exponent);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = exponent.sign < 0 ? modInverse(modulus) : mod(modulus);
        return modulus.equals(ONE) ? ZERO : of(1, Products.modPower(base.words, exponent.words, modulus.words));
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger value = mod(modulus);
        int[] inverse = Pieces.modInverse(value.words, modulus.words);
        return inverse != null ? of(1, inverse) : Euclid.inverse(value, modulus).mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        if (words.length > other.words.length + 1 && other.sign != 0) {
            return other.gcd(remainder(other));
        }
        if (other.words.length > words.length + 1 && sign != 0) {
            return other.gcd(this);
        }
        int[] divisor = Pieces.gcd(words, other.words);
        return divisor != null ? of(1, divisor) : Euclid.gcd(abs(), other.abs());
    }

    public BigInteger sqrt() {
        if (sign < 0) {
            throw new ArithmeticException("Negative BigInteger");
        }
        if (isSmall()) {
            long root = (long) Math.sqrt(low());
            return valueOf(root * root > low() ? root - 1 : root);
        }
        // The root of the top half has half the bits right, and a step of Newton's method doubles that. Neither is too
        // small.
        int quarter = bitLength() / 4;
        // A double gives as much for a short number.
        BigInteger root = quarter < 25 ? valueOf((long) Math.sqrt(doubleValue()) + 2)
                : shiftRight(2 * quarter).sqrt().add(ONE).shiftLeft(quarter);
        root = root.add(divide(root)).shiftRight(1);
        for (BigInteger excess = root.multiply(root).subtract(this); excess.sign > 0; ) {
            excess = excess.subtract(root);
            root = root.subtract(ONE);
            excess = excess.subtract(root);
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
        return Primes.after(this, Primes.USUAL_CERTAINTY);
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
        long size = Magnitudes.bitLength(words) + bits;
        if (size < Long.SIZE) {
            return valueOf(low() << bits);
        }
        checkSize(size);
        return new BigInteger(sign, Magnitudes.shiftLeft(words, (int) bits));
    }

    private BigInteger scaledDown(long bits) {
        if (isSmall()) {
            return valueOf(low() >> Math.min(bits, Long.SIZE - 1));
        }
        BigInteger truncated = of(sign, Magnitudes.shiftRight(words, (int) bits));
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
        return isSmall() && other.isSmall() ? valueOf(low() & other.low()) : combine(other, (a, b) -> a & b);
    }

    public BigInteger or(BigInteger other) {
        return isSmall() && other.isSmall() ? valueOf(low() | other.low()) : combine(other, (a, b) -> a | b);
    }

    public BigInteger xor(BigInteger other) {
        return isSmall() && other.isSmall() ? valueOf(low() ^ other.low()) : combine(other, (a, b) -> a ^ b);
    }

    public BigInteger andNot(BigInteger other) {
        return isSmall() && other.isSmall() ? valueOf(low() & ~other.low()) : combine(other, (a, b) -> a & ~b);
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
        if (sign < 0) {
            return not().flipBit(index).not();
        }
        int[] flipped = Arrays.copyOf(words, Math.max(words.length, (checkBit(index) >>> 5) + 1));
        flipped[index >>> 5] ^= 1 << index;
        return of(1, Magnitudes.trimmed(flipped));
    }

    public int getLowestSetBit() {
        for (int i = 0; i < words.length; i++) {
            if (words[i] != 0) {
                return 32 * i + Magnitudes.bitsOf(words[i] & -words[i]) - 1;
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
        if (isSmall()) {
            return Long.toString(low(), radix);
        }
        boolean isRadix = radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
        String digits = Radixes.print(words, isRadix ? radix : 10);
        return sign < 0 ? "-".concat(digits) : digits;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(bitLength() >>> 3) + 1];
        int[] bits = sign < 0 ? toTwosComplement(words.length + 1) : words;
        int end = bytes.length;
        int place = 0;
        for (; end >= 4 && place < bits.length; end -= 4) {
            int word = bits[place++];
            bytes[end - 1] = (byte) word;
            bytes[end - 2] = (byte) (word >> 8);
            bytes[end - 3] = (byte) (word >> 16);
            bytes[end - 4] = (byte) (word >> 24);
        }
        for (int word = place < bits.length ? bits[place] : 0; end > 0; word >>= 8) {
            bytes[--end] = (byte) word;
        }
        return bytes;
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        return low();
    }

    @Override
    public float floatValue() {
        return isSmall() ? low() : Math.scalb((float) leadingBits(), trailingBitCount());
    }

    @Override
    public double doubleValue() {
        return isSmall() ? low() : Math.scalb((double) leadingBits(), trailingBitCount());
    }

    private int trailingBitCount() {
        return Math.max(Magnitudes.bitLength(words) - (Long.SIZE - 1), 0);
    }

    /** As much as fits a long. Its lowest bit stands for all that was dropped, so that it rounds as the whole does. */
    private long leadingBits() {
        int dropped = trailingBitCount();
        int place = dropped >>> 5;
        long bits = (wordAt(place + 1) << 32 | wordAt(place)) >>> (dropped & 31)
                | wordAt(place + 2) << 32 << 32 - (dropped & 31);
        return sign * (bits | (getLowestSetBit() < dropped ? 1 : 0));
    }

    private long wordAt(int place) {
        return place < words.length ? words[place] & Magnitudes.WORD : 0;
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
