package java.beans;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds the methods of a bean, and the types that they have in it. */
final class Accessors {
    private Accessors() {}

    static String capitalise(String name) {
        return name.isEmpty() ? name : name.substring(0, 1).toUpperCase(Locale.ENGLISH) + name.substring(1);
    }

    /**
     * The public methods that a class adds to its superclass's, with the defaults of its interfaces, in a fixed order.
     */
    static List<Method> own(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Method method : type.getMethods()) {
            Class<?> owner = method.getDeclaringClass();
            boolean isNewDefault = method.isDefault() && !method.isBridge()
                    && (type.getSuperclass() == null || !owner.isAssignableFrom(type.getSuperclass()));
            if (owner == type || isNewDefault) {
                methods.add(callable(method));
            }
        }
        methods.sort(Comparator.comparing(Method::getName).thenComparing(Method::getParameterCount)
                .thenComparing(method -> Arrays.toString(method.getParameterTypes())
                        + method.getReturnType().getName()));
        return methods;
    }

    /** A method of a class that is not public can be called through a public type that declares it too. */
    private static Method callable(Method method) {
        ArrayDeque<Class<?>> types = new ArrayDeque<>();
        for (Class<?> type = method.getDeclaringClass(); type != null; type = types.poll()) {
            if (Modifier.isPublic(type.getModifiers())) {
                try {
                    return type == method.getDeclaringClass() ? method
                            : type.getDeclaredMethod(method.getName(), method.getParameterTypes());
                } catch (NoSuchMethodException absent) {
                    // One further up may have it.
                }
            }
            if (type.getSuperclass() != null) {
                types.add(type.getSuperclass());
            }
            Collections.addAll(types, type.getInterfaces());
        }
        return method;
    }

    /** Of those with the name and the count of parameters, the narrowest. The last parameter's type may be null. */
    static Method find(Class<?> bean, String name, int count, Class<?> last) {
        Method best = null;
        for (Method method : bean.getMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == count
                    && (last == null || lastParameter(bean, method) == last)
                    && (best == null || best.isBridge() && !method.isBridge())) {
                best = method;
            }
        }
        return best;
    }

    static Method require(Class<?> bean, String name, int count, Class<?> last) throws IntrospectionException {
        Method method = name == null ? null : find(bean, name, count, last);
        if (name != null && method == null) {
            throw new IntrospectionException("Method not found: " + name);
        }
        return method;
    }

    static Class<?> result(Class<?> bean, Method method) {
        return method.getReturnType().isPrimitive() ? method.getReturnType()
                : erase(bean, method.getGenericReturnType());
    }

    static Class<?> lastParameter(Class<?> bean, Method method) {
        Type[] types = method.getGenericParameterTypes();
        return erase(bean, types[types.length - 1]);
    }

    private static Class<?> erase(Class<?> bean, Type type) {
        if (type instanceof Class || type instanceof ParameterizedType) {
            return (Class<?>) (type instanceof Class ? type : ((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return java.lang.reflect.Array.newInstance(erase(bean, ((GenericArrayType) type).getGenericComponentType()),
                    0).getClass();
        }
        if (type instanceof WildcardType) {
            return erase(bean, ((WildcardType) type).getUpperBounds()[0]);
        }
        Type given = bean == null ? null : argumentOf(bean, (TypeVariable<?>) type);
        return erase(bean, given != null && !given.equals(type) ? given : ((TypeVariable<?>) type).getBounds()[0]);
    }

    /** What a type, or one of its supertypes, gives for a variable. Null if none does. */
    private static Type argumentOf(Type type, TypeVariable<?> variable) {
        Class<?> raw = erase(null, type);
        int index = Arrays.asList(raw.getTypeParameters()).indexOf(variable);
        if (index >= 0) {
            return type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[index]
                    : null;
        }
        Type found = raw.getGenericSuperclass() == null ? null : argumentOf(raw.getGenericSuperclass(), variable);
        for (Type each : raw.getGenericInterfaces()) {
            found = found != null ? found : argumentOf(each, variable);
        }
        return found;
    }
}
