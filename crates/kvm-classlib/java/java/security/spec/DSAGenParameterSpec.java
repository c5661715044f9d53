package java.security.spec;

/** The sizes, from FIPS 186-3, of a group for DSA that is to be made. */
public final class DSAGenParameterSpec implements AlgorithmParameterSpec {
    private final int primeLength;
    private final int subprimeLength;
    private final int seedLength;

    public DSAGenParameterSpec(int primeLength, int subprimeLength) {
        this(primeLength, subprimeLength, subprimeLength);
    }

    public DSAGenParameterSpec(int primeLength, int subprimeLength, int seedLength) {
        boolean isStandard = primeLength == 1024 && subprimeLength == 160
                || primeLength == 2048 && subprimeLength == 224 || (primeLength == 2048 || primeLength == 3072)
                && subprimeLength == 256;
        if (!isStandard) {
            throw new IllegalArgumentException("Not a standard pair of lengths: " + primeLength + ", "
                    + subprimeLength);
        }
        if (seedLength < subprimeLength) {
            throw new IllegalArgumentException("seedLen must be equal to or greater than subprimeQLen");
        }
        this.primeLength = primeLength;
        this.subprimeLength = subprimeLength;
        this.seedLength = seedLength;
    }

    public int getPrimePLength() {
        return primeLength;
    }

    public int getSubprimeQLength() {
        return subprimeLength;
    }

    public int getSeedLength() {
        return seedLength;
    }
}
