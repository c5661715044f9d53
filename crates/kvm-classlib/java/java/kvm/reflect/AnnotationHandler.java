package java.kvm.reflect;

import java.io.Serializable;
import java.kvm.Members;
import java.kvm.reflect.ElementValues.Failure;
import java.lang.annotation.Annotation;
import java.lang.annotation.IncompleteAnnotationException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** The values of one annotation, and the methods of {@link Annotation} on them. */
public final class AnnotationHandler implements InvocationHandler, BiFunction<Object, Object, Object>, Serializable {
    private final Class<?> type;
    private final LinkedHashMap<String, Object> values;

    AnnotationHandler(Class<?> type, LinkedHashMap<String, Object> values) {
        this.type = type;
        this.values = values;
    }

    /** For values from a stream, which may suit another version of the type, or none. */
    public static AnnotationHandler restore(Class<?> type, Map<?, ?> stored) {
        Map<String, DeclaredMethod> elements = AnnotationType.of(type).elements;
        LinkedHashMap<String, Object> values = new LinkedHashMap<>();
        stored.forEach((name, value) -> {
            DeclaredMethod element = elements.get(name);
            boolean suits = element == null || element.returnType().isInstance(value)
                    || element.returnType() == Primitives.boxedBy(value.getClass());
            values.put((String) name, suits ? value : Failure.ofMismatch(value.getClass().getName()));
        });
        return new AnnotationHandler(type, values);
    }

    /** The values for a stream, with copies of the arrays. */
    public Map<String, Object> copyValues() {
        Map<String, Object> copy = new LinkedHashMap<>(values);
        copy.replaceAll((name, shared) -> value(name));
        return copy;
    }

    /** Every annotation object is made here. */
    static Annotation instantiate(Class<?> type, AnnotationHandler handler) {
        Class<?> prebuilt = AnnotationType.of(type).prebuilt;
        if (prebuilt == null) {
            return (Annotation) Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
        }
        Object annotation = Members.allocate(prebuilt);
        Members.putReference(prebuilt, Members.field(prebuilt, "handler", "Ljava/util/function/BiFunction;"), annotation, handler);
        return (Annotation) annotation;
    }

    /** How an object of a prebuilt class calls. Only {@code equals} has an argument, which may be null. */
    public Object apply(Object name, Object argument) {
        return name.equals("equals") ? isEqualTo(argument) : call((String) name);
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
        Object handler = Proxy.isProxyClass(other.getClass()) ? Proxy.getInvocationHandler(other) : null;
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
