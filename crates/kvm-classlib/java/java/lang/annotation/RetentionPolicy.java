package java.lang.annotation;

/** How long the compiler keeps an annotation. */
public enum RetentionPolicy {
    SOURCE,
    CLASS,
    RUNTIME
}
