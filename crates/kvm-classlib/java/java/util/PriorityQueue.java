package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap. Its layout shows in iteration and in the order of ties, and is the same as on HotSpot. */
@SuppressWarnings("unchecked")
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private static final int FIRST_CAPACITY = 11;
    /** Null for the natural order. */
    private final Comparator<Object> order;
    private Object[] heap;
    private int size;
    private int modCount;

    public PriorityQueue() {
        this(FIRST_CAPACITY, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(FIRST_CAPACITY, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.order = (Comparator<Object>) order;
        heap = new Object[capacity];
    }

    public PriorityQueue(Collection<? extends E> source) {
        order = (Comparator<Object>) (source instanceof SortedSet ? ((SortedSet<?>) source).comparator()
                : source instanceof PriorityQueue ? ((PriorityQueue<?>) source).comparator() : null);
        heap = ObjectArrays.snapshot(source);
        size = heap.length;
        for (Object element : heap) {
            Objects.requireNonNull(element);
        }
        if (!(source instanceof SortedSet) && source.getClass() != PriorityQueue.class) {
            heapify();
        }
    }

    public PriorityQueue(PriorityQueue<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(SortedSet<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public int size() {
        return size;
    }

    public boolean add(E element) {
        return offer(element);
    }

    public boolean offer(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        modCount++;
        int count = size;
        if (count == heap.length) {
            heap = ObjectArrays.resized(heap, count, Checks.grownLength(count + 1, count + (count >> 1) + 2));
        }
        raise(count, element);
        size = count + 1;
        return true;
    }

    public E peek() {
        return size == 0 ? null : (E) heap[0];
    }

    public E poll() {
        if (size == 0) {
            return null;
        }
        Object[] array = heap;
        Object least = array[0];
        int last = --size;
        Object moved = array[last];
        array[last] = null;
        modCount++;
        if (last > 0) {
            lower(0, moved);
        }
        return (E) least;
    }

    /** Puts an element in a hole or above it, and returns where. */
    private int raise(int hole, Object element) {
        Object[] array = heap;
        Comparator<Object> by = order;
        Comparable<Object> natural = by == null ? (Comparable<Object>) element : null;
        while (hole > 0) {
            int above = (hole - 1) >> 1;
            Object parent = array[above];
            if ((by == null ? natural.compareTo(parent) : by.compare(element, parent)) >= 0) {
                break;
            }
            array[hole] = parent;
            hole = above;
        }
        array[hole] = element;
        return hole;
    }

    /** Puts an element in a hole or below it, and returns where. */
    private int lower(int hole, Object element) {
        Object[] array = heap;
        Comparator<Object> by = order;
        Comparable<Object> natural = by == null ? (Comparable<Object>) element : null;
        for (int end = size, leaves = end >> 1; hole < leaves;) {
            int below = 2 * hole + 1;
            Object child = array[below];
            if (below + 1 < end) {
                Object right = array[below + 1];
                if ((by == null ? ((Comparable<Object>) child).compareTo(right) : by.compare(child, right)) > 0) {
                    child = right;
                    below++;
                }
            }
            if ((by == null ? natural.compareTo(child) : by.compare(element, child)) <= 0) {
                break;
            }
            array[hole] = child;
            hole = below;
        }
        array[hole] = element;
        return hole;
    }

    private void heapify() {
        for (int parent = (size >> 1) - 1; parent >= 0; parent--) {
            lower(parent, heap[parent]);
        }
    }

    /** Fills the hole with the last element. Returns that element if it rose, where an iterator would miss it. */
    private Object delete(int index) {
        modCount++;
        Object moved = heap[--size];
        heap[size] = null;
        return index < size && lower(index, moved) == index && raise(index, moved) != index ? moved : null;
    }

    public boolean contains(Object element) {
        return ObjectArrays.find(heap, 0, size, element) >= 0;
    }

    public boolean remove(Object element) {
        int index = ObjectArrays.find(heap, 0, size, element);
        if (index >= 0) {
            delete(index);
        }
        return index >= 0;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int expected = ++modCount;
        boolean[] doomed = ObjectArrays.select(heap, size, filter);
        Checks.unchanged(modCount, expected);
        if (doomed != null) {
            truncate(ObjectArrays.compact(heap, doomed));
            heapify();
        }
        return doomed != null;
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeIf(element -> other.contains(element) == member);
    }

    public void clear() {
        modCount++;
        truncate(0);
    }

    private void truncate(int newSize) {
        Arrays.fill(heap, newSize, size, null);
        size = newSize;
    }

    public Object[] toArray() {
        return ObjectArrays.resized(heap, size, size);
    }

    public Iterator<E> iterator() {
        return new Walk();
    }

    private final class Walk implements Iterator<E> {
        private int next;
        private Object last;
        private boolean lastWasMissed;
        /** Elements that a removal moved behind the cursor. They come at the end. */
        private ArrayDeque<Object> missed;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return next < size || missed != null && !missed.isEmpty();
        }

        public E next() {
            Checks.unchanged(modCount, expectedModCount);
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            lastWasMissed = next >= size;
            last = lastWasMissed ? missed.pollFirst() : heap[next++];
            return (E) last;
        }

        public void remove() {
            Checks.unchanged(modCount, expectedModCount);
            if (last == null) {
                throw new IllegalStateException();
            }
            if (lastWasMissed) {
                int index = 0;
                while (heap[index] != last) {
                    index++;
                }
                delete(index);
            } else {
                skip(delete(next - 1));
            }
            last = null;
            expectedModCount = modCount;
        }

        private void skip(Object risen) {
            if (risen == null) {
                next--;
                return;
            }
            if (missed == null) {
                missed = new ArrayDeque<>();
            }
            missed.addLast(risen);
        }
    }
}
