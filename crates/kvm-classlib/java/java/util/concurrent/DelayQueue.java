package java.util.concurrent;

import java.kvm.Parking;
import java.util.Collection;
import java.util.PriorityQueue;

/** A blocking queue that gives each element only when it is due. */
public class DelayQueue<E extends Delayed> extends HeapQueue<E> implements BlockingQueue<E> {
    public DelayQueue() {
        super(new PriorityQueue<>());
    }

    DelayQueue(IndexedHeap<E> heap) {
        super(heap);
    }

    public DelayQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    @Override
    E removeNow(boolean atFront) {
        synchronized (heap) {
            return heap.isEmpty() || heap.peek().getDelay(TimeUnit.NANOSECONDS) > 0 ? null : heap.poll();
        }
    }

    @Override
    long delay() {
        synchronized (heap) {
            return heap.isEmpty() ? Parking.FOR_EVER : Math.max(1, heap.peek().getDelay(TimeUnit.NANOSECONDS));
        }
    }

    // Programs name these with Delayed in their descriptors.

    @Override
    public boolean add(E element) {
        return offer(element);
    }

    @Override
    public boolean offer(E element) {
        return super.offer(element);
    }

    @Override
    public boolean offer(E element, long time, TimeUnit unit) {
        return offer(element);
    }

    @Override
    public void put(E element) {
        offer(element);
    }

    @Override
    public E poll() {
        return super.poll();
    }

    @Override
    public E poll(long time, TimeUnit unit) throws InterruptedException {
        return super.poll(time, unit);
    }

    @Override
    public E take() throws InterruptedException {
        return super.take();
    }

    @Override
    public E peek() {
        return super.peek();
    }

    @Override
    public E remove() {
        return super.remove();
    }
}
