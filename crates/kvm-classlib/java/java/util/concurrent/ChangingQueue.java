package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;

/** A queue whose size may change while it is being read. */
abstract class ChangingQueue<E> extends AbstractQueue<E> {
    private List<E> snapshot() {
        List<E> elements = new ArrayList<>();
        for (E element : this) {
            elements.add(element);
        }
        return elements;
    }

    @Override
    public Object[] toArray() {
        return snapshot().toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return snapshot().toArray(array);
    }

    @Override
    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.CONCURRENT);
    }
}
