package java.lang.invoke;

import java.kvm.ClassWriter;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.Array;
import java.util.Objects;

/** The handles that stand on neither a member nor another handle. */
final class Leaves {
    private Leaves() {}

    /** It ignores its arguments. The value must suit the type. */
    static MethodHandle constant(MethodType type, Object value) {
        return new MethodHandle(type) {
            @Override
            Object call(Object[] arguments, int at) {
                return value;
            }
        };
    }

    static MethodHandle identity(Class<?> value) {
        return new MethodHandle(MethodType.methodType(value, value)) {
            @Override
            Object call(Object[] arguments, int at) {
                return arguments[at];
            }
        };
    }

    static MethodHandle thrower(Class<?> result, Class<?> thrown) {
        if (!Throwable.class.isAssignableFrom(thrown)) {
            throw new ClassCastException(thrown.getName());
        }
        return new MethodHandle(MethodType.methodType(result, thrown)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                throw (Throwable) arguments[at];
            }
        };
    }

    static MethodHandle arrayConstructor(Class<?> arrayType) {
        Class<?> component = arrayType.getComponentType();
        if (component == null) {
            throw new IllegalArgumentException("not an array class: " + arrayType.getName());
        }
        return new MethodHandle(MethodType.methodType(arrayType, int.class)) {
            @Override
            Object call(Object[] arguments, int at) {
                return Array.newInstance(component, (int) (Integer) arguments[at]);
            }
        };
    }

    static MethodHandle arrayLength(Class<?> arrayType) {
        componentOf(arrayType);
        return new MethodHandle(MethodType.methodType(int.class, arrayType)) {
            @Override
            Object call(Object[] arguments, int at) {
                return Array.getLength(arguments[at]);
            }
        };
    }

    static MethodHandle arrayGetter(Class<?> arrayType) {
        return new MethodHandle(MethodType.methodType(componentOf(arrayType), arrayType, int.class)) {
            @Override
            Object call(Object[] arguments, int at) {
                return Values.load(arguments[at], type.resultKind, (Integer) arguments[at + 1]);
            }
        };
    }

    static MethodHandle arraySetter(Class<?> arrayType) {
        char kind = ClassWriter.letterOf(componentOf(arrayType));
        return new MethodHandle(MethodType.methodType(void.class, arrayType, int.class, componentOf(arrayType))) {
            @Override
            Object call(Object[] arguments, int at) {
                Values.store(arguments[at], kind, (Integer) arguments[at + 1], arguments[at + 2]);
                return null;
            }
        };
    }

    static Class<?> componentOf(Class<?> arrayType) {
        if (!arrayType.isArray()) {
            throw new IllegalArgumentException("not an array: " + arrayType);
        }
        return arrayType.getComponentType();
    }

    static MethodHandle invoker(MethodType called, boolean isExact) {
        return new MethodHandle(called.insertParameterTypes(0, MethodHandle.class)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                MethodHandle target = (MethodHandle) arguments[at];
                if (isExact && target.type != called) {
                    throw target.notExactly(called);
                }
                return target.callAs(called, arguments, at + 1);
            }
        };
    }

    static MethodHandle invoker(AccessMode mode, MethodType called, boolean isExact) {
        Objects.requireNonNull(mode);
        return new MethodHandle(called.insertParameterTypes(0, VarHandle.class)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                return ((VarHandle) arguments[at]).handleFor(mode, called, isExact).callAs(called, arguments, at + 1);
            }
        };
    }
}
