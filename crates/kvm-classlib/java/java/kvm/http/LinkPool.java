package java.kvm.http;

import java.kvm.Daemons;
import java.util.ArrayList;
import java.util.List;

/** Connections that are between requests. While it has any, a thread closes those that have rested too long. */
public final class LinkPool {
    private static final int MOST = 64;

    private final long restInNanos;
    /** Oldest first. */
    private final List<Link> resting = new ArrayList<>();
    private boolean isSwept;
    private boolean isClosed;

    public LinkPool(int restInSeconds) {
        restInNanos = restInSeconds * 1_000_000_000L;
    }

    /** Gives null if there is none. A request that must not be sent twice has the server's silence checked first. */
    public Link take(Route route, boolean isRepeatable) {
        for (Link link = remove(route); link != null; link = remove(route)) {
            if (link.seemsOpen(!isRepeatable)) {
                return link;
            }
            link.close();
        }
        return null;
    }

    private synchronized Link remove(Route route) {
        for (int i = resting.size() - 1; i >= 0; i--) {
            if (resting.get(i).route.equals(route)) {
                return resting.remove(i);
            }
        }
        return null;
    }

    synchronized void put(Link link) {
        if (isClosed) {
            link.close();
            return;
        }
        if (resting.size() == MOST) {
            resting.remove(0).close();
        }
        link.isUsed = true;
        link.restingSince = System.nanoTime();
        resting.add(link);
        if (!isSwept) {
            isSwept = true;
            Daemons.start("Keep-Alive-Timer", Thread.NORM_PRIORITY, this::sweep);
        }
    }

    /** Closes a link unless another request has taken it. */
    synchronized void drop(Link link) {
        if (resting.remove(link)) {
            link.close();
        }
    }

    private synchronized void sweep() {
        try {
            while (!resting.isEmpty()) {
                long left = resting.get(0).restingSince + restInNanos - System.nanoTime();
                if (left > 0) {
                    wait(left / 1_000_000 + 1);
                } else {
                    resting.remove(0).close();
                }
            }
        } catch (InterruptedException ended) {
            // The next link to come starts another.
        } finally {
            isSwept = false;
        }
    }

    public synchronized void close() {
        isClosed = true;
        resting.forEach(Link::close);
        resting.clear();
        notifyAll();
    }
}
