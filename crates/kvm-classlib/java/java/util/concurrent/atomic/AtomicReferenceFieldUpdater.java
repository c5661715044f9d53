package java.util.concurrent.atomic;

import java.kvm.Members;
import java.kvm.reflect.VolatileField;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Updates one volatile reference field of any instance of a class atomically. */
public abstract class AtomicReferenceFieldUpdater<T, V> {
    protected AtomicReferenceFieldUpdater() {}

    public static <U, W> AtomicReferenceFieldUpdater<U, W> newUpdater(Class<U> owner, Class<W> type, String name) {
        return new Direct<>(type, new VolatileField(Members.caller(), owner, name, actual -> {
            if (actual != type) {
                throw new ClassCastException();
            } else if (type.isPrimitive()) {
                throw new IllegalArgumentException("Must be reference type");
            }
        }));
    }

    public abstract V get(T holder);

    public abstract void set(T holder, V value);

    public abstract void lazySet(T holder, V value);

    public abstract boolean compareAndSet(T holder, V expected, V value);

    public abstract boolean weakCompareAndSet(T holder, V expected, V value);

    public V getAndSet(T holder, V value) {
        for (;;) {
            V old = get(holder);
            if (compareAndSet(holder, old, value)) {
                return old;
            }
        }
    }

    public final V getAndUpdate(T holder, UnaryOperator<V> function) {
        return update(holder, function, false);
    }

    public final V updateAndGet(T holder, UnaryOperator<V> function) {
        return update(holder, function, true);
    }

    public final V getAndAccumulate(T holder, V operand, BinaryOperator<V> function) {
        return update(holder, old -> function.apply(old, operand), false);
    }

    public final V accumulateAndGet(T holder, V operand, BinaryOperator<V> function) {
        return update(holder, old -> function.apply(old, operand), true);
    }

    private V update(T holder, UnaryOperator<V> function, boolean returnNew) {
        for (;;) {
            V old = get(holder);
            V updated = function.apply(old);
            if (compareAndSet(holder, old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    private static final class Direct<T, V> extends AtomicReferenceFieldUpdater<T, V> {
        private final Class<V> type;
        private final VolatileField field;

        Direct(Class<V> type, VolatileField field) {
            this.type = type;
            this.field = field;
        }

        /** The VM does not check that a reference suits its field. */
        private Object checked(Object value) {
            if (type != Object.class && value != null && !type.isInstance(value)) {
                throw new ClassCastException();
            }
            return value;
        }

        @SuppressWarnings("unchecked")
        public V get(T holder) {
            return (V) Members.getReference(field.owner, field.index, field.checked(holder));
        }

        public void set(T holder, V value) {
            Members.putReference(field.owner, field.index, field.checked(holder), checked(value));
        }

        public void lazySet(T holder, V value) {
            set(holder, value);
        }

        public boolean compareAndSet(T holder, V expected, V value) {
            return Members.exchangeReference(field.owner, field.index, field.checked(holder), expected, checked(value))
                    == expected;
        }

        public boolean weakCompareAndSet(T holder, V expected, V value) {
            return compareAndSet(holder, expected, value);
        }
    }
}
