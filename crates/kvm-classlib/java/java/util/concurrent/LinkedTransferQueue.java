package java.util.concurrent;

import java.io.Serializable;
import java.kvm.Parking;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;

/** A queue without bounds, which gives an element straight to a thread that waits for one. */
@SuppressWarnings("unchecked")
public class LinkedTransferQueue<E> extends ChangingQueue<E> implements TransferQueue<E>, Serializable {
    private final Meeting meeting = new Meeting(true);

    public LinkedTransferQueue() {}

    public LinkedTransferQueue(Collection<? extends E> source) {
        for (E element : source) {
            meeting.leave(Objects.requireNonNull(element));
        }
    }

    public boolean offer(E element) {
        meeting.leave(Objects.requireNonNull(element));
        return true;
    }

    public boolean offer(E element, long time, TimeUnit unit) {
        meeting.leave(Objects.requireNonNull(element));
        return true;
    }

    public void put(E element) {
        meeting.leave(Objects.requireNonNull(element));
    }

    /** As in Java SE, an interrupt matters to a timed call only if it finds no partner. */
    private Object swapWithin(Object item, long nanos) throws InterruptedException {
        Object received = meeting.swapNow(item, true);
        return received != Meeting.NOBODY ? received : meeting.swap(item, true, nanos);
    }

    public boolean tryTransfer(E element) {
        return meeting.swapNow(Objects.requireNonNull(element), true) != Meeting.NOBODY;
    }

    public void transfer(E element) throws InterruptedException {
        meeting.swap(Objects.requireNonNull(element), true, Parking.FOR_EVER);
    }

    public boolean tryTransfer(E element, long time, TimeUnit unit) throws InterruptedException {
        return swapWithin(Objects.requireNonNull(element), unit.toNanos(time)) != Meeting.NOBODY;
    }

    private E elementOf(Object received) {
        return received == Meeting.NOBODY ? null : (E) received;
    }

    public E take() throws InterruptedException {
        return elementOf(meeting.swap(null, true, Parking.FOR_EVER));
    }

    public E poll(long time, TimeUnit unit) throws InterruptedException {
        return elementOf(swapWithin(null, unit.toNanos(time)));
    }

    public E poll() {
        return elementOf(meeting.swapNow(null, true));
    }

    public E peek() {
        Meeting.Guest first = meeting.guests.peek(true);
        return first == null ? null : (E) first.brought;
    }

    private int count(boolean withItems) {
        synchronized (meeting) {
            Meeting.Guest first = meeting.guests.peek(true);
            return first != null && (first.brought != null) == withItems ? meeting.guests.size() : 0;
        }
    }

    public int size() {
        return count(true);
    }

    public boolean hasWaitingConsumer() {
        return count(false) > 0;
    }

    public int getWaitingConsumerCount() {
        return count(false);
    }

    public int remainingCapacity() {
        return Integer.MAX_VALUE;
    }

    public int drainTo(Collection<? super E> target) {
        return drainTo(target, Integer.MAX_VALUE);
    }

    public int drainTo(Collection<? super E> target, int most) {
        return WaitingQueue.drain(this, target, most);
    }

    @Override
    public boolean remove(Object unwanted) {
        for (Cursor cursor = new Cursor(); unwanted != null && cursor.hasNext();) {
            if (unwanted.equals(cursor.next()) && meeting.dismiss(cursor.last, null)) {
                return true;
            }
        }
        return false;
    }

    public Iterator<E> iterator() {
        return new Cursor();
    }

    private final class Cursor implements Iterator<E> {
        private final Iterator<Meeting.Guest> guests = meeting.guests.iterator(true);
        private Meeting.Guest coming = advance();
        Meeting.Guest last;

        /** One that waits for an item shows that there are no more. */
        private Meeting.Guest advance() {
            Meeting.Guest guest = guests.hasNext() ? guests.next() : null;
            return guest == null || guest.brought == null ? null : guest;
        }

        public boolean hasNext() {
            return coming != null;
        }

        public E next() {
            last = Chain.present(coming);
            coming = advance();
            return (E) last.brought;
        }

        @Override
        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            meeting.dismiss(last, null);
            last = null;
        }
    }
}
