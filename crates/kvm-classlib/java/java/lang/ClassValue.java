package java.lang;

import java.kvm.ClassState;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** A value that is computed for each class when it is first asked for. The class keeps it, so it keeps no class alive. */
public abstract class ClassValue<T> {
    /** Stands for this in the classes' maps, since a subclass may redefine equality. */
    private final Object key = new Object();

    private static final class Computed {
        final Object value;

        Computed(Object value) {
            this.value = value;
        }
    }

    /** Tells a computation that was under way that its result is stale, unless it did the removing itself. */
    private static final class Removal {
        final long thread = Thread.currentThread().threadId();
    }

    protected ClassValue() {}

    protected abstract T computeValue(Class<?> type);

    @SuppressWarnings("unchecked")
    public T get(Class<?> type) {
        Map<Object, Object> values = valuesOf(type);
        Object before;
        synchronized (values) {
            before = values.get(key);
        }
        while (!(before instanceof Computed)) {
            Computed computed;
            try {
                computed = new Computed(computeValue(type));
            } catch (Throwable failure) {
                synchronized (values) {
                    before = values.get(key);
                }
                if (before instanceof Computed) {
                    break;
                }
                throw failure;
            }
            synchronized (values) {
                Object now = values.get(key);
                if (now == before || now instanceof Removal && ((Removal) now).thread == Thread.currentThread().threadId()) {
                    values.put(key, now = computed);
                }
                before = now;
            }
        }
        return (T) ((Computed) before).value;
    }

    public void remove(Class<?> type) {
        Map<Object, Object> values = valuesOf(type);
        Removal removal = new Removal();
        synchronized (values) {
            values.put(key, removal);
        }
    }

    @SuppressWarnings("unchecked")
    private static Map<Object, Object> valuesOf(Class<?> type) {
        ClassState state = ClassState.of(Objects.requireNonNull(type));
        synchronized (state) {
            if (state.values == null) {
                state.values = new WeakHashMap<>();
            }
            return (Map<Object, Object>) state.values;
        }
    }
}
