package java.security.spec;

import java.util.Objects;

/** The bytes of a private key on an Edwards curve. */
public final class EdECPrivateKeySpec implements KeySpec {
    private final NamedParameterSpec params;
    private final byte[] bytes;

    public EdECPrivateKeySpec(NamedParameterSpec params, byte[] bytes) {
        this.params = Objects.requireNonNull(params, "params is null");
        this.bytes = Objects.requireNonNull(bytes, "bytes is null").clone();
    }

    public NamedParameterSpec getParams() {
        return params;
    }

    public byte[] getBytes() {
        return bytes.clone();
    }
}
