package java.util;

import java.kvm.Sink;
import java.kvm.Source;

/** The spliterator of an array, or of an {@link ArrayList}, whose array it takes when first used. */
final class ArrayCursor<E> extends Source<E> {
    private final ArrayList<E> list;
    private Object[] array;
    private int next;
    private int end;
    private int expectedModCount;

    ArrayCursor(ArrayList<E> list) {
        super(ORDERED | SIZED);
        this.list = list;
    }

    ArrayCursor(Object[] array, int from, int to, int characteristics) {
        super(characteristics | SIZED);
        list = null;
        this.array = array;
        next = from;
        end = to;
    }

    private void bind() {
        if (array == null) {
            array = list.elements;
            end = list.size;
            expectedModCount = list.modCount;
        }
    }

    public boolean run(Sink sink) {
        bind();
        Object[] elements = array;
        int index = next;
        int last = end;
        boolean more = true;
        while (more && index < last) {
            more = sink.push(elements[index++]);
        }
        next = index;
        if (list != null) {
            list.checkUnchanged(expectedModCount);
        }
        return more;
    }

    public Spliterator<E> trySplit() {
        bind();
        int from = next;
        next = (from + end) >>> 1;
        return from == next ? null : new ArrayCursor<E>(array, from, next, characteristics());
    }

    public long estimateSize() {
        bind();
        return end - next;
    }
}
