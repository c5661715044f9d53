package java.util;

import java.io.Serializable;

/** A hash set that iterates in order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() {
        super(new LinkedHashMap<>(), null);
    }

    public LinkedHashSet(int capacity) {
        super(new LinkedHashMap<>(capacity), null);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<>(capacity, loadFactor), null);
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this(Math.max(HashMap.capacityFor(source.size()), 16));
        addAll(source);
    }

    public static <T> LinkedHashSet<T> newLinkedHashSet(int count) {
        return new LinkedHashSet<>(HashMap.capacityFor(count));
    }

    private SequencedMap<E, Object> links() {
        return (LinkedHashMap<E, Object>) map;
    }

    public void addFirst(E element) {
        links().putFirst(element, null);
    }

    public void addLast(E element) {
        links().putLast(element, null);
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.DISTINCT | Spliterator.ORDERED);
    }

    public SequencedSet<E> reversed() {
        return new SequencedView.OfSet<E>(links().reversed().keySet(), () -> this) {
            public boolean add(E element) {
                return LinkedHashSet.this.add(element);
            }

            public void addFirst(E element) {
                LinkedHashSet.this.addLast(element);
            }

            public void addLast(E element) {
                LinkedHashSet.this.addFirst(element);
            }
        };
    }
}
