package java.lang.annotation;

/** The supertype of annotation types. */
public interface Annotation {
    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();

    Class<? extends Annotation> annotationType();
}
