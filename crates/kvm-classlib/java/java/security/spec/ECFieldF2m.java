package java.security.spec;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;

/** A field of characteristic two, with a normal basis or with a polynomial of three or five terms. */
public class ECFieldF2m implements ECField {
    private final int m;
    private BigInteger polynomial;
    /** In descending order. */
    private int[] middleTerms;

    public ECFieldF2m(int m) {
        if (m <= 0) {
            throw new IllegalArgumentException("m is not positive");
        }
        this.m = m;
    }

    public ECFieldF2m(int m, BigInteger polynomial) {
        this(m);
        int terms = polynomial.bitCount();
        if (!polynomial.testBit(0) || !polynomial.testBit(m) || terms != 3 && terms != 5) {
            throw new IllegalArgumentException("rp does not represent a valid reduction polynomial");
        }
        this.polynomial = polynomial;
        middleTerms = new int[terms - 2];
        BigInteger rest = polynomial.clearBit(0).clearBit(m);
        for (int i = middleTerms.length - 1; i >= 0; i--) {
            middleTerms[i] = rest.getLowestSetBit();
            rest = rest.clearBit(middleTerms[i]);
        }
    }

    public ECFieldF2m(int m, int[] terms) {
        this(m);
        middleTerms = terms.clone();
        if (middleTerms.length != 1 && middleTerms.length != 3) {
            throw new IllegalArgumentException("length of ks is neither 1 nor 3");
        }
        polynomial = BigInteger.ONE.setBit(m);
        for (int i = 0; i < middleTerms.length; i++) {
            if (middleTerms[i] < 1 || middleTerms[i] >= m) {
                throw new IllegalArgumentException("ks[" + i + "] is out of range");
            }
            if (i > 0 && middleTerms[i] >= middleTerms[i - 1]) {
                throw new IllegalArgumentException("values in ks are not in descending order");
            }
            polynomial = polynomial.setBit(middleTerms[i]);
        }
    }

    @Override
    public int getFieldSize() {
        return m;
    }

    public int getM() {
        return m;
    }

    public BigInteger getReductionPolynomial() {
        return polynomial;
    }

    public int[] getMidTermsOfReductionPolynomial() {
        return middleTerms == null ? null : middleTerms.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ECFieldF2m && m == ((ECFieldF2m) other).m
                && Arrays.equals(middleTerms, ((ECFieldF2m) other).middleTerms);
    }

    @Override
    public int hashCode() {
        return (m << 5) + Objects.hashCode(polynomial);
    }
}
