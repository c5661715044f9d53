package java.security.spec;

import java.util.Objects;

/** A key in some encoding. */
public abstract class EncodedKeySpec implements KeySpec {
    private final byte[] encoded;
    private String algorithm;

    public EncodedKeySpec(byte[] encoded) {
        this.encoded = encoded.clone();
    }

    protected EncodedKeySpec(byte[] encoded, String algorithm) {
        this(encoded);
        if (Objects.requireNonNull(algorithm, "algorithm name may not be null").isEmpty()) {
            throw new IllegalArgumentException("algorithm name may not be empty");
        }
        this.algorithm = algorithm;
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public byte[] getEncoded() {
        return encoded.clone();
    }

    public abstract String getFormat();
}
