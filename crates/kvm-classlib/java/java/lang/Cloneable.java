package java.lang;

/** Marks the classes whose instances {@link Object#clone} may copy. */
public interface Cloneable {}
