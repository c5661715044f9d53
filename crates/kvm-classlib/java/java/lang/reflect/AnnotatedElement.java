package java.lang.reflect;

import java.kvm.reflect.Annotations;
import java.lang.annotation.Annotation;
import java.util.Objects;

/** A declaration, or a use of a type, that can have annotations. */
public interface AnnotatedElement {
    default boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }

    <T extends Annotation> T getAnnotation(Class<T> type);

    Annotation[] getAnnotations();

    default <T extends Annotation> T[] getAnnotationsByType(Class<T> type) {
        return getDeclaredAnnotationsByType(type);
    }

    default <T extends Annotation> T getDeclaredAnnotation(Class<T> type) {
        Objects.requireNonNull(type);
        for (Annotation annotation : getDeclaredAnnotations()) {
            if (annotation.annotationType() == type) {
                return type.cast(annotation);
            }
        }
        return null;
    }

    default <T extends Annotation> T[] getDeclaredAnnotationsByType(Class<T> type) {
        return Annotations.select(getDeclaredAnnotations(), Objects.requireNonNull(type));
    }

    Annotation[] getDeclaredAnnotations();
}
