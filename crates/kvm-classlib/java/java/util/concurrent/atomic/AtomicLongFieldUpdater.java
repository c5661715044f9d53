package java.util.concurrent.atomic;

import java.kvm.Members;
import java.kvm.reflect.VolatileField;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Updates one volatile long field of any instance of a class atomically. */
public abstract class AtomicLongFieldUpdater<T> {
    protected AtomicLongFieldUpdater() {}

    public static <U> AtomicLongFieldUpdater<U> newUpdater(Class<U> owner, String name) {
        return new Direct<>(new VolatileField(Members.caller(), owner, name, actual -> {
            if (actual != long.class) {
                throw new IllegalArgumentException("Must be long type");
            }
        }));
    }

    public abstract long get(T holder);

    public abstract void set(T holder, long value);

    public abstract void lazySet(T holder, long value);

    public abstract boolean compareAndSet(T holder, long expected, long value);

    public abstract boolean weakCompareAndSet(T holder, long expected, long value);

    public long getAndSet(T holder, long value) {
        for (;;) {
            long old = get(holder);
            if (compareAndSet(holder, old, value)) {
                return old;
            }
        }
    }

    public long getAndAdd(T holder, long delta) {
        for (;;) {
            long old = get(holder);
            if (compareAndSet(holder, old, old + delta)) {
                return old;
            }
        }
    }

    public long getAndIncrement(T holder) {
        return getAndAdd(holder, 1);
    }

    public long getAndDecrement(T holder) {
        return getAndAdd(holder, -1);
    }

    public long incrementAndGet(T holder) {
        return getAndAdd(holder, 1) + 1;
    }

    public long decrementAndGet(T holder) {
        return getAndAdd(holder, -1) - 1;
    }

    public long addAndGet(T holder, long delta) {
        return getAndAdd(holder, delta) + delta;
    }

    public final long getAndUpdate(T holder, LongUnaryOperator function) {
        return update(holder, function, false);
    }

    public final long updateAndGet(T holder, LongUnaryOperator function) {
        return update(holder, function, true);
    }

    public final long getAndAccumulate(T holder, long operand, LongBinaryOperator function) {
        return update(holder, old -> function.applyAsLong(old, operand), false);
    }

    public final long accumulateAndGet(T holder, long operand, LongBinaryOperator function) {
        return update(holder, old -> function.applyAsLong(old, operand), true);
    }

    private long update(T holder, LongUnaryOperator function, boolean returnNew) {
        for (;;) {
            long old = get(holder);
            long updated = function.applyAsLong(old);
            if (compareAndSet(holder, old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    private static final class Direct<T> extends AtomicLongFieldUpdater<T> {
        private final VolatileField field;

        Direct(VolatileField field) {
            this.field = field;
        }

        public long get(T holder) {
            return Members.getLong(field.owner, field.index, field.checked(holder));
        }

        public void set(T holder, long value) {
            Members.putLong(field.owner, field.index, field.checked(holder), value);
        }

        public void lazySet(T holder, long value) {
            set(holder, value);
        }

        public boolean compareAndSet(T holder, long expected, long value) {
            return Members.exchangeLong(field.owner, field.index, field.checked(holder), expected, value) == expected;
        }

        public boolean weakCompareAndSet(T holder, long expected, long value) {
            return compareAndSet(holder, expected, value);
        }
    }
}
