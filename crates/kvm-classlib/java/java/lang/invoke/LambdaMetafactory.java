package java.lang.invoke;

import java.lang.invoke.MethodHandles.Lookup;
import java.util.Objects;

/** Makes lambdas for a program that calls it. The linker does this work itself where it is a call site's bootstrap method. */
public final class LambdaMetafactory {
    public static final int FLAG_SERIALIZABLE = 1;
    public static final int FLAG_MARKERS = 2;
    public static final int FLAG_BRIDGES = 4;

    private LambdaMetafactory() {}

    public static CallSite metafactory(Lookup caller, String name, MethodType factoryType, MethodType interfaceType,
            MethodHandle implementation, MethodType dynamicType) throws LambdaConversionException {
        return new LambdaClass(new LambdaShape(caller, name, factoryType, interfaceType, implementation, dynamicType)).link();
    }

    public static CallSite altMetafactory(Lookup caller, String name, MethodType factoryType, Object... arguments)
            throws LambdaConversionException {
        Arguments in = new Arguments(arguments);
        LambdaShape shape = new LambdaShape(caller, name, factoryType, in.next(MethodType.class), in.next(MethodHandle.class),
            in.next(MethodType.class));
        int flags = in.next(Integer.class);
        for (int count = (flags & FLAG_MARKERS) != 0 ? in.count() : 0; count > 0; count--) {
            shape.interfaces.add(in.next(Class.class));
        }
        for (int count = (flags & FLAG_BRIDGES) != 0 ? in.count() : 0; count > 0; count--) {
            shape.methodTypes.add(in.next(MethodType.class));
        }
        if (in.position < arguments.length) {
            throw new IllegalArgumentException("too many arguments");
        }
        shape.isSerializable = (flags & FLAG_SERIALIZABLE) != 0;
        return new LambdaClass(shape).link();
    }

    private static final class Arguments {
        private final Object[] values;
        int position;

        Arguments(Object[] values) {
            this.values = values;
        }

        <T> T next(Class<T> type) {
            if (position == values.length) {
                throw new IllegalArgumentException("missing argument");
            }
            Object value = Objects.requireNonNull(values[position++]);
            if (!type.isInstance(value)) {
                throw new IllegalArgumentException("argument has wrong type");
            }
            return type.cast(value);
        }

        int count() {
            int count = next(Integer.class);
            if (count < 0) {
                throw new IllegalArgumentException("negative argument count");
            }
            return count;
        }
    }
}
