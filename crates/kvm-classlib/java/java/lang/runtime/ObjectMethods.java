package java.lang.runtime;

import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.TypeDescriptor;
import java.util.Objects;

/** A record's methods, for a program that calls it. The linker does this work itself where it is a call site's bootstrap method. */
public final class ObjectMethods {
    private ObjectMethods() {}

    /** Gives a call site for a method type, and a handle for {@code MethodHandle.class}. */
    public static Object bootstrap(MethodHandles.Lookup lookup, String name, TypeDescriptor type, Class<?> record, String names,
            MethodHandle... getters) throws Throwable {
        Objects.requireNonNull(lookup);
        Objects.requireNonNull(name);
        Objects.requireNonNull(type);
        Components components = new Components(Objects.requireNonNull(record), names, getters.clone());
        if (!(type instanceof MethodType) && type != MethodHandle.class) {
            throw new IllegalArgumentException(type.toString());
        }
        MethodType wanted = typeOf(name, record);
        if (type instanceof MethodType && type != wanted) {
            throw new IllegalArgumentException("Bad method type: " + type);
        }
        if (name.equals("toString") && components.names.length != getters.length) {
            throw new IllegalArgumentException("Name list and accessor list do not match");
        }
        MethodHandle method = Computation.toHandle(wanted, name.equals("equals") ? a -> components.areEqual(a[0], a[1])
            : name.equals("hashCode") ? a -> components.hash(a[0]) : a -> components.describe(a[0]));
        return type instanceof MethodType ? new ConstantCallSite(method) : method;
    }

    private static MethodType typeOf(String name, Class<?> record) {
        switch (name) {
            case "equals":
                return MethodType.methodType(boolean.class, record, Object.class);
            case "hashCode":
                return MethodType.methodType(int.class, record);
            case "toString":
                return MethodType.methodType(String.class, record);
            default:
                throw new IllegalArgumentException(name);
        }
    }

    /** A box compares, hashes and prints as a record's primitive component does. */
    private static final class Components {
        private final Class<?> record;
        final String[] names;
        private final MethodHandle[] getters;

        Components(Class<?> record, String names, MethodHandle[] getters) {
            this.record = record;
            this.names = names.isEmpty() ? new String[0] : names.split(";");
            this.getters = getters;
            for (MethodHandle getter : getters) {
                Objects.requireNonNull(getter);
            }
        }

        boolean areEqual(Object one, Object other) throws Throwable {
            boolean isEqual = record.isInstance(other);
            for (int i = 0; isEqual && one != other && i < getters.length; i++) {
                isEqual = Objects.equals(getters[i].invokeWithArguments(one), getters[i].invokeWithArguments(other));
            }
            return isEqual;
        }

        int hash(Object instance) throws Throwable {
            int hash = 0;
            for (MethodHandle getter : getters) {
                hash = 31 * hash + Objects.hashCode(getter.invokeWithArguments(instance));
            }
            return hash;
        }

        String describe(Object instance) throws Throwable {
            StringBuilder text = new StringBuilder(record.getSimpleName()).append('[');
            for (int i = 0; i < getters.length; i++) {
                text.append(i == 0 ? "" : ", ").append(names[i]).append('=').append(getters[i].invokeWithArguments(instance));
            }
            return text.append(']').toString();
        }
    }
}
