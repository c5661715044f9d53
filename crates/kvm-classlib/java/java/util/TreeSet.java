package java.util;

import java.io.Serializable;

/** A sorted set in a red-black tree. */
public class TreeSet<E> extends NavigableKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    public TreeSet() {
        super(new TreeMap<E, Object>());
    }

    public TreeSet(Comparator<? super E> order) {
        super(new TreeMap<E, Object>(order));
    }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    private TreeSet(NavigableMap<E, ?> range) {
        super(range);
    }

    final NavigableSet<E> over(NavigableMap<E, ?> range) {
        return new TreeSet<>(range);
    }

    public boolean contains(Object element) {
        return map.findEntry(element) != null;
    }

    public boolean add(E element) {
        if (map instanceof TreeMap) {
            return ((TreeMap<E, ?>) map).addIfAbsent(element, null) == null;
        }
        boolean absent = !map.containsKey(element);
        map.put(element, null);
        return absent;
    }

    public boolean addAll(Collection<? extends E> source) {
        if (map instanceof TreeMap && map.isEmpty() && source instanceof SortedSet && Objects.equals(
                map.comparator(), ((SortedSet<?>) source).comparator())) {
            map = appendAll((TreeMap<E, ?>) map, source);
            return !map.isEmpty();
        }
        return super.addAll(source);
    }

    private static <E, V> TreeMap<E, V> appendAll(TreeMap<E, V> empty, Collection<? extends E> sorted) {
        RedBlackTree.Node<E, V> last = null;
        for (E element : sorted) {
            last = empty.append(last, element, null);
        }
        return empty;
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.map = new TreeMap<E, Object>(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }
}
