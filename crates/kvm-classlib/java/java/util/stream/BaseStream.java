package java.util.stream;

import java.util.Iterator;
import java.util.Spliterator;

/** What streams of objects and of numbers have in common. A parallel stream runs on the calling thread too. */
public interface BaseStream<T, S extends BaseStream<T, S>> extends AutoCloseable {
    Iterator<T> iterator();

    Spliterator<T> spliterator();

    boolean isParallel();

    S sequential();

    S parallel();

    S unordered();

    S onClose(Runnable handler);

    void close();
}
