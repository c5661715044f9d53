package java.lang.invoke;

import java.kvm.Namespace;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** Bootstrap methods for dynamic constants. */
public final class ConstantBootstraps {
    private ConstantBootstraps() {}

    public static Object nullConstant(Lookup lookup, String name, Class<?> type) {
        if (type.isPrimitive()) {
            throw new IllegalArgumentException("not reference: " + type);
        }
        return null;
    }

    public static Class<?> primitiveClass(Lookup lookup, String name, Class<?> type) {
        Objects.requireNonNull(name);
        checkType(type, Class.class);
        if (name.length() != 1 || !"ZBCSIJFDV".contains(name)) {
            throw new IllegalArgumentException("not primitive: " + name);
        }
        return Namespace.resolve(Object.class, name);
    }

    public static <E extends Enum<E>> E enumConstant(Lookup lookup, String name, Class<E> type) {
        Objects.requireNonNull(name);
        return Enum.valueOf(accessible(lookup, type), name);
    }

    public static Object getStaticFinal(Lookup lookup, String name, Class<?> type, Class<?> owner) {
        try {
            DirectHandle getter = (DirectHandle) lookup.findStaticGetter(owner, name, type);
            if (!Modifier.isFinal(getter.member.flags)) {
                throw new IncompatibleClassChangeError("not a final field: " + name);
            }
            return getter.call(null, 0);
        } catch (ReflectiveOperationException refused) {
            throw PoolConstants.toError(refused);
        } catch (RuntimeException | Error thrown) {
            throw thrown;
        } catch (Throwable impossible) {
            throw new LinkageError("Unexpected throwable", impossible);
        }
    }

    public static Object getStaticFinal(Lookup lookup, String name, Class<?> type) {
        return getStaticFinal(lookup, name, type, MethodType.methodType(type).wrap().result);
    }

    public static Object invoke(Lookup lookup, String name, Class<?> type, MethodHandle handle, Object... arguments)
            throws Throwable {
        Objects.requireNonNull(arguments);
        MethodHandle adapted = handle.asType(handle.type.changeReturnType(type));
        return adapted.withVarargs(handle.isVarargsCollector()).invokeWithArguments(arguments);
    }

    public static VarHandle fieldVarHandle(Lookup lookup, String name, Class<VarHandle> type, Class<?> owner, Class<?> fieldType) {
        checkType(type, VarHandle.class);
        try {
            return lookup.findVarHandle(owner, name, fieldType);
        } catch (ReflectiveOperationException refused) {
            throw PoolConstants.toError(refused);
        }
    }

    public static VarHandle staticFieldVarHandle(Lookup lookup, String name, Class<VarHandle> type, Class<?> owner,
            Class<?> fieldType) {
        checkType(type, VarHandle.class);
        try {
            return lookup.findStaticVarHandle(owner, name, fieldType);
        } catch (ReflectiveOperationException refused) {
            throw PoolConstants.toError(refused);
        }
    }

    public static VarHandle arrayVarHandle(Lookup lookup, String name, Class<VarHandle> type, Class<?> arrayType) {
        checkType(type, VarHandle.class);
        return MethodHandles.arrayElementVarHandle(accessible(lookup, arrayType));
    }

    public static Object explicitCast(Lookup lookup, String name, Class<?> type, Object value) throws ClassCastException {
        char kind = MethodType.methodType(type).resultKind;
        if (kind == 'V') {
            throw new ClassCastException("Can not convert to void");
        }
        return Values.convertExplicitly(value, type, kind);
    }

    private static void checkType(Class<?> type, Class<?> wanted) {
        if (Objects.requireNonNull(type) != wanted) {
            throw new IllegalArgumentException();
        }
    }

    private static <T> Class<T> accessible(Lookup lookup, Class<T> type) {
        try {
            return lookup.accessClass(type);
        } catch (IllegalAccessException refused) {
            throw PoolConstants.toError(refused);
        }
    }
}
