package java.util;

import java.io.Serializable;
import java.kvm.Reflection;

/** A map from the constants of one enum, in an array by ordinal. */
@SuppressWarnings("unchecked")
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final Class<K> type;
    private final Object[] constants;
    private Slot<K, V>[] slots;
    private int size;

    private static final class Slot<K, V> extends BasicEntry<K, V> {}

    public EnumMap(Class<K> type) {
        this.type = type;
        constants = Reflection.enumConstants(type);
        slots = (Slot<K, V>[]) new Slot<?, ?>[constants.length];
    }

    public EnumMap(EnumMap<K, ? extends V> source) {
        this(source.type);
        copy(source);
    }

    public EnumMap(Map<K, ? extends V> source) {
        this(keyType(source));
        copy(source);
    }

    private static <K extends Enum<K>> Class<K> keyType(Map<K, ?> map) {
        if (map instanceof EnumMap) {
            return ((EnumMap<K, ?>) map).type;
        }
        if (map.isEmpty()) {
            throw new IllegalArgumentException("Specified map is empty");
        }
        return map.keySet().iterator().next().getDeclaringClass();
    }

    private void copy(Map<K, ? extends V> source) {
        for (Entry<K, ? extends V> entry : source.entrySet()) {
            slotFor(entry.getKey()).value = entry.getValue();
        }
    }

    public int size() {
        return size;
    }

    final Slot<K, V> findEntry(Object key) {
        int ordinal = EnumSet.ordinalIn(constants, key);
        return ordinal < 0 ? null : slots[ordinal];
    }

    public V get(Object key) {
        int ordinal = EnumSet.ordinalIn(constants, key);
        Slot<K, V> slot = ordinal < 0 ? null : slots[ordinal];
        return slot == null ? null : slot.value;
    }

    public V put(K key, V value) {
        return slotFor(key).setValue(value);
    }

    private Slot<K, V> slotFor(K key) {
        int ordinal = EnumSet.ordinalIn(constants, key);
        if (ordinal < 0) {
            throw EnumSet.stranger(key, type);
        }
        Slot<K, V> slot = slots[ordinal];
        if (slot == null) {
            slots[ordinal] = slot = new Slot<>();
            slot.key = key;
            size++;
        }
        return slot;
    }

    public V remove(Object key) {
        Slot<K, V> slot = findEntry(key);
        return removeKey(key) ? slot.value : null;
    }

    final boolean removeKey(Object key) {
        boolean found = findEntry(key) != null;
        if (found) {
            slots[((Enum<?>) key).ordinal()] = null;
            size--;
        }
        return found;
    }

    public void clear() {
        Arrays.fill(slots, null);
        size = 0;
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    public EnumMap<K, V> clone() {
        try {
            EnumMap<K, V> copy = (EnumMap<K, V>) super.clone();
            copy.slots = (Slot<K, V>[]) new Slot<?, ?>[slots.length];
            copy.size = 0;
            copy.copy(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    final Iterator<Entry<K, V>> entryIterator() {
        return new Iterator<Entry<K, V>>() {
            private int next;
            private Slot<K, V> last;

            public boolean hasNext() {
                while (next < slots.length && slots[next] == null) {
                    next++;
                }
                return next < slots.length;
            }

            public Entry<K, V> next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return last = slots[next++];
            }

            public void remove() {
                if (last == null) {
                    throw new IllegalStateException();
                }
                removeKey(last.key);
                last = null;
            }
        };
    }
}
