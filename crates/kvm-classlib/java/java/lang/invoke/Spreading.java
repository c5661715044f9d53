package java.lang.invoke;

import java.kvm.ClassWriter;
import java.lang.reflect.Array;

/** The combinators that turn an array into arguments, and arguments into an array. */
final class Spreading {
    private Spreading() {}

    static MethodHandle spread(MethodHandle handle, int index, Class<?> arrayType, int length) {
        Class<?> component = componentOf(arrayType, length);
        if (index < 0 || index > handle.type.parameters.length - length) {
            throw new IllegalArgumentException("bad spread array length");
        }
        MethodHandle target = handle.asType(handle.type.replace(index, index + length, MethodType.repeat(component, length)));
        char kind = ClassWriter.letterOf(component);
        return new MethodHandle(target.type.replace(index, index + length, arrayType)) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                Object array = arguments[at + index];
                if (array == null && length != 0) {
                    throw new NullPointerException("null array reference");
                }
                if (array != null && Array.getLength(array) != length) {
                    throw new IllegalArgumentException("array is not of length " + length);
                }
                Object[] spread = Values.splice(arguments, at, type.parameters.length, index, 1, length);
                for (int i = 0; i < length; i++) {
                    spread[index + i] = Values.load(array, kind, i);
                }
                return target.call(spread, 0);
            }
        };
    }

    static MethodHandle collect(MethodHandle target, int index, Class<?> arrayType, int length) {
        Class<?> component = checkCollector(target, index, arrayType, length);
        return new MethodHandle(target.type.replace(index, index + 1, MethodType.repeat(component, length))) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                Object[] gathered = Values.splice(arguments, at, type.parameters.length, index, length, 1);
                gathered[index] = Values.collect(component, arguments, at + index, length);
                return target.call(gathered, 0);
            }
        };
    }

    /** Gives the component type. */
    static Class<?> checkCollector(MethodHandle target, int index, Class<?> arrayType, int length) {
        Class<?> component = componentOf(arrayType, length);
        if (index < 0 || index >= target.type.parameters.length) {
            throw new IllegalArgumentException("bad collect position");
        }
        if (!target.type.parameters[index].isAssignableFrom(arrayType)) {
            throw new IllegalArgumentException("array type not assignable to argument: " + target + ", " + arrayType);
        }
        return component;
    }

    private static Class<?> componentOf(Class<?> arrayType, int length) {
        Class<?> component = arrayType.getComponentType();
        if (component == null) {
            throw new IllegalArgumentException("not an array type: " + arrayType);
        }
        if (length < 0 || length > MethodType.MOST_SLOTS) {
            throw new IllegalArgumentException("array length is not legal: " + length);
        }
        if (length * ClassWriter.slotsOf(component) > MethodType.MOST_SLOTS) {
            throw new IllegalArgumentException("array length is not legal for long[] or double[]: " + length);
        }
        return component;
    }
}
