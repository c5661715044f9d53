package java.util.concurrent;

import java.kvm.Parking;

/** A point where two threads swap objects. */
@SuppressWarnings("unchecked")
public class Exchanger<V> {
    private final Meeting meeting = new Meeting(true);

    public Exchanger() {}

    public V exchange(V item) throws InterruptedException {
        return (V) meeting.swap(item, false, Parking.FOR_EVER);
    }

    public V exchange(V item, long time, TimeUnit unit) throws InterruptedException, TimeoutException {
        Object received = meeting.swap(item, false, unit.toNanos(time));
        if (received == Meeting.NOBODY) {
            throw new TimeoutException();
        }
        return (V) received;
    }
}
