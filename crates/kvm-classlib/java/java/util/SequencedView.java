package java.util;

import java.util.function.Supplier;

/** The keys, values or entries of a sequenced map, reversed by taking the same view of the reversed map. */
class SequencedView<E> extends AbstractCollection<E> implements SequencedCollection<E> {
    final Collection<E> view;
    final Supplier<? extends SequencedCollection<E>> reverse;

    SequencedView(Collection<E> view, Supplier<? extends SequencedCollection<E>> reverse) {
        this.view = view;
        this.reverse = reverse;
    }

    public int size() {
        return view.size();
    }

    public Iterator<E> iterator() {
        return view.iterator();
    }

    public Spliterator<E> spliterator() {
        return view.spliterator();
    }

    public boolean contains(Object element) {
        return view.contains(element);
    }

    public boolean remove(Object element) {
        return view.remove(element);
    }

    public void clear() {
        view.clear();
    }

    public SequencedCollection<E> reversed() {
        return reverse.get();
    }

    static class OfSet<E> extends SequencedView<E> implements SequencedSet<E> {
        OfSet(Set<E> view, Supplier<SequencedSet<E>> reverse) {
            super(view, reverse);
        }

        public SequencedSet<E> reversed() {
            return (SequencedSet<E>) reverse.get();
        }

        public boolean equals(Object other) {
            return view.equals(other);
        }

        public int hashCode() {
            return view.hashCode();
        }
    }
}
