package java.lang.annotation;

/** The supertype of annotation types. */
public interface Annotation {
    Class<? extends Annotation> annotationType();
}
