package java.util.concurrent;

import java.kvm.Relief;
import java.kvm.Timeouts;
import java.kvm.Turnstile;
import java.util.concurrent.locks.LockSupport;

/** A place where a thread waits with an item until another comes to swap it for its own. */
final class Meeting {
    /** What a thread gets if nobody has come in time. */
    static final Object NOBODY = new Object();

    /** If swaps are one way, either all of them have brought an item, or none has. */
    final Chain<Guest> guests = new Chain<>();
    private final boolean fair;

    static final class Guest {
        /** Null for an item that was left. */
        final Thread thread;
        final Object brought;
        Chain.Link<Guest> place;
        volatile Object received = NOBODY;

        Guest(Thread thread, Object brought) {
            this.thread = thread;
            this.brought = brought;
        }

        /** The host may have cut its call short. */
        boolean isThere() {
            return thread == null || thread.isAlive();
        }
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
        for (Guest guest = guests.peek(true); guest != null; guest = guests.peek(true)) {
            boolean isThere = guest.isThere();
            if (isThere && isOneWay && (guest.brought == null) == (item == null)) {
                break;
            }
            dismiss(guest, item);
            if (isThere) {
                return guest.brought;
            }
        }
        return NOBODY;
    }

    /** False if it has left already. */
    synchronized boolean dismiss(Guest guest, Object item) {
        if (guests.unlink(guest.place) == null) {
            return false;
        }
        guest.received = item;
        LockSupport.unpark(guest.thread);
        return true;
    }

    /** Gives the item to a thread that waits for one, or else leaves it for the next that comes. */
    synchronized void leave(Object item) {
        if (swapNow(item, true) == NOBODY) {
            Guest guest = new Guest(null, item);
            guest.place = guests.insert(guest, false);
        }
    }

    Object swap(Object item, boolean isOneWay, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        Guest guest;
        synchronized (this) {
            Object received = swapNow(item, isOneWay);
            if (received != NOBODY || nanos <= 0) {
                return received;
            }
            guest = new Guest(Thread.currentThread(), item);
            guest.place = guests.insert(guest, !fair);
        }
        boolean isRelieved = Relief.begin();
        long start = Timeouts.start(nanos);
        for (long left = nanos; left > 0 && guest.received == NOBODY && !guest.thread.isInterrupted();) {
            LockSupport.parkNanos(this, left);
            left = Timeouts.left(nanos, start);
        }
        Relief.end(isRelieved);
        synchronized (this) {
            if (guests.unlink(guest.place) != null) {
                Turnstile.checkInterrupt();
            }
            return guest.received;
        }
    }
}
