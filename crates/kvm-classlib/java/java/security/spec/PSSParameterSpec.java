package java.security.spec;

import java.util.Objects;

/** Parameters for the signatures of RSASSA-PSS. */
public class PSSParameterSpec implements AlgorithmParameterSpec {
    public static final int TRAILER_FIELD_BC = 1;
    public static final PSSParameterSpec DEFAULT = new PSSParameterSpec(20);

    private final String digestAlgorithm;
    private final String maskAlgorithm;
    private final AlgorithmParameterSpec maskParameters;
    private final int saltLength;
    private final int trailerField;

    public PSSParameterSpec(int saltLength) {
        this("SHA-1", "MGF1", MGF1ParameterSpec.SHA1, saltLength, TRAILER_FIELD_BC);
    }

    public PSSParameterSpec(String digestAlgorithm, String maskAlgorithm, AlgorithmParameterSpec maskParameters,
            int saltLength, int trailerField) {
        if (saltLength < 0) {
            throw new IllegalArgumentException("negative saltLength value: " + saltLength);
        }
        if (trailerField < 0) {
            throw new IllegalArgumentException("negative trailerField: " + trailerField);
        }
        this.digestAlgorithm = Objects.requireNonNull(digestAlgorithm, "digestAlgorithm is null");
        this.maskAlgorithm = Objects.requireNonNull(maskAlgorithm, "maskAlgorithm is null");
        this.maskParameters = maskParameters;
        this.saltLength = saltLength;
        this.trailerField = trailerField;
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

    public int getSaltLength() {
        return saltLength;
    }

    public int getTrailerField() {
        return trailerField;
    }

    @Override
    public String toString() {
        return "PSSParameterSpec[hashAlgorithm=" + digestAlgorithm + ", maskGenAlgorithm=" + maskParameters
                + ", saltLength=" + saltLength + ", trailerField=" + trailerField + "]";
    }
}
