package java.util.concurrent.atomic;

import java.kvm.Members;
import java.kvm.reflect.VolatileField;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Updates one volatile int field of any instance of a class atomically. */
public abstract class AtomicIntegerFieldUpdater<T> {
    protected AtomicIntegerFieldUpdater() {}

    public static <U> AtomicIntegerFieldUpdater<U> newUpdater(Class<U> owner, String name) {
        return new Direct<>(new VolatileField(Members.caller(), owner, name, actual -> {
            if (actual != int.class) {
                throw new IllegalArgumentException("Must be integer type");
            }
        }));
    }

    public abstract int get(T holder);

    public abstract void set(T holder, int value);

    public abstract void lazySet(T holder, int value);

    public abstract boolean compareAndSet(T holder, int expected, int value);

    public abstract boolean weakCompareAndSet(T holder, int expected, int value);

    public int getAndSet(T holder, int value) {
        for (;;) {
            int old = get(holder);
            if (compareAndSet(holder, old, value)) {
                return old;
            }
        }
    }

    public int getAndAdd(T holder, int delta) {
        for (;;) {
            int old = get(holder);
            if (compareAndSet(holder, old, old + delta)) {
                return old;
            }
        }
    }

    public int getAndIncrement(T holder) {
        return getAndAdd(holder, 1);
    }

    public int getAndDecrement(T holder) {
        return getAndAdd(holder, -1);
    }

    public int incrementAndGet(T holder) {
        return getAndAdd(holder, 1) + 1;
    }

    public int decrementAndGet(T holder) {
        return getAndAdd(holder, -1) - 1;
    }

    public int addAndGet(T holder, int delta) {
        return getAndAdd(holder, delta) + delta;
    }

    public final int getAndUpdate(T holder, IntUnaryOperator function) {
        return update(holder, function, false);
    }

    public final int updateAndGet(T holder, IntUnaryOperator function) {
        return update(holder, function, true);
    }

    public final int getAndAccumulate(T holder, int operand, IntBinaryOperator function) {
        return update(holder, old -> function.applyAsInt(old, operand), false);
    }

    public final int accumulateAndGet(T holder, int operand, IntBinaryOperator function) {
        return update(holder, old -> function.applyAsInt(old, operand), true);
    }

    private int update(T holder, IntUnaryOperator function, boolean returnNew) {
        for (;;) {
            int old = get(holder);
            int updated = function.applyAsInt(old);
            if (compareAndSet(holder, old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    private static final class Direct<T> extends AtomicIntegerFieldUpdater<T> {
        private final VolatileField field;

        Direct(VolatileField field) {
            this.field = field;
        }

        public int get(T holder) {
            return Members.getWord(field.owner, field.index, field.checked(holder));
        }

        public void set(T holder, int value) {
            Members.putWord(field.owner, field.index, field.checked(holder), value);
        }

        public void lazySet(T holder, int value) {
            set(holder, value);
        }

        public boolean compareAndSet(T holder, int expected, int value) {
            return Members.exchangeWord(field.owner, field.index, field.checked(holder), expected, value) == expected;
        }

        public boolean weakCompareAndSet(T holder, int expected, int value) {
            return compareAndSet(holder, expected, value);
        }
    }
}
