package javax.crypto.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;

/** The nonce and first counter of ChaCha20. */
public final class ChaCha20ParameterSpec implements AlgorithmParameterSpec {
    private final byte[] nonce;
    private final int counter;

    public ChaCha20ParameterSpec(byte[] nonce, int counter) {
        if (nonce.length != 12) {
            throw new IllegalArgumentException("Nonce must be 12-bytes in length");
        }
        this.nonce = Objects.requireNonNull(nonce, "nonce is null").clone();
        this.counter = counter;
    }

    public byte[] getNonce() {
        return nonce.clone();
    }

    public int getCounter() {
        return counter;
    }
}
