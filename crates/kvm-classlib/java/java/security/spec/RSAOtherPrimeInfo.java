package java.security.spec;

import java.math.BigInteger;
import java.util.Objects;

/** A third or later factor of a key for RSA. */
public class RSAOtherPrimeInfo {
    private final BigInteger prime;
    private final BigInteger exponent;
    private final BigInteger crtCoefficient;

    public RSAOtherPrimeInfo(BigInteger prime, BigInteger exponent, BigInteger crtCoefficient) {
        this.prime = Objects.requireNonNull(prime, "prime is null");
        this.exponent = Objects.requireNonNull(exponent, "exponent is null");
        this.crtCoefficient = Objects.requireNonNull(crtCoefficient, "crtCoefficient is null");
    }

    public BigInteger getPrime() {
        return prime;
    }

    public BigInteger getExponent() {
        return exponent;
    }

    public BigInteger getCrtCoefficient() {
        return crtCoefficient;
    }
}
