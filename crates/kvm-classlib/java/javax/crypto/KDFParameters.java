package javax.crypto;

/** Parameters for a {@link KDF}. */
public interface KDFParameters {}
