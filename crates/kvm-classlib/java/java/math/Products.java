package java.math;

/** Multiplies {@link Magnitudes}. Karatsuba's method splits them until the pieces are small. */
final class Products {
    /** Below so many words, splitting costs more than it saves. */
    static final int LEAST_SPLIT = 40;

    private Products() {}

    static int[] multiply(int[] a, int[] b) {
        if (a.length < b.length) {
            return multiply(b, a);
        }
        int[] product = a.length > 2 ? Pieces.multiply(a, b) : null;
        return product != null ? product : b.length < LEAST_SPLIT ? byRows(a, b) : split(a, b);
    }

    private static int[] byRows(int[] a, int[] b) {
        int[] product = new int[a.length + b.length];
        for (int row = 0; row < b.length; row++) {
            long factor = b[row] & Magnitudes.WORD;
            long carry = 0;
            int place = row;
            for (int word : a) {
                carry += (word & Magnitudes.WORD) * factor + (product[place] & Magnitudes.WORD);
                product[place++] = (int) carry;
                carry >>>= 32;
            }
            product[place] = (int) carry;
        }
        return Magnitudes.trimmed(product);
    }

    private static int[] split(int[] a, int[] b) {
        int half = a.length + 1 >>> 1;
        int[] aLow = Magnitudes.low(a, half);
        int[] aHigh = Magnitudes.high(a, half);
        if (b.length <= half) {
            return Magnitudes.join(multiply(aHigh, b), half, multiply(aLow, b));
        }
        int[] bLow = Magnitudes.low(b, half);
        int[] bHigh = Magnitudes.high(b, half);
        int[] low = multiply(aLow, bLow);
        int[] high = multiply(aHigh, bHigh);
        int[] all = multiply(Magnitudes.add(aLow, aHigh), Magnitudes.add(bLow, bHigh));
        int[] middle = Magnitudes.subtract(all, Magnitudes.add(low, high));
        return Magnitudes.join(Magnitudes.join(high, half, middle), half, low);
    }

    /** The exponent is positive. */
    static int[] power(int[] base, int exponent) {
        int[] result = base;
        for (int bit = Integer.highestOneBit(exponent) >>> 1; bit != 0; bit >>>= 1) {
            result = multiply(result, result);
            if ((exponent & bit) != 0) {
                result = multiply(result, base);
            }
        }
        return result;
    }

    /** The base is below the modulus, which is above one. It takes the exponent four bits at a time. */
    static int[] modPower(int[] base, int[] exponent, int[] modulus) {
        int[] result = Pieces.modPow(base, exponent, modulus);
        if (result != null) {
            return result;
        }
        int[][] powers = new int[16][];
        result = Magnitudes.ofUnsigned(1);
        for (int bit = Magnitudes.bitLength(exponent) - 1 & -4; bit >= 0; bit -= 4) {
            for (int i = 0; i < 4; i++) {
                result = modProduct(result, result, modulus);
            }
            int digit = exponent[bit >>> 5] >>> bit & 15;
            for (int i = 1; i <= digit && powers[digit] == null; i++) {
                if (powers[i] == null) {
                    powers[i] = i == 1 ? base : modProduct(powers[i - 1], base, modulus);
                }
            }
            if (digit != 0) {
                result = modProduct(result, powers[digit], modulus);
            }
        }
        return result;
    }

    private static int[] modProduct(int[] a, int[] b, int[] modulus) {
        return Quotients.divide(multiply(a, b), modulus)[1];
    }
}
