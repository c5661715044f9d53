package java.security;

/** Parameters for a {@link SecureRandom}. */
public interface SecureRandomParameters {}
