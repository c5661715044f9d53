package java.util.concurrent;

import java.lang.reflect.Constructor;
import java.util.function.UnaryOperator;

/**
 * Wraps what a task threw in another thread in a new exception of the same class, whose trace is that of the joiner.
 * That takes reflection, which an image has only if the program uses a fork/join pool or task, and so {@link #enable}.
 */
final class Rethrowing {
    private static UnaryOperator<Throwable> wrapper;

    private Rethrowing() {}

    static void enable() {
        if (wrapper == null) {
            wrapper = Rethrowing::wrap;
        }
    }

    static Throwable inThisThread(Throwable thrown) {
        return wrapper == null ? thrown : wrapper.apply(thrown);
    }

    private static Throwable wrap(Throwable thrown) {
        try {
            Constructor<?> plain = null;
            for (Constructor<?> constructor : thrown.getClass().getConstructors()) {
                Class<?>[] parameters = constructor.getParameterTypes();
                if (parameters.length == 1 && parameters[0] == Throwable.class) {
                    return (Throwable) constructor.newInstance(thrown);
                }
                plain = parameters.length == 0 ? constructor : plain;
            }
            return plain == null ? thrown : ((Throwable) plain.newInstance()).initCause(thrown);
        } catch (Exception | LinkageError cannotBeMade) {
            return thrown;
        }
    }
}
