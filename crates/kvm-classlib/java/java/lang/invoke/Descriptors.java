package java.lang.invoke;

import java.kvm.Members;
import java.kvm.Namespace;
import java.util.ArrayList;

/** Turns descriptors into classes and method types. */
final class Descriptors {
    private Descriptors() {}

    /** As an instruction of {@code host} resolves one, so an inaccessible class is an error. */
    static MethodType resolveMethod(Class<?> host, String descriptor) {
        ArrayList<Class<?>> types = new ArrayList<>();
        for (String part : split(descriptor)) {
            types.add(resolveField(host, part));
        }
        return toType(types);
    }

    static Class<?> resolveField(Class<?> host, String descriptor) {
        return Visibility.checkLinkable(Namespace.resolve(host, descriptor), host);
    }

    static MethodType parse(String descriptor, ClassLoader loader) {
        ArrayList<Class<?>> types = new ArrayList<>();
        for (String part : split(descriptor)) {
            types.add(load(part, loader != null ? loader : ClassLoader.getSystemClassLoader()));
        }
        return toType(types);
    }

    private static MethodType toType(ArrayList<Class<?>> types) {
        Class<?> result = types.remove(types.size() - 1);
        return MethodType.methodType(result, types);
    }

    private static Class<?> load(String descriptor, ClassLoader loader) {
        int dimensions = 0;
        while (descriptor.charAt(dimensions) == '[') {
            dimensions++;
        }
        Class<?> type;
        if (descriptor.charAt(dimensions) == 'L') {
            String name = descriptor.substring(dimensions + 1, descriptor.length() - 1).replace('/', '.');
            try {
                type = Class.forName(name, false, loader);
            } catch (ClassNotFoundException missing) {
                throw new TypeNotPresentException(name, missing);
            }
        } else {
            type = Namespace.resolve(Object.class, descriptor.substring(dimensions));
        }
        if (dimensions > 255 || dimensions > 0 && type == void.class) {
            throw new IllegalArgumentException();
        }
        for (; dimensions > 0; dimensions--) {
            type = Members.arrayOf(type);
        }
        return type;
    }

    /** The descriptors of the parameters, and then that of the result. */
    private static ArrayList<String> split(String descriptor) {
        if (!descriptor.startsWith("(") || descriptor.indexOf(')') < 0 || descriptor.indexOf('.') >= 0) {
            throw new IllegalArgumentException("not a method descriptor: " + descriptor);
        }
        ArrayList<String> parts = new ArrayList<>();
        int at = 1;
        while (!descriptor.startsWith(")", at)) {
            int end = endOfType(descriptor, at);
            if (end < 0) {
                throw malformed(descriptor, "bad argument type");
            }
            parts.add(descriptor.substring(at, end));
            at = end;
        }
        if (endOfType(descriptor, at + 1) != descriptor.length()) {
            throw malformed(descriptor, "bad return type");
        }
        parts.add(descriptor.substring(at + 1));
        return parts;
    }

    /** Negative if no type starts there. */
    private static int endOfType(String descriptor, int at) {
        while (descriptor.startsWith("[", at)) {
            at++;
        }
        if (descriptor.startsWith("L", at)) {
            int end = descriptor.indexOf(';', at);
            return end < 0 ? -1 : end + 1;
        }
        return at < descriptor.length() && "ZBCSIJFDV".indexOf(descriptor.charAt(at)) >= 0 ? at + 1 : -1;
    }

    private static IllegalArgumentException malformed(String descriptor, String why) {
        return new IllegalArgumentException("bad signature: " + descriptor + ": " + why);
    }
}
