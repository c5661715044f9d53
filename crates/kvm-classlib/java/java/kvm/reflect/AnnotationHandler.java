package java.kvm.reflect;

import java.kvm.reflect.ElementValues.Failure;
import java.lang.annotation.Annotation;
import java.lang.annotation.IncompleteAnnotationException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The values of one annotation, and the methods of {@link Annotation} on them. */
public final class AnnotationHandler {
    private final Class<?> type;
    private final LinkedHashMap<String, Object> values;

    AnnotationHandler(Class<?> type, LinkedHashMap<String, Object> values) {
        this.type = type;
        this.values = values;
    }

    /** Every annotation object is made here. */
    static Annotation instantiate(Class<?> type, AnnotationHandler handler) {
        throw new UnsupportedOperationException("annotation objects need java.lang.reflect.Proxy");
    }

    public Object invoke(Object annotation, Method method, Object[] arguments) {
        String name = method.getName();
        if (method.getParameterCount() == 0) {
            return call(name);
        } else if (name.equals("equals") && method.getParameterCount() == 1) {
            return annotation == arguments[0] || isEqualTo(arguments[0]);
        }
        throw new AssertionError("Too many parameters for an annotation method");
    }

    /** The result of the method of this name that has no parameters. */
    public Object call(String name) {
        switch (name) {
            case "annotationType":
                return type;
            case "hashCode":
                return annotationHash();
            case "toString":
                return AnnotationText.of(type, values);
            default:
                return value(name);
        }
    }

    private Object value(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw new IncompleteAnnotationException(type.asSubclass(Annotation.class), name);
        } else if (value instanceof Failure) {
            throw ((Failure) value).toException(AnnotationType.of(type).elements.get(name));
        }
        int length = value.getClass().isArray() ? Array.getLength(value) : 0;
        if (length == 0) {
            return value;
        }
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        return copy;
    }

    public boolean isEqualTo(Object other) {
        if (!type.isInstance(other)) {
            return false;
        }
        Object handler = null;
        for (DeclaredMethod element : AnnotationType.of(type).elements.values()) {
            Object theirs;
            try {
                theirs = handler instanceof AnnotationHandler
                        ? ((AnnotationHandler) handler).values.get(element.name) : element.invoke(other);
            } catch (RuntimeException unreadable) {
                return false;
            }
            if (!Objects.deepEquals(values.get(element.name), theirs)) {
                return false;
            }
        }
        return true;
    }

    private int annotationHash() {
        int hash = 0;
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            // This hashes an array of any type by its contents, and adds 31.
            hash += 127 * entry.getKey().hashCode() ^ Arrays.deepHashCode(new Object[] {entry.getValue()}) - 31;
        }
        return hash;
    }
}
