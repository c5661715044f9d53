package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Objects;

/** A binary heap from which an element that keeps its place is removed in logarithmic time. It takes no lock. */
final class IndexedHeap<E extends Delayed> extends AbstractQueue<E> {
    private final ArrayList<E> elements = new ArrayList<>();

    /** An element that is told where it is. */
    interface Indexed {
        int place();

        void setPlace(int place);
    }

    public int size() {
        return elements.size();
    }

    public E peek() {
        return elements.isEmpty() ? null : elements.get(0);
    }

    public boolean offer(E element) {
        elements.add(Objects.requireNonNull(element));
        settle(elements.size() - 1, element);
        return true;
    }

    public E poll() {
        return elements.isEmpty() ? null : removeAt(0);
    }

    @Override
    public boolean contains(Object element) {
        return placeOf(element) >= 0;
    }

    @Override
    public boolean remove(Object element) {
        int place = placeOf(element);
        return place >= 0 && removeAt(place) != null;
    }

    @Override
    public void clear() {
        elements.clear();
    }

    private int placeOf(Object element) {
        if (!(element instanceof Indexed)) {
            return elements.indexOf(element);
        }
        int place = ((Indexed) element).place();
        return place < elements.size() && elements.get(place) == element ? place : -1;
    }

    private E removeAt(int place) {
        E removed = elements.get(place);
        E last = elements.remove(elements.size() - 1);
        if (place < elements.size()) {
            settle(place, last);
        }
        return removed;
    }

    /** Moves the gap at {@code place} up or down until the element belongs there. */
    private void settle(int place, E element) {
        while (place > 0 && element.compareTo(elements.get(place - 1 >> 1)) < 0) {
            put(place, elements.get(place = place - 1 >> 1));
        }
        for (int size = elements.size(); place < size >> 1;) {
            int child = 2 * place + 1;
            child += child + 1 < size && elements.get(child).compareTo(elements.get(child + 1)) > 0 ? 1 : 0;
            if (element.compareTo(elements.get(child)) <= 0) {
                break;
            }
            put(place, elements.get(place = child));
        }
        put(place, element);
    }

    private void put(int place, E element) {
        elements.set(place, element);
        if (element instanceof Indexed) {
            ((Indexed) element).setPlace(place);
        }
    }

    /** It goes through a copy. */
    public Iterator<E> iterator() {
        return HeapQueue.iteratorOfCopy(elements, this::remove);
    }
}
