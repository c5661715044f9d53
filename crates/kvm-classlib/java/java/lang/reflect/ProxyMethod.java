package java.lang.reflect;

import java.kvm.ClassWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** One method of a proxy class, which stands for each method of its interfaces that has this name and these types. */
final class ProxyMethod {
    /** How many methods of {@code Object} come first. */
    static final int OF_OBJECT = 3;

    final String name;
    final Class<?>[] parameters;
    final Class<?> result;
    /** The checked exceptions that all of those methods allow. */
    List<Class<?>> exceptions;
    /** What the handler is given. */
    Method reported;
    /** The first interface that has it. */
    private final Class<?> origin;

    private ProxyMethod(Method method, Class<?> origin) {
        name = method.getName();
        parameters = method.getParameterTypes();
        result = method.getReturnType();
        exceptions = Arrays.asList(method.getExceptionTypes());
        reported = method;
        this.origin = origin;
    }

    static List<ProxyMethod> of(List<Class<?>> interfaces) {
        Map<String, List<ProxyMethod>> bySignature = new LinkedHashMap<>();
        add(bySignature, find(Object.class, "hashCode"), Object.class);
        add(bySignature, find(Object.class, "equals", Object.class), Object.class);
        add(bySignature, find(Object.class, "toString"), Object.class);
        for (Class<?> each : interfaces) {
            for (Method method : each.getMethods()) {
                if (!Modifier.isStatic(method.getModifiers())) {
                    add(bySignature, method, each);
                }
            }
        }
        List<ProxyMethod> all = new ArrayList<>();
        for (List<ProxyMethod> alike : bySignature.values()) {
            if (alike.size() > 1) {
                checkResults(alike);
                for (ProxyMethod method : alike) {
                    method.reported = find(method.origin, method.name, method.parameters);
                }
            }
            all.addAll(alike);
        }
        return all;
    }

    private static Method find(Class<?> type, String name, Class<?>... parameters) {
        try {
            return type.getMethod(name, parameters);
        } catch (NoSuchMethodException missing) {
            throw new NoSuchMethodError(missing.getMessage());
        }
    }

    private static void add(Map<String, List<ProxyMethod>> bySignature, Method method, Class<?> origin) {
        ProxyMethod fresh = new ProxyMethod(method, origin);
        String signature = fresh.name + ';' + ClassWriter.descriptorOf(void.class, fresh.parameters);
        List<ProxyMethod> alike = bySignature.get(signature);
        if (alike == null) {
            bySignature.put(signature, alike = new ArrayList<>(1));
        }
        for (ProxyMethod earlier : alike) {
            if (earlier.result == fresh.result) {
                List<Class<?>> allowed = new ArrayList<>();
                addCovered(fresh.exceptions, earlier.exceptions, allowed);
                addCovered(earlier.exceptions, fresh.exceptions, allowed);
                earlier.exceptions = allowed;
                return;
            }
        }
        alike.add(fresh);
    }

    private static void addCovered(List<Class<?>> candidates, List<Class<?>> covers, List<Class<?>> allowed) {
        for (Class<?> candidate : candidates) {
            for (Class<?> cover : covers) {
                if (cover.isAssignableFrom(candidate) && !allowed.contains(candidate)) {
                    allowed.add(candidate);
                }
            }
        }
    }

    /** Methods that differ only in their results need one of those that suits all. */
    private static void checkResults(List<ProxyMethod> alike) {
        List<Class<?>> narrowest = new ArrayList<>();
        for (ProxyMethod method : alike) {
            if (method.result.isPrimitive()) {
                throw method.incompatible(method.result.getName() + " and others");
            }
            boolean isCovered = false;
            for (ProxyMethod other : alike) {
                isCovered |= other != method && method.result.isAssignableFrom(other.result);
            }
            if (!isCovered) {
                narrowest.add(method.result);
            }
        }
        if (narrowest.size() > 1) {
            throw alike.get(0).incompatible(narrowest.toString());
        }
    }

    private IllegalArgumentException incompatible(String results) {
        StringJoiner signature = new StringJoiner(",", name + "(", ")");
        for (Class<?> parameter : parameters) {
            signature.add(parameter.getTypeName());
        }
        return new IllegalArgumentException(
                "methods with same signature " + signature + " but incompatible return types: " + results);
    }

    /** All that its declaration names. */
    List<Class<?>> types() {
        List<Class<?>> types = new ArrayList<>(Arrays.asList(parameters));
        types.addAll(exceptions);
        types.add(result);
        return types;
    }
}
