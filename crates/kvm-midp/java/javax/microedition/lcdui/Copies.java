package javax.microedition.lcdui;

import java.util.Arrays;

/** Changed copies of arrays, which leave the originals safe to read from other threads. */
final class Copies {
    private Copies() {}

    static int indexOf(Object[] array, Object element) {
        int index = array.length - 1;
        while (index >= 0 && array[index] != element) {
            index--;
        }
        return index;
    }

    static <T> T[] inserting(T[] array, int index, T element) {
        T[] copy = Arrays.copyOf(array, array.length + 1);
        System.arraycopy(array, Checks.index(index, copy.length), copy, index + 1, array.length - index);
        copy[index] = element;
        return copy;
    }

    static <T> T[] deleting(T[] array, int index) {
        Checks.index(index, array.length);
        T[] copy = Arrays.copyOf(array, array.length - 1);
        System.arraycopy(array, index + 1, copy, index, copy.length - index);
        return copy;
    }

    static <T> T[] including(T[] array, T element) {
        return indexOf(array, element) >= 0 ? array : inserting(array, array.length, element);
    }

    static <T> T[] excluding(T[] array, T element) {
        int index = indexOf(array, element);
        return index < 0 ? array : deleting(array, index);
    }
}
