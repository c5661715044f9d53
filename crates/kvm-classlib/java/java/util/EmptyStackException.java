package java.util;

/** Thrown on taking from an empty {@link Stack}. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
