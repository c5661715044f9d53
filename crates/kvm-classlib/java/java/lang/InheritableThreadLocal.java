package java.lang;

import java.util.ArrayList;
import java.util.Map;
import java.util.WeakHashMap;

/** A thread-local variable whose value passes from a thread to those that it makes. */
public class InheritableThreadLocal<T> extends ThreadLocal<T> {
    public InheritableThreadLocal() {
        key = new Key();
    }

    protected T childValue(T parentValue) {
        return parentValue;
    }

    @Override
    Map<Object, Object> copies() {
        Thread thread = Thread.currentThread();
        if (!(thread.locals instanceof Copies)) {
            Copies copies = new Copies();
            copies.putAll(super.copies());
            thread.locals = copies;
        }
        return thread.locals;
    }

    /** Leads from a thread's copy back to the variable. The maps hold their keys weakly. */
    private final class Key {
        @SuppressWarnings("unchecked")
        Object inherit(Object value) {
            return childValue((T) value);
        }
    }

    /** A thread has these in place of a plain map once it has used such a variable, so other programs reach none. */
    private static final class Copies extends WeakHashMap<Object, Object> implements Heritable {
        public Map<Object, Object> forChild() {
            Copies inherited = new Copies();
            // childValue may use thread-local variables itself.
            for (Object key : new ArrayList<>(keySet())) {
                if (key instanceof InheritableThreadLocal<?>.Key && containsKey(key)) {
                    inherited.put(key, ((InheritableThreadLocal<?>.Key) key).inherit(get(key)));
                }
            }
            return inherited;
        }
    }
}
