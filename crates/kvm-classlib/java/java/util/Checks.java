package java.util;

/** Argument checks that the collections share, with the messages that programs see on HotSpot. */
final class Checks {
    private Checks() {}

    static IndexOutOfBoundsException outOfBounds(int index, int length) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    static IndexOutOfBoundsException badPosition(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    /** Checks a place between elements, the end included. */
    static void position(int index, int size) {
        if (index < 0 || index > size) {
            throw badPosition(index, size);
        }
    }

    static void listRange(int from, int to, int size) {
        if (from < 0) {
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        }
        if (to > size) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        ordered(from, to);
    }

    static void arrayRange(int from, int to, int length) {
        ordered(from, to);
        if (from < 0 || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
    }

    static void cursorRange(int from, int to, int length) {
        if (from > to) {
            throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        }
        arrayRange(from, to, length);
    }

    static void unchanged(int modCount, int expected) {
        if (modCount != expected) {
            throw new ConcurrentModificationException();
        }
    }

    private static void ordered(int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
    }

    static int capacity(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        return capacity;
    }

    static void notEmpty(Collection<?> collection) {
        if (collection.isEmpty()) {
            throw new NoSuchElementException();
        }
    }

    /** Passes on the result of a search in which null means that nothing was found. */
    static <T> T found(T result) {
        if (result == null) {
            throw new NoSuchElementException();
        }
        return result;
    }

    /** The new length of an array that must hold {@code needed} elements. Either count may have overflowed. */
    static int grownLength(int needed, int preferred) {
        if (needed < 0) {
            throw new OutOfMemoryError("Required array length is too large");
        }
        return preferred > needed ? preferred : needed;
    }
}
