package java.util;

import java.io.Serializable;

/** A list and deque in a ring of doubly linked nodes. */
@SuppressWarnings("unchecked")
public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    /** The node between the last and the first, whose element is null. */
    private Node<E> ends = ring();
    private int size;

    private static final class Node<E> {
        E element;
        Node<E> previous;
        Node<E> next;
    }

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) {
        addAll(source);
    }

    private static <E> Node<E> ring() {
        Node<E> node = new Node<>();
        node.previous = node;
        node.next = node;
        return node;
    }

    private void link(E element, Node<E> next) {
        Node<E> node = new Node<>();
        Node<E> previous = next.previous;
        node.element = element;
        node.previous = previous;
        node.next = next;
        previous.next = node;
        next.previous = node;
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        if (node == ends) {
            throw new NoSuchElementException();
        }
        Node<E> previous = node.previous;
        Node<E> next = node.next;
        previous.next = next;
        next.previous = previous;
        // A dead node in the old generation would keep its successors alive.
        node.next = null;
        size--;
        modCount++;
        return node.element;
    }

    private Node<E> at(int position) {
        Checks.position(position, size);
        Node<E> node = ends;
        if (position < size >> 1) {
            for (int i = position; i >= 0; i--) {
                node = node.next;
            }
        } else {
            for (int i = size - position; i > 0; i--) {
                node = node.previous;
            }
        }
        return node;
    }

    private Node<E> holding(int index) {
        if (index == size) {
            throw Checks.badPosition(index, size);
        }
        return at(index);
    }

    public int size() {
        return size;
    }

    public E get(int index) {
        return holding(index).element;
    }

    public E set(int index, E element) {
        Node<E> node = holding(index);
        E old = node.element;
        node.element = element;
        return old;
    }

    public void add(int index, E element) {
        link(element, at(index));
    }

    public E remove(int index) {
        return unlink(holding(index));
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Node<E> next = at(index);
        Object[] added = other.toArray();
        for (Object element : added) {
            link((E) element, next);
        }
        return added.length != 0;
    }

    public void clear() {
        ends = ring();
        size = 0;
        modCount++;
    }

    public void addFirst(E element) {
        link(element, ends.next);
    }

    public void addLast(E element) {
        link(element, ends);
    }

    public E removeFirst() {
        return unlink(ends.next);
    }

    public E removeLast() {
        return unlink(ends.previous);
    }

    public E pollFirst() {
        return size == 0 ? null : unlink(ends.next);
    }

    public E pollLast() {
        return size == 0 ? null : unlink(ends.previous);
    }

    public E peekFirst() {
        return ends.next.element;
    }

    public E peekLast() {
        return ends.previous.element;
    }

    public E getFirst() {
        if (size == 0) {
            throw new NoSuchElementException();
        }
        return ends.next.element;
    }

    public E getLast() {
        if (size == 0) {
            throw new NoSuchElementException();
        }
        return ends.previous.element;
    }

    public boolean add(E element) {
        link(element, ends);
        return true;
    }

    public boolean offer(E element) {
        return add(element);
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
        return remove(element);
    }

    public boolean removeLastOccurrence(Object element) {
        return removeNext(descendingIterator(), element);
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.ends = ring();
            copy.size = 0;
            for (Node<E> node = ends.next; node != ends; node = node.next) {
                copy.link(node.element, copy.ends);
            }
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public LinkedList<E> reversed() {
        return new ReversedLinkedList<>(this);
    }

    public ListIterator<E> listIterator(int index) {
        return new Walk(at(index), index);
    }

    public Iterator<E> descendingIterator() {
        return new ReversedList<>(this).iterator();
    }

    private final class Walk implements ListIterator<E> {
        private Node<E> next;
        private Node<E> last;
        private int index;
        private int expectedModCount = modCount;

        Walk(Node<E> next, int index) {
            this.next = next;
            this.index = index;
        }

        public boolean hasNext() {
            return index < size;
        }

        public boolean hasPrevious() {
            return index > 0;
        }

        public int nextIndex() {
            return index;
        }

        public int previousIndex() {
            return index - 1;
        }

        public E next() {
            if (modCount != expectedModCount) {
                throw new ConcurrentModificationException();
            }
            if (index >= size) {
                throw new NoSuchElementException();
            }
            Node<E> node = next;
            last = node;
            next = node.next;
            index++;
            return node.element;
        }

        public E previous() {
            checkUnchanged(expectedModCount);
            if (index == 0) {
                throw new NoSuchElementException();
            }
            index--;
            last = next = next.previous;
            return last.element;
        }

        public void remove() {
            checkUnchanged(expectedModCount);
            if (last == null) {
                throw new IllegalStateException();
            }
            if (next == last) {
                next = last.next;
            } else {
                index--;
            }
            unlink(last);
            last = null;
            expectedModCount++;
        }

        public void set(E element) {
            if (last == null) {
                throw new IllegalStateException();
            }
            checkUnchanged(expectedModCount);
            last.element = element;
        }

        public void add(E element) {
            checkUnchanged(expectedModCount);
            link(element, next);
            last = null;
            index++;
            expectedModCount++;
        }
    }
}
