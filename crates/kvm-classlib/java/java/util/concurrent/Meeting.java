package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.ArrayDeque;
import java.util.concurrent.locks.LockSupport;

/** A place where a thread waits with an item until another comes to swap it for its own. */
final class Meeting {
    /** What a thread gets if nobody has come in time. */
    static final Object NOBODY = new Object();

    private final ArrayDeque<Guest> guests = new ArrayDeque<>();
    private final boolean fair;

    private static final class Guest {
        final Thread thread = Thread.currentThread();
        Object brought;
        volatile Object received = NOBODY;
    }

    Meeting(boolean fair) {
        this.fair = fair;
    }

    /**
     * Swaps with a thread that is waiting already.
     *
     * @param isOneWay whether just one of the two items must be null
     */
    synchronized Object swapNow(Object item, boolean isOneWay) {
        for (Guest guest = guests.peek(); guest != null; guest = guests.peek()) {
            // The host may have cut a guest's call short.
            boolean isThere = guest.thread.isAlive();
            if (isThere && isOneWay && (guest.brought == null) == (item == null)) {
                break;
            }
            guests.poll();
            if (isThere) {
                guest.received = item;
                LockSupport.unpark(guest.thread);
                return guest.brought;
            }
        }
        return NOBODY;
    }

    Object swap(Object item, boolean isOneWay, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        Guest guest = new Guest();
        guest.brought = item;
        synchronized (this) {
            Object received = swapNow(item, isOneWay);
            if (received != NOBODY || nanos <= 0) {
                return received;
            }
            if (fair) {
                guests.addLast(guest);
            } else {
                guests.addFirst(guest);
            }
        }
        long start = System.nanoTime();
        for (long left = nanos; left > 0 && guest.received == NOBODY && !guest.thread.isInterrupted();) {
            LockSupport.parkNanos(this, left);
            left = nanos == Parking.FOR_EVER ? nanos : nanos - (System.nanoTime() - start);
        }
        synchronized (this) {
            if (guest.received == NOBODY) {
                guests.removeLastOccurrence(guest);
                Turnstile.checkInterrupt();
            }
            return guest.received;
        }
    }
}
