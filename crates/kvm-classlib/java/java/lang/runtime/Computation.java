package java.lang.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Function;

/** Code of this package that a method handle runs. */
interface Computation extends Function<Object[], Object> {
    Object compute(Object[] arguments) throws Throwable;

    /** A lookup finds only public methods of the library, so the handle calls this one. */
    @Override
    default Object apply(Object[] arguments) {
        try {
            return compute(arguments);
        } catch (Throwable thrown) {
            throw Computation.<RuntimeException>unchecked(thrown);
        }
    }

    @SuppressWarnings("unchecked")
    static <T extends Throwable> T unchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }

    static MethodHandle toHandle(MethodType type, Computation computation) {
        try {
            return MethodHandles.publicLookup().findVirtual(Function.class, "apply", MethodType.genericMethodType(1))
                .bindTo(computation).asCollector(Object[].class, type.parameterCount()).asType(type);
        } catch (ReflectiveOperationException impossible) {
            throw new InternalError(impossible.toString());
        }
    }
}
