package java.lang;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Supplier;

/** A value that a thread binds for the length of a call, and that all the code in that call can read. */
public final class ScopedValue<T> {
    /** The carrier whose own mapping is the thread's innermost binding, or null. */
    private final ThreadLocal<Carrier> binding = new ThreadLocal<>();

    /** What is called with values bound. */
    @FunctionalInterface
    public interface CallableOp<T, X extends Throwable> {
        T call() throws X;
    }

    /** Values to bind: a mapping, and those that were given before it. */
    public static final class Carrier {
        private final ScopedValue<?> key;
        final Object value;
        private final Carrier earlier;
        private final int count;

        Carrier(ScopedValue<?> key, Object value, Carrier earlier) {
            this.key = Objects.requireNonNull(key);
            this.value = value;
            this.earlier = earlier;
            count = earlier == null ? 1 : earlier.count + 1;
        }

        public <T> Carrier where(ScopedValue<T> key, T value) {
            return new Carrier(key, value, this);
        }

        @SuppressWarnings("unchecked")
        public <T> T get(ScopedValue<T> key) {
            Objects.requireNonNull(key);
            for (Carrier mapping = this; mapping != null; mapping = mapping.earlier) {
                if (mapping.key == key) {
                    return (T) mapping.value;
                }
            }
            throw new NoSuchElementException("No mapping present");
        }

        public <R, X extends Throwable> R call(CallableOp<? extends R, X> operation) throws X {
            Objects.requireNonNull(operation);
            Carrier[] mappings = new Carrier[count];
            Carrier[] outer = new Carrier[count];
            for (Carrier mapping = this; mapping != null; mapping = mapping.earlier) {
                mappings[mapping.count - 1] = mapping;
                outer[mapping.count - 1] = mapping.key.binding.get();
            }
            try {
                for (Carrier mapping : mappings) {
                    mapping.key.binding.set(mapping);
                }
                return operation.call();
            } finally {
                for (int i = 0; i < count; i++) {
                    mappings[i].key.binding.set(outer[i]);
                }
            }
        }

        public void run(Runnable operation) {
            Objects.requireNonNull(operation);
            call(() -> {
                operation.run();
                return null;
            });
        }
    }

    private ScopedValue() {}

    public static <T> ScopedValue<T> newInstance() {
        return new ScopedValue<>();
    }

    public static <T> Carrier where(ScopedValue<T> key, T value) {
        return new Carrier(key, value, null);
    }

    public boolean isBound() {
        return binding.get() != null;
    }

    public T get() {
        return orElseThrow(() -> new NoSuchElementException("ScopedValue not bound"));
    }

    @SuppressWarnings("unchecked")
    public T orElse(T other) {
        Objects.requireNonNull(other);
        Carrier mapping = binding.get();
        return mapping == null ? other : (T) mapping.value;
    }

    @SuppressWarnings("unchecked")
    public <X extends Throwable> T orElseThrow(Supplier<? extends X> maker) throws X {
        Objects.requireNonNull(maker);
        Carrier mapping = binding.get();
        if (mapping == null) {
            throw maker.get();
        }
        return (T) mapping.value;
    }
}
