package java.util.concurrent;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;

/** A list whose readers see a snapshot and need no lock, because each change is made to a copy. */
public class CopyOnWriteArrayList<E> extends SnapshotList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object lock = new Object();
    private volatile List<E> snapshot;

    public CopyOnWriteArrayList() {
        snapshot = new ArrayList<>();
    }

    public CopyOnWriteArrayList(Collection<? extends E> source) {
        snapshot = new ArrayList<>(source);
    }

    public CopyOnWriteArrayList(E[] source) {
        this(Arrays.asList(source));
    }

    final List<E> currentSnapshot() {
        return snapshot;
    }

    final <R> R changeCopy(Function<List<E>, R> operation) {
        synchronized (lock) {
            List<E> original = snapshot;
            List<E> copy = new ArrayList<>(original);
            R result = operation.apply(copy);
            // The operation has called back and made a change of its own, which would be lost.
            if (snapshot != original) {
                throw new ConcurrentModificationException();
            }
            snapshot = copy;
            return result;
        }
    }

    final Object writersLock() {
        return lock;
    }

    public int indexOf(E element, int from) {
        List<E> list = snapshot;
        for (int index = from; index < list.size(); index++) {
            if (Objects.equals(element, list.get(index))) {
                return index;
            }
        }
        return -1;
    }

    public int lastIndexOf(E element, int from) {
        return from < 0 ? -1 : snapshot.subList(0, Objects.checkIndex(from, size()) + 1).lastIndexOf(element);
    }

    public boolean addIfAbsent(E element) {
        synchronized (lock) {
            return !snapshot.contains(element) && changeCopy(list -> list.add(element));
        }
    }

    public int addAllAbsent(Collection<? extends E> other) {
        List<E> candidates = new ArrayList<>(other);
        return changeCopy(list -> {
            int before = list.size();
            for (E element : candidates) {
                if (!list.contains(element)) {
                    list.add(element);
                }
            }
            return list.size() - before;
        });
    }

    public Object clone() {
        try {
            CopyOnWriteArrayList<?> copy = (CopyOnWriteArrayList<?>) super.clone();
            copy.lock = new Object();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }
}
