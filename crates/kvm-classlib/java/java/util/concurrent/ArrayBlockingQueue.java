package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.function.Predicate;

/** A blocking queue with a bound, which can serve threads in order of arrival. */
public class ArrayBlockingQueue<E> extends BoundedQueue<E> implements BlockingQueue<E>, Serializable {
    private final boolean fair;

    public ArrayBlockingQueue(int capacity) {
        this(capacity, false);
    }

    public ArrayBlockingQueue(int capacity, boolean fair) {
        this(capacity, fair, Collections.emptyList());
    }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> source) {
        super(capacity, source);
        this.fair = fair;
    }

    @Override
    boolean isFair() {
        return fair;
    }

    /** It is one step for other threads, and closes the gaps towards the front. */
    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        synchronized (chain) {
            long departures = chain.departures;
            try {
                return super.removeIf(filter);
            } finally {
                chain.departures = departures;
            }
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
}
