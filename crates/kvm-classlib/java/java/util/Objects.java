package java.util;

import java.kvm.Ranges;
import java.util.function.Supplier;

/** Operations on objects that may be null, and checks of arguments. */
public final class Objects {
    private Objects() {}

    public static boolean equals(Object first, Object second) {
        return first == second || first != null && first.equals(second);
    }

    public static boolean deepEquals(Object first, Object second) {
        return Arrays.deepEquals(new Object[] {first}, new Object[] {second});
    }

    public static int hashCode(Object object) {
        return object == null ? 0 : object.hashCode();
    }

    public static int hash(Object... values) {
        return Arrays.hashCode(values);
    }

    public static String toString(Object object) {
        return String.valueOf(object);
    }

    public static String toString(Object object, String fallback) {
        return object == null ? fallback : object.toString();
    }

    public static String toIdentityString(Object object) {
        return object.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(object));
    }

    public static <T> int compare(T first, T second, Comparator<? super T> order) {
        return first == second ? 0 : order.compare(first, second);
    }

    public static boolean isNull(Object object) {
        return object == null;
    }

    public static boolean nonNull(Object object) {
        return object != null;
    }

    public static <T> T requireNonNull(T object) {
        if (object == null) {
            throw new NullPointerException();
        }
        return object;
    }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) {
            throw new NullPointerException(message);
        }
        return object;
    }

    public static <T> T requireNonNull(T object, Supplier<String> message) {
        if (object == null) {
            throw new NullPointerException(message == null ? null : message.get());
        }
        return object;
    }

    public static <T> T requireNonNullElse(T object, T fallback) {
        return object != null ? object : requireNonNull(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T object, Supplier<? extends T> supplier) {
        return object != null ? object : requireNonNull(requireNonNull(supplier, "supplier").get(), "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException(Ranges.describeIndex(index, length));
        }
        return index;
    }

    public static int checkFromToIndex(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException(Ranges.describeRange(start, end, length));
        }
        return start;
    }

    public static int checkFromIndexSize(int start, int count, int length) {
        if ((start | count | length) < 0 || count > length - start) {
            throw new IndexOutOfBoundsException(Ranges.describeSpan(start, count, length));
        }
        return start;
    }

    public static long checkIndex(long index, long length) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException(Ranges.describeIndex(index, length));
        }
        return index;
    }

    public static long checkFromToIndex(long start, long end, long length) {
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException(Ranges.describeRange(start, end, length));
        }
        return start;
    }

    public static long checkFromIndexSize(long start, long count, long length) {
        if ((start | count | length) < 0 || count > length - start) {
            throw new IndexOutOfBoundsException(Ranges.describeSpan(start, count, length));
        }
        return start;
    }
}
