package java.util.concurrent;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;

/** A linked deque that threads may share, with iterators that go on however it changes. Its monitor guards it. */
class Chain<E> {
    /** Joins the two ends. */
    private final Link<E> ends = new Link<>();
    private volatile int size;
    /** How many elements have left at the front, which is where a ring would now begin. */
    long departures;

    /** The place of an element, by which it can be removed at once. */
    static final class Link<E> {
        /** Null once it has been removed. Its neighbours then still lead back into the chain. */
        E element;
        Link<E> previous = this;
        Link<E> next = this;

        Link<E> neighbour(boolean forwards) {
            return forwards ? next : previous;
        }
    }

    static <E> E present(E element) {
        if (element == null) {
            throw new NoSuchElementException();
        }
        return element;
    }

    final int size() {
        return size;
    }

    /** Called after each removal. */
    void shrank() {}

    final synchronized boolean add(E element, boolean atFront, int capacity) {
        Objects.requireNonNull(element);
        if (size >= capacity) {
            return false;
        }
        insert(element, atFront);
        return true;
    }

    final synchronized Link<E> insert(E element, boolean atFront) {
        Link<E> link = new Link<>();
        link.element = element;
        link.previous = atFront ? ends : ends.previous;
        link.next = link.previous.next;
        link.previous.next = link.next.previous = link;
        size++;
        return link;
    }

    final synchronized E peek(boolean atFront) {
        return ends.neighbour(atFront).element;
    }

    final synchronized E poll(boolean atFront) {
        return unlink(ends.neighbour(atFront));
    }

    /** Null if it has been removed already. */
    final synchronized E unlink(Link<E> link) {
        E element = link.element;
        if (element != null) {
            link.element = null;
            link.previous.next = link.next;
            link.next.previous = link.previous;
            size--;
            departures += link.previous == ends ? 1 : 0;
            // An idle iterator at an old first link must not keep all later ones alive.
            if (link.previous == ends && link.next != ends) {
                link.next = null;
            }
            shrank();
        }
        return element;
    }

    /** The next link that has an element, or else {@link #ends}. */
    private Link<E> after(Link<E> link, boolean forwards) {
        do {
            link = link.neighbour(forwards) != null ? link.neighbour(forwards) : ends.next;
        } while (link != ends && link.element == null);
        return link;
    }

    final boolean remove(Object unwanted, boolean fromFront) {
        for (Cursor cursor = new Cursor(fromFront); unwanted != null && cursor.hasNext();) {
            if (unwanted.equals(cursor.next()) && unlink(cursor.last) != null) {
                return true;
            }
        }
        return false;
    }

    final Iterator<E> iterator(boolean forwards) {
        return new Cursor(forwards);
    }

    private final class Cursor implements Iterator<E> {
        private final boolean forwards;
        private Link<E> coming = ends;
        /** It has been promised, even if it is removed meanwhile. */
        private E comingElement;
        Link<E> last;

        Cursor(boolean forwards) {
            this.forwards = forwards;
            advance();
        }

        private void advance() {
            synchronized (Chain.this) {
                coming = after(coming, forwards);
                comingElement = coming.element;
            }
        }

        public boolean hasNext() {
            return comingElement != null;
        }

        public E next() {
            E element = present(comingElement);
            last = coming;
            advance();
            return element;
        }

        @Override
        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            unlink(last);
            last = null;
        }
    }
}
