package java.util;

/** What {@link List#of} returns. */
@SuppressWarnings("unchecked")
final class ImmutableList<E> extends NullFreeList<E> {
    private static final List<?> EMPTY = new ImmutableList<>(new Object[0]);
    private final E[] elements;

    private ImmutableList(E[] elements) {
        super(new ArrayView<>(elements));
        this.elements = elements;
    }

    static <E> List<E> empty() {
        return (List<E>) EMPTY;
    }

    /** Keeps the array, which nobody else may hold. */
    static <E> List<E> owning(Object... elements) {
        for (Object element : elements) {
            Objects.requireNonNull(element);
        }
        return elements.length == 0 ? ImmutableList.<E>empty() : new ImmutableList<>((E[]) elements);
    }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        return source instanceof ImmutableList
                ? (List<E>) source : ImmutableList.<E>owning(ObjectArrays.snapshot(source));
    }

    public int size() {
        return elements.length;
    }

    public E get(int index) {
        E[] array = elements;
        if (array.length <= 2 && (index < 0 || index >= array.length) && array.length > 0) {
            throw new IndexOutOfBoundsException("Index: " + index + " Size: " + array.length);
        }
        return array[index];
    }

    public Iterator<E> iterator() {
        return list.iterator();
    }
}
