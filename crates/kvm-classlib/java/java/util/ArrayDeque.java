package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A deque in a ring whose length is a power of two. Positions count on without wrapping and are masked on use, so they
 * stay valid when the ring grows. Unused slots are null.
 */
@SuppressWarnings("unchecked")
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 16;
    private Object[] ring;
    private int head;
    private int tail;

    public ArrayDeque() {
        ring = new Object[FIRST_CAPACITY];
    }

    public ArrayDeque(int capacity) {
        ring = new Object[HashMap.tableLength(capacity)];
    }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        for (E element : source) {
            addLast(element);
        }
    }

    public int size() {
        return tail - head;
    }

    public boolean isEmpty() {
        return head == tail;
    }

    private Object[] grow() {
        Object[] old = ring;
        Object[] larger = new Object[Checks.grownLength(2 * old.length, 0)];
        int from = head & (old.length - 1);
        int run = old.length - from;
        System.arraycopy(old, from, larger, head & (larger.length - 1), run);
        System.arraycopy(old, 0, larger, (head + run) & (larger.length - 1), from);
        return ring = larger;
    }

    public void addFirst(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        Object[] slots = tail - head == ring.length ? grow() : ring;
        slots[--head & (slots.length - 1)] = element;
    }

    public void addLast(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        Object[] slots = tail - head == ring.length ? grow() : ring;
        slots[tail++ & (slots.length - 1)] = element;
    }

    public E pollFirst() {
        Object[] slots = ring;
        int slot = head & (slots.length - 1);
        Object element = slots[slot];
        if (element != null) {
            slots[slot] = null;
            head++;
        }
        return (E) element;
    }

    public E pollLast() {
        Object[] slots = ring;
        int slot = (tail - 1) & (slots.length - 1);
        Object element = slots[slot];
        if (element != null) {
            slots[slot] = null;
            tail--;
        }
        return (E) element;
    }

    public E peekFirst() {
        return (E) ring[head & (ring.length - 1)];
    }

    public E peekLast() {
        return (E) ring[(tail - 1) & (ring.length - 1)];
    }

    public E removeFirst() {
        return Checks.found(pollFirst());
    }

    public E removeLast() {
        return Checks.found(pollLast());
    }

    public E getFirst() {
        return Checks.found(peekFirst());
    }

    public E getLast() {
        return Checks.found(peekLast());
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offer(E element) {
        addLast(element);
        return true;
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) {
        addFirst(element);
    }

    public E pop() {
        return removeFirst();
    }

    public E remove() {
        return removeFirst();
    }

    public E poll() {
        return pollFirst();
    }

    public E element() {
        return getFirst();
    }

    public E peek() {
        return peekFirst();
    }

    public boolean removeFirstOccurrence(Object element) {
        return removeNext(iterator(), element);
    }

    public boolean removeLastOccurrence(Object element) {
        return removeNext(descendingIterator(), element);
    }

    /** Closes the gap from the nearer end, and returns whether that was the tail. */
    private boolean delete(int position) {
        Object[] slots = ring;
        int mask = slots.length - 1;
        boolean fromTail = tail - position <= position - head;
        int step = fromTail ? 1 : -1;
        for (int end = fromTail ? --tail : head++; position != end; position += step) {
            slots[position & mask] = slots[(position + step) & mask];
        }
        slots[position & mask] = null;
        return fromTail;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int end = tail;
        Object[] elements = toArray();
        boolean[] doomed = ObjectArrays.select(elements, elements.length, filter);
        Checks.unchanged(tail, end);
        if (doomed != null) {
            int kept = ObjectArrays.compact(elements, doomed);
            for (int i = 0; i < elements.length; i++) {
                ring[(head + i) & (ring.length - 1)] = i < kept ? elements[i] : null;
            }
            tail = head + kept;
        }
        return doomed != null;
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeIf(element -> other.contains(element) == member);
    }

    public void clear() {
        while (tail != head) {
            ring[--tail & (ring.length - 1)] = null;
        }
    }

    public Object[] toArray() {
        Object[] array = new Object[tail - head];
        int from = head & (ring.length - 1);
        int run = Math.min(array.length, ring.length - from);
        System.arraycopy(ring, from, array, 0, run);
        System.arraycopy(ring, 0, array, run, array.length - run);
        return array;
    }

    public void forEach(Consumer<? super E> action) {
        int end = tail;
        iterator().forEachRemaining(action);
        Checks.unchanged(tail, end);
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.ring = ring.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public Iterator<E> iterator() {
        return new Walk(head, 1);
    }

    public Iterator<E> descendingIterator() {
        return new Walk(tail - 1, -1);
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL);
    }

    /** As on HotSpot, it notices another's change only when it meets an emptied slot. */
    private final class Walk implements Iterator<E> {
        private final int step;
        private int next;
        private int left = tail - head;
        private boolean removable;

        Walk(int next, int step) {
            this.next = next;
            this.step = step;
        }

        public boolean hasNext() {
            return left > 0;
        }

        public E next() {
            if (left <= 0) {
                throw new NoSuchElementException();
            }
            Object[] slots = ring;
            Object element = slots[next & (slots.length - 1)];
            if (element == null) {
                throw new ConcurrentModificationException();
            }
            next += step;
            left--;
            removable = true;
            return (E) element;
        }

        public void remove() {
            if (!removable) {
                throw new IllegalStateException();
            }
            int last = next - step;
            if (last - head < 0 || last - tail >= 0) {
                throw new ConcurrentModificationException();
            }
            if (delete(last) == step > 0) {
                next = last;
            }
            removable = false;
        }
    }
}
