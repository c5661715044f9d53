package javax.crypto.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.util.Objects;

/** Parameters for the padding of RSAES-OAEP. */
public class OAEPParameterSpec implements AlgorithmParameterSpec {
    public static final OAEPParameterSpec DEFAULT = new OAEPParameterSpec("SHA-1", "MGF1", MGF1ParameterSpec.SHA1,
            PSource.PSpecified.DEFAULT);

    private final String digestAlgorithm;
    private final String maskAlgorithm;
    private final AlgorithmParameterSpec maskParameters;
    private final PSource source;

    public OAEPParameterSpec(String digestAlgorithm, String maskAlgorithm, AlgorithmParameterSpec maskParameters,
            PSource source) {
        this.digestAlgorithm = Objects.requireNonNull(digestAlgorithm, "digestAlgorithm is null");
        this.maskAlgorithm = Objects.requireNonNull(maskAlgorithm, "maskAlgorithm is null");
        this.maskParameters = maskParameters;
        this.source = Objects.requireNonNull(source, "source is null");
    }

    public String getDigestAlgorithm() {
        return digestAlgorithm;
    }

    public String getMGFAlgorithm() {
        return maskAlgorithm;
    }

    public AlgorithmParameterSpec getMGFParameters() {
        return maskParameters;
    }

    public PSource getPSource() {
        return source;
    }
}
