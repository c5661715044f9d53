package java.util;

import java.util.function.UnaryOperator;

/** A collection whose elements are numbered from zero. */
public interface List<E> extends SequencedCollection<E> {
    int size();

    boolean isEmpty();

    boolean contains(Object element);

    Iterator<E> iterator();

    Object[] toArray();

    <T> T[] toArray(T[] array);

    boolean add(E element);

    boolean remove(Object element);

    boolean containsAll(Collection<?> other);

    boolean addAll(Collection<? extends E> other);

    boolean removeAll(Collection<?> other);

    boolean retainAll(Collection<?> other);

    void clear();

    boolean equals(Object other);

    int hashCode();

    E get(int index);

    E set(int index, E element);

    void add(int index, E element);

    boolean addAll(int index, Collection<? extends E> other);

    E remove(int index);

    int indexOf(Object element);

    int lastIndexOf(Object element);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> elements = listIterator(); elements.hasNext();) {
            elements.set(operator.apply(elements.next()));
        }
    }

    @SuppressWarnings("unchecked")
    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        MergeSort.sort(sorted, 0, sorted.length, order);
        ListIterator<E> elements = listIterator();
        for (Object element : sorted) {
            elements.next();
            elements.set((E) element);
        }
    }

    default Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED);
    }

    default void addFirst(E element) {
        add(0, element);
    }

    default void addLast(E element) {
        add(element);
    }

    default E getFirst() {
        Checks.notEmpty(this);
        return get(0);
    }

    default E getLast() {
        Checks.notEmpty(this);
        return get(size() - 1);
    }

    default E removeFirst() {
        Checks.notEmpty(this);
        return remove(0);
    }

    default E removeLast() {
        Checks.notEmpty(this);
        return remove(size() - 1);
    }

    default List<E> reversed() {
        return ReversedList.of(this);
    }

    static <E> List<E> of() {
        return ImmutableList.empty();
    }

    static <E> List<E> of(E e1) {
        return ImmutableList.owning(new Object[] {e1});
    }

    static <E> List<E> of(E e1, E e2) {
        return ImmutableList.owning(e1, e2);
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return ImmutableList.owning(e1, e2, e3);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return ImmutableList.owning(e1, e2, e3, e4);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return ImmutableList.owning(e1, e2, e3, e4, e5);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ImmutableList.owning(e1, e2, e3, e4, e5, e6);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ImmutableList.owning(e1, e2, e3, e4, e5, e6, e7);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ImmutableList.owning(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ImmutableList.owning(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ImmutableList.owning(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> List<E> of(E... elements) {
        return ImmutableList.owning(ObjectArrays.resized(elements, elements.length, elements.length));
    }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        return ImmutableList.copyOf(source);
    }
}
