package java.util;

import java.io.Serializable;

/** A set in a hash table. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    HashMap<E, Object> map;

    public HashSet() {
        map = new HashMap<>();
    }

    public HashSet(int capacity) {
        map = new HashMap<>(capacity);
    }

    public HashSet(int capacity, float loadFactor) {
        map = new HashMap<>(capacity, loadFactor);
    }

    public HashSet(Collection<? extends E> source) {
        this(Math.max(HashMap.capacityFor(source.size()), 16));
        addAll(source);
    }

    HashSet(LinkedHashMap<E, Object> map, Void linked) {
        this.map = map;
    }

    public static <T> HashSet<T> newHashSet(int count) {
        return new HashSet<>(HashMap.capacityFor(count));
    }

    public int size() {
        return map.size;
    }

    public boolean isEmpty() {
        return map.size == 0;
    }

    public boolean contains(Object element) {
        return map.findEntry(element) != null;
    }

    public boolean add(E element) {
        return map.addIfAbsent(element, null, false) == null;
    }

    public boolean remove(Object element) {
        return map.removeKey(element);
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return map.keyIterator();
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }
}
