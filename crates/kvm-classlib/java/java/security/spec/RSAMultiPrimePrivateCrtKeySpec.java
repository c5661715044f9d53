package java.security.spec;

import java.math.BigInteger;
import java.util.Objects;

/** The numbers of a private key for RSA, with any number of factors. */
public class RSAMultiPrimePrivateCrtKeySpec extends RSAPrivateKeySpec {
    private final BigInteger publicExponent;
    private final BigInteger primeP;
    private final BigInteger primeQ;
    private final BigInteger primeExponentP;
    private final BigInteger primeExponentQ;
    private final BigInteger crtCoefficient;
    private final RSAOtherPrimeInfo[] others;

    public RSAMultiPrimePrivateCrtKeySpec(BigInteger modulus, BigInteger publicExponent, BigInteger privateExponent,
            BigInteger primeP, BigInteger primeQ, BigInteger primeExponentP, BigInteger primeExponentQ,
            BigInteger crtCoefficient, RSAOtherPrimeInfo[] others) {
        this(modulus, publicExponent, privateExponent, primeP, primeQ, primeExponentP, primeExponentQ, crtCoefficient,
                others, null);
    }

    public RSAMultiPrimePrivateCrtKeySpec(BigInteger modulus, BigInteger publicExponent, BigInteger privateExponent,
            BigInteger primeP, BigInteger primeQ, BigInteger primeExponentP, BigInteger primeExponentQ,
            BigInteger crtCoefficient, RSAOtherPrimeInfo[] others, AlgorithmParameterSpec params) {
        super(modulus, privateExponent, params);
        Objects.requireNonNull(modulus, "modulus is null");
        Objects.requireNonNull(privateExponent, "privateExponent is null");
        if (others != null && others.length == 0) {
            throw new IllegalArgumentException("the otherPrimeInfo parameter must not be empty");
        }
        this.publicExponent = Objects.requireNonNull(publicExponent, "publicExponent is null");
        this.primeP = Objects.requireNonNull(primeP, "primeP is null");
        this.primeQ = Objects.requireNonNull(primeQ, "primeQ is null");
        this.primeExponentP = Objects.requireNonNull(primeExponentP, "primeExponentP is null");
        this.primeExponentQ = Objects.requireNonNull(primeExponentQ, "primeExponentQ is null");
        this.crtCoefficient = Objects.requireNonNull(crtCoefficient, "crtCoefficient is null");
        this.others = others == null ? null : others.clone();
    }

    public BigInteger getPublicExponent() {
        return publicExponent;
    }

    public BigInteger getPrimeP() {
        return primeP;
    }

    public BigInteger getPrimeQ() {
        return primeQ;
    }

    public BigInteger getPrimeExponentP() {
        return primeExponentP;
    }

    public BigInteger getPrimeExponentQ() {
        return primeExponentQ;
    }

    public BigInteger getCrtCoefficient() {
        return crtCoefficient;
    }

    public RSAOtherPrimeInfo[] getOtherPrimeInfo() {
        return others == null ? null : others.clone();
    }
}
