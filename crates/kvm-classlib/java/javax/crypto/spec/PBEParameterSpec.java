package javax.crypto.spec;

import java.security.spec.AlgorithmParameterSpec;

/** Parameters for encrypting with a password. */
public class PBEParameterSpec implements AlgorithmParameterSpec {
    private final byte[] salt;
    private final int iterationCount;
    private final AlgorithmParameterSpec parameterSpec;

    public PBEParameterSpec(byte[] salt, int iterationCount) {
        this(salt, iterationCount, null);
    }

    public PBEParameterSpec(byte[] salt, int iterationCount, AlgorithmParameterSpec parameterSpec) {
        this.salt = salt.clone();
        this.iterationCount = iterationCount;
        this.parameterSpec = parameterSpec;
    }

    public byte[] getSalt() {
        return salt.clone();
    }

    public int getIterationCount() {
        return iterationCount;
    }

    public AlgorithmParameterSpec getParameterSpec() {
        return parameterSpec;
    }
}
