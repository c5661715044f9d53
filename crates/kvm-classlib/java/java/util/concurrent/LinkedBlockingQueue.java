package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;

/** A blocking queue that may have a bound. */
public class LinkedBlockingQueue<E> extends BoundedQueue<E> implements BlockingQueue<E>, Serializable {
    public LinkedBlockingQueue() {
        this(Integer.MAX_VALUE);
    }

    public LinkedBlockingQueue(int capacity) {
        super(capacity, Collections.emptyList());
    }

    public LinkedBlockingQueue(Collection<? extends E> source) {
        super(Integer.MAX_VALUE, source);
    }
}
