package java.util;

/** What {@link Set#of} returns. Its order is unspecified, and here is that of the arguments. */
final class ImmutableSet<E> extends ReadOnly.OfSet<E> {
    ImmutableSet(Set<E> elements) {
        super(elements);
    }

    @SuppressWarnings("unchecked")
    static <E> Set<E> ofDistinct(Object... elements) {
        Set<E> set = new LinkedHashSet<>(HashMap.capacityFor(elements.length));
        for (Object element : elements) {
            if (!set.add((E) Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return new ImmutableSet<>(set);
    }

    public boolean containsAll(Collection<?> other) {
        return AbstractCollection.holdsAll(this, other);
    }

    public boolean contains(Object element) {
        return collection.contains(Objects.requireNonNull(element));
    }
}
