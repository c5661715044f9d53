package java.security.spec;

import java.security.InvalidParameterException;
import java.util.Objects;
import java.util.Optional;

/** The variant of EdDSA, and its context. */
public class EdDSAParameterSpec implements AlgorithmParameterSpec {
    private static final int LONGEST_CONTEXT = 255;

    private final boolean prehash;
    private byte[] context;

    public EdDSAParameterSpec(boolean prehash) {
        this.prehash = prehash;
    }

    public EdDSAParameterSpec(boolean prehash, byte[] context) {
        this(prehash);
        this.context = Objects.requireNonNull(context, "context may not be null").clone();
        if (context.length > LONGEST_CONTEXT) {
            throw new InvalidParameterException("context length cannot be greater than 255");
        }
    }

    public boolean isPrehash() {
        return prehash;
    }

    public Optional<byte[]> getContext() {
        return Optional.ofNullable(context == null ? null : context.clone());
    }
}
