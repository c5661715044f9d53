package java.security.spec;

/** A description of an algorithm's parameters. */
public interface AlgorithmParameterSpec {}
