package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A blocking queue without bounds that gives its least element first. */
abstract class HeapQueue<E> extends WaitingQueue<E> {
    /** Its monitor guards it. */
    final Queue<E> heap;

    HeapQueue(Queue<E> heap) {
        this.heap = heap;
    }

    @Override
    E removeNow(boolean atFront) {
        synchronized (heap) {
            return heap.poll();
        }
    }

    public boolean offer(E element) {
        synchronized (heap) {
            heap.offer(element);
        }
        takers.wake();
        return true;
    }

    public boolean offer(E element, long time, TimeUnit unit) {
        return offer(element);
    }

    public void put(E element) {
        offer(element);
    }

    public E peek() {
        synchronized (heap) {
            return heap.peek();
        }
    }

    @Override
    public boolean remove(Object element) {
        synchronized (heap) {
            return heap.remove(element);
        }
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        synchronized (heap) {
            return heap.removeIf(filter);
        }
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        return removeIf(others::contains);
    }

    @Override
    public boolean retainAll(Collection<?> others) {
        return removeIf(Predicate.not(others::contains));
    }

    @Override
    public void clear() {
        synchronized (heap) {
            heap.clear();
        }
    }

    public int size() {
        return heap.size();
    }

    public int remainingCapacity() {
        return Integer.MAX_VALUE;
    }

    public Iterator<E> iterator() {
        synchronized (heap) {
            return iteratorOfCopy(heap, this::removeSame);
        }
    }

    static <E> Iterator<E> iteratorOfCopy(Collection<E> source, Consumer<E> remover) {
        Iterator<E> copy = new ArrayList<>(source).iterator();
        return new Iterator<E>() {
            private E last;

            public boolean hasNext() {
                return copy.hasNext();
            }

            public E next() {
                return last = copy.next();
            }

            @Override
            public void remove() {
                if (last == null) {
                    throw new IllegalStateException();
                }
                remover.accept(last);
                last = null;
            }
        };
    }

    private void removeSame(E element) {
        synchronized (heap) {
            for (Iterator<E> each = heap.iterator(); each.hasNext();) {
                if (each.next() == element) {
                    each.remove();
                    return;
                }
            }
        }
    }
}
