package java.util;

import java.kvm.Sink;
import java.kvm.Source;

/** The spliterator of an iterator, or of a collection, whose iterator it takes when first used. */
final class CollectionCursor<E> extends Source<E> {
    private final Collection<? extends E> collection;
    private Iterator<? extends E> elements;
    private long size;

    CollectionCursor(Collection<? extends E> collection, int characteristics) {
        super((characteristics & CONCURRENT) == 0 ? characteristics | SIZED : characteristics);
        this.collection = Objects.requireNonNull(collection);
    }

    CollectionCursor(Iterator<? extends E> elements, long size, int characteristics) {
        super(characteristics);
        collection = null;
        this.elements = Objects.requireNonNull(elements);
        this.size = size;
    }

    private Iterator<? extends E> bind() {
        if (elements == null) {
            elements = collection.iterator();
            size = collection.size();
        }
        return elements;
    }

    public boolean run(Sink sink) {
        for (Iterator<? extends E> rest = bind(); rest.hasNext();) {
            if (!sink.push(rest.next())) {
                return false;
            }
        }
        return true;
    }

    public long estimateSize() {
        bind();
        return size;
    }

    @SuppressWarnings("unchecked")
    public Comparator<? super E> getComparator() {
        return collection instanceof SortedSet ? ((SortedSet<E>) collection).comparator() : super.getComparator();
    }
}
