package java.lang;

import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Supplier;

/** A variable of which each thread has its own copy. A copy goes when either its thread or the variable does. */
public class ThreadLocal<T> {
    /** Stands for this variable in the threads' maps, since a subclass may redefine equality. */
    Object key = new Object();

    /** The copies of a thread, if some of them may pass to the threads that it makes. */
    interface Heritable {
        Map<Object, Object> forChild();
    }

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<S>() {
            @Override
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    @SuppressWarnings("unchecked")
    public T get() {
        Map<Object, Object> copies = copies();
        Object value = copies.get(key);
        if (value == null && !copies.containsKey(key)) {
            value = initialValue();
            // Making the value may have given the thread another map.
            copies().put(key, value);
        }
        return (T) value;
    }

    public void set(T value) {
        copies().put(key, value);
    }

    public void remove() {
        copies().remove(key);
    }

    Map<Object, Object> copies() {
        Thread thread = Thread.currentThread();
        if (thread.locals == null) {
            thread.locals = new WeakHashMap<>();
        }
        return thread.locals;
    }
}
