package java.util;

import java.kvm.Reflection;
import java.lang.reflect.Array;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Sorts, searches, compares, copies and prints arrays. */
public final class Arrays {
    /** How many elements {@code fill} stores one by one, before copying pays. */
    private static final int FILL_SEED = 16;
    private static final int STREAM_TRAITS = Spliterator.ORDERED | Spliterator.IMMUTABLE;

    private Arrays() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> List<T> asList(T... array) {
        return new ArrayView<>(Objects.requireNonNull(array));
    }

    public static void sort(byte[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(char[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(short[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(int[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(long[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(float[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(double[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(Object[] array) {
        sort(array, 0, array.length);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        MergeSort.sort(array, 0, array.length, order);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        Checks.arrayRange(from, to, array.length);
        MergeSort.sort(array, from, to, order);
    }

    public static void sort(int[] array, int from, int to) {
        Checks.arrayRange(from, to, array.length);
        NumberSort.sort(array, from, to);
    }

    public static void sort(long[] array, int from, int to) {
        Checks.arrayRange(from, to, array.length);
        NumberSort.sort(array, from, to);
    }

    /** Maps the bits of a float to an int that sorts as {@link Float#compare} does, and back. */
    private static int ordered(int bits) {
        return bits ^ (bits >> 31 >>> 1);
    }

    private static long ordered(long bits) {
        return bits ^ (bits >> 63 >>> 1);
    }

    public static void sort(byte[] array, int from, int to) {
        Checks.arrayRange(from, to, array.length);
        int[] keys = new int[to - from];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = array[from + i];
        }
        sort(keys);
        for (int i = 0; i < keys.length; i++) {
            array[from + i] = (byte) keys[i];
        }
    }

    public static void sort(char[] array, int from, int to) {
        Checks.arrayRange(from, to, array.length);
        int[] keys = new int[to - from];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = array[from + i];
        }
        sort(keys);
        for (int i = 0; i < keys.length; i++) {
            array[from + i] = (char) keys[i];
        }
    }

    public static void sort(short[] array, int from, int to) {
        Checks.arrayRange(from, to, array.length);
        int[] keys = new int[to - from];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = array[from + i];
        }
        sort(keys);
        for (int i = 0; i < keys.length; i++) {
            array[from + i] = (short) keys[i];
        }
    }

    public static void sort(float[] array, int from, int to) {
        Checks.arrayRange(from, to, array.length);
        int[] keys = new int[to - from];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = ordered(Float.floatToIntBits(array[from + i]));
        }
        sort(keys);
        for (int i = 0; i < keys.length; i++) {
            array[from + i] = Float.intBitsToFloat(ordered(keys[i]));
        }
    }

    public static void sort(double[] array, int from, int to) {
        Checks.arrayRange(from, to, array.length);
        long[] keys = new long[to - from];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = ordered(Double.doubleToLongBits(array[from + i]));
        }
        sort(keys);
        for (int i = 0; i < keys.length; i++) {
            array[from + i] = Double.longBitsToDouble(ordered(keys[i]));
        }
    }

    public static int binarySearch(byte[] array, byte key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, short key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(float[] array, float key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        Checks.arrayRange(from, to, array.length);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            byte found = array[middle];
            if (found < key) {
                from = middle + 1;
            } else if (found > key) {
                to = middle;
            } else {
                return middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        Checks.arrayRange(from, to, array.length);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            char found = array[middle];
            if (found < key) {
                from = middle + 1;
            } else if (found > key) {
                to = middle;
            } else {
                return middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        Checks.arrayRange(from, to, array.length);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            short found = array[middle];
            if (found < key) {
                from = middle + 1;
            } else if (found > key) {
                to = middle;
            } else {
                return middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        Checks.arrayRange(from, to, array.length);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int found = array[middle];
            if (found < key) {
                from = middle + 1;
            } else if (found > key) {
                to = middle;
            } else {
                return middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        Checks.arrayRange(from, to, array.length);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            long found = array[middle];
            if (found < key) {
                from = middle + 1;
            } else if (found > key) {
                to = middle;
            } else {
                return middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        Checks.arrayRange(from, to, array.length);
        return search(from, to, i -> Float.compare(array[i], key));
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        Checks.arrayRange(from, to, array.length);
        return search(from, to, i -> Double.compare(array[i], key));
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        Checks.arrayRange(from, to, array.length);
        Comparator<? super T> by = Orders.orNatural(order);
        return search(from, to, i -> by.compare(array[i], key));
    }

    /** A binary search, in which {@code probe} compares the element at an index with the key. */
    static int search(int from, int to, IntUnaryOperator probe) {
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = probe.applyAsInt(middle);
            if (sign < 0) {
                from = middle + 1;
            } else if (sign > 0) {
                to = middle;
            } else {
                return middle;
            }
        }
        return ~from;
    }

    public static int mismatch(boolean[] a, boolean[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && a[aFrom + i] == b[bFrom + i]) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(boolean[] a, boolean[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Boolean.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(byte[] a, byte[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && a[aFrom + i] == b[bFrom + i]) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(byte[] a, byte[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Byte.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(byte[] a, byte[] b) {
        return a == null || b == null ? nullFirst(a, b) : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Byte.compareUnsigned(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(char[] a, char[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && a[aFrom + i] == b[bFrom + i]) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(char[] a, char[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Character.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(short[] a, short[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && a[aFrom + i] == b[bFrom + i]) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(short[] a, short[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Short.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(short[] a, short[] b) {
        return a == null || b == null ? nullFirst(a, b) : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Short.compareUnsigned(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(int[] a, int[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && a[aFrom + i] == b[bFrom + i]) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(int[] a, int[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Integer.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(int[] a, int[] b) {
        return a == null || b == null ? nullFirst(a, b) : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Integer.compareUnsigned(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(long[] a, long[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && a[aFrom + i] == b[bFrom + i]) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(long[] a, long[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Long.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(long[] a, long[] b) {
        return a == null || b == null ? nullFirst(a, b) : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Long.compareUnsigned(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(float[] a, float[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && Float.compare(a[aFrom + i], b[bFrom + i]) == 0) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(float[] a, float[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Float.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(double[] a, double[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && Double.compare(a[aFrom + i], b[bFrom + i]) == 0) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static int compare(double[] a, double[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
        return i >= 0 && i < aTo - aFrom && i < bTo - bFrom
                ? Double.compare(a[aFrom + i], b[bFrom + i]) : (aTo - aFrom) - (bTo - bFrom);
    }

    public static int mismatch(Object[] a, Object[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && Objects.equals(a[aFrom + i], b[bFrom + i])) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static <T> int mismatch(T[] a, T[] b, Comparator<? super T> order) {
        return mismatch(a, 0, a.length, b, 0, b.length, order);
    }

    public static <T> int mismatch(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        int shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        int i = 0;
        while (i < shared && Objects.compare(a[aFrom + i], b[bFrom + i], order) == 0) {
            i++;
        }
        return i == shared && aTo - aFrom == bTo - bFrom ? -1 : i;
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length);
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo) {
        return compare(a, aFrom, aTo, b, bFrom, bTo, Orders.<T>withNulls(-1, Orders.<T>natural()));
    }

    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return a == null || b == null ? nullFirst(a, b) : compare(a, 0, a.length, b, 0, b.length, order);
    }

    public static <T> int compare(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        for (int i = 0, shared = sharedLength(aFrom, aTo, a.length, bFrom, bTo, b.length); i < shared; i++) {
            int sign = Objects.compare(a[aFrom + i], b[bFrom + i], order);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    private static int sharedLength(int aFrom, int aTo, int aLength, int bFrom, int bTo, int bLength) {
        Checks.arrayRange(aFrom, aTo, aLength);
        Checks.arrayRange(bFrom, bTo, bLength);
        return Math.min(aTo - aFrom, bTo - bFrom);
    }

    private static int nullFirst(Object a, Object b) {
        return Boolean.compare(a != null, b != null);
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        boolean[] copy = new boolean[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return copyInto(new boolean[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static byte[] copyOf(byte[] array, int length) {
        byte[] copy = new byte[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return copyInto(new byte[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static char[] copyOf(char[] array, int length) {
        char[] copy = new char[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return copyInto(new char[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static short[] copyOf(short[] array, int length) {
        short[] copy = new short[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return copyInto(new short[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static int[] copyOf(int[] array, int length) {
        int[] copy = new int[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return copyInto(new int[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static long[] copyOf(long[] array, int length) {
        long[] copy = new long[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return copyInto(new long[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static float[] copyOf(float[] array, int length) {
        float[] copy = new float[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return copyInto(new float[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static double[] copyOf(double[] array, int length) {
        double[] copy = new double[length];
        System.arraycopy(array, 0, copy, 0, length < array.length ? length : array.length);
        return copy;
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return copyInto(new double[rangeLength(from, to)], to - from, array, array.length, from);
    }

    public static <T> T[] copyOf(T[] array, int length) {
        int available = array.length;
        return copyInto(Reflection.newArray(array, length), length, array, available, 0);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        int available = array.length;
        return copyInto(Reflection.newArray(array, rangeLength(from, to)), to - from, array, available, from);
    }

    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        int available = array.length;
        return copyInto(type.cast(Array.newInstance(type.getComponentType(), length)), length, array, available, 0);
    }

    public static <T, U> T[] copyOfRange(U[] array, int from, int to, Class<? extends T[]> type) {
        int available = array.length;
        T[] copy = type.cast(Array.newInstance(type.getComponentType(), rangeLength(from, to)));
        return copyInto(copy, to - from, array, available, from);
    }

    private static int rangeLength(int from, int to) {
        if (from > to || to - from < 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        return to - from;
    }

    private static <A> A copyInto(A copy, int length, Object array, int available, int from) {
        System.arraycopy(array, from, copy, 0, Math.min(length, available - from));
        return copy;
    }

    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(char[] array, int from, int to, char value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(short[] array, int from, int to, short value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(int[] array, int from, int to, int value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(long[] array, int from, int to, long value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(float[] array, int from, int to, float value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(double[] array, int from, int to, double value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        for (int i = from, end = seedEnd(from, to, array.length); i < end; i++) {
            array[i] = value;
        }
        repeatSeed(array, from, to - from);
    }

    private static int seedEnd(int from, int to, int length) {
        Checks.arrayRange(from, to, length);
        return to - from > FILL_SEED ? from + FILL_SEED : to;
    }

    private static void repeatSeed(Object array, int from, int count) {
        for (int done = FILL_SEED, step; done < count; done += step) {
            step = done < count - done ? done : count - done;
            System.arraycopy(array, from, array, from + done, step);
        }
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (a[aFrom++] != b[bFrom++]) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(byte[] a, byte[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (a[aFrom++] != b[bFrom++]) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(char[] a, char[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (a[aFrom++] != b[bFrom++]) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(short[] a, short[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (a[aFrom++] != b[bFrom++]) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(int[] a, int[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (a[aFrom++] != b[bFrom++]) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(long[] a, long[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (a[aFrom++] != b[bFrom++]) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(float[] a, float[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (Float.compare(a[aFrom++], b[bFrom++]) != 0) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(double[] a, double[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (Double.compare(a[aFrom++], b[bFrom++]) != 0) {
                return false;
            }
        }
        return equal;
    }

    public static boolean equals(Object[] a, Object[] b) {
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length);
    }

    public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            if (!Objects.equals(a[aFrom++], b[bFrom++])) {
                return false;
            }
        }
        return equal;
    }

    public static <T> boolean equals(T[] a, T[] b, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length, order);
    }

    public static <T> boolean equals(
            T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        boolean equal = sameLength(aFrom, aTo, a.length, bFrom, bTo, b.length);
        while (equal && aFrom < aTo) {
            equal = order.compare(a[aFrom++], b[bFrom++]) == 0;
        }
        return equal;
    }

    private static boolean sameLength(int aFrom, int aTo, int aLength, int bFrom, int bTo, int bLength) {
        Checks.arrayRange(aFrom, aTo, aLength);
        Checks.arrayRange(bFrom, bTo, bLength);
        return aTo - aFrom == bTo - bFrom;
    }

    public static int hashCode(boolean[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (boolean element : array) {
            hash = 31 * hash + Boolean.hashCode(element);
        }
        return hash;
    }

    public static int hashCode(byte[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (byte element : array) {
            hash = 31 * hash + element;
        }
        return hash;
    }

    public static int hashCode(char[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (char element : array) {
            hash = 31 * hash + element;
        }
        return hash;
    }

    public static int hashCode(short[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (short element : array) {
            hash = 31 * hash + element;
        }
        return hash;
    }

    public static int hashCode(int[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (int element : array) {
            hash = 31 * hash + element;
        }
        return hash;
    }

    public static int hashCode(long[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (long element : array) {
            hash = 31 * hash + Long.hashCode(element);
        }
        return hash;
    }

    public static int hashCode(float[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (float element : array) {
            hash = 31 * hash + Float.hashCode(element);
        }
        return hash;
    }

    public static int hashCode(double[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (double element : array) {
            hash = 31 * hash + Double.hashCode(element);
        }
        return hash;
    }

    public static int hashCode(Object[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (Object element : array) {
            hash = 31 * hash + (element == null ? 0 : element.hashCode());
        }
        return hash;
    }

    public static String toString(boolean[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(byte[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(char[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(short[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(int[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(long[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(float[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(double[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    public static String toString(Object[] array) {
        return array == null ? "null" : list(array.length, (text, i) -> text.append(array[i]));
    }

    private static String list(int length, ObjIntConsumer<StringBuilder> appender) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < length; i++) {
            appender.accept(i == 0 ? text : text.append(", "), i);
        }
        return text.append(']').toString();
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        if (a == b || a == null || b == null || a.length != b.length) {
            return a == b;
        }
        for (int i = 0; i < a.length; i++) {
            if (!NestedArrays.equal(a[i], b[i])) {
                return false;
            }
        }
        return true;
    }

    public static int deepHashCode(Object[] array) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (Object element : array) {
            hash = 31 * hash + NestedArrays.hash(element);
        }
        return hash;
    }

    public static String deepToString(Object[] array) {
        return deepToString(array, new HashSet<>());
    }

    private static String deepToString(Object element, Set<Object> enclosing) {
        if (!(element instanceof Object[])) {
            return NestedArrays.flatText(element);
        }
        if (!enclosing.add(element)) {
            return "[...]";
        }
        Object[] array = (Object[]) element;
        String result = list(array.length, (text, i) -> text.append(deepToString(array[i], enclosing)));
        enclosing.remove(array);
        return result;
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.apply(i);
        }
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsInt(i);
        }
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsLong(i);
        }
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsDouble(i);
        }
    }

    public static <T> Spliterator<T> spliterator(T[] array) {
        return Spliterators.spliterator(array, STREAM_TRAITS);
    }

    public static <T> Spliterator<T> spliterator(T[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, STREAM_TRAITS);
    }

    public static Spliterator.OfInt spliterator(int[] array) {
        return spliterator(array, 0, array.length);
    }

    public static Spliterator.OfInt spliterator(int[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, STREAM_TRAITS);
    }

    public static Spliterator.OfLong spliterator(long[] array) {
        return spliterator(array, 0, array.length);
    }

    public static Spliterator.OfLong spliterator(long[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, STREAM_TRAITS);
    }

    public static Spliterator.OfDouble spliterator(double[] array) {
        return spliterator(array, 0, array.length);
    }

    public static Spliterator.OfDouble spliterator(double[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, STREAM_TRAITS);
    }

    public static <T> Stream<T> stream(T[] array) {
        return stream(array, 0, array.length);
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return StreamSupport.stream(Spliterators.<T>spliterator(array, from, to, STREAM_TRAITS), false);
    }

    public static IntStream stream(int[] array) {
        return stream(array, 0, array.length);
    }

    public static IntStream stream(int[] array, int from, int to) {
        return StreamSupport.intStream(Spliterators.spliterator(array, from, to, STREAM_TRAITS), false);
    }

    public static LongStream stream(long[] array) {
        return stream(array, 0, array.length);
    }

    public static LongStream stream(long[] array, int from, int to) {
        return StreamSupport.longStream(Spliterators.spliterator(array, from, to, STREAM_TRAITS), false);
    }

    public static DoubleStream stream(double[] array) {
        return stream(array, 0, array.length);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        return StreamSupport.doubleStream(Spliterators.spliterator(array, from, to, STREAM_TRAITS), false);
    }

    // All threads share one processor, so the parallel operations are the plain ones.

    public static void parallelSort(byte[] array) {
        sort(array);
    }

    public static void parallelSort(byte[] array, int from, int to) {
        sort(array, from, to);
    }

    public static void parallelSort(char[] array) {
        sort(array);
    }

    public static void parallelSort(char[] array, int from, int to) {
        sort(array, from, to);
    }

    public static void parallelSort(short[] array) {
        sort(array);
    }

    public static void parallelSort(short[] array, int from, int to) {
        sort(array, from, to);
    }

    public static void parallelSort(int[] array) {
        sort(array);
    }

    public static void parallelSort(int[] array, int from, int to) {
        sort(array, from, to);
    }

    public static void parallelSort(long[] array) {
        sort(array);
    }

    public static void parallelSort(long[] array, int from, int to) {
        sort(array, from, to);
    }

    public static void parallelSort(float[] array) {
        sort(array);
    }

    public static void parallelSort(float[] array, int from, int to) {
        sort(array, from, to);
    }

    public static void parallelSort(double[] array) {
        sort(array);
    }

    public static void parallelSort(double[] array, int from, int to) {
        sort(array, from, to);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array) {
        sort(array);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array, int from, int to) {
        sort(array, from, to);
    }

    public static <T> void parallelSort(T[] array, Comparator<? super T> order) {
        sort(array, order);
    }

    public static <T> void parallelSort(T[] array, int from, int to, Comparator<? super T> order) {
        sort(array, from, to, order);
    }

    public static <T> void parallelSetAll(T[] array, IntFunction<? extends T> generator) {
        setAll(array, generator);
    }

    public static <T> void parallelPrefix(T[] array, BinaryOperator<T> operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static <T> void parallelPrefix(T[] array, int from, int to, BinaryOperator<T> operator) {
        Objects.requireNonNull(operator);
        Checks.arrayRange(from, to, array.length);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.apply(array[i - 1], array[i]);
        }
    }

    public static void parallelSetAll(int[] array, IntUnaryOperator generator) {
        setAll(array, generator);
    }

    public static void parallelPrefix(int[] array, IntBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(int[] array, int from, int to, IntBinaryOperator operator) {
        Objects.requireNonNull(operator);
        Checks.arrayRange(from, to, array.length);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.applyAsInt(array[i - 1], array[i]);
        }
    }

    public static void parallelSetAll(long[] array, IntToLongFunction generator) {
        setAll(array, generator);
    }

    public static void parallelPrefix(long[] array, LongBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(long[] array, int from, int to, LongBinaryOperator operator) {
        Objects.requireNonNull(operator);
        Checks.arrayRange(from, to, array.length);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.applyAsLong(array[i - 1], array[i]);
        }
    }

    public static void parallelSetAll(double[] array, IntToDoubleFunction generator) {
        setAll(array, generator);
    }

    public static void parallelPrefix(double[] array, DoubleBinaryOperator operator) {
        parallelPrefix(array, 0, array.length, operator);
    }

    public static void parallelPrefix(double[] array, int from, int to, DoubleBinaryOperator operator) {
        Objects.requireNonNull(operator);
        Checks.arrayRange(from, to, array.length);
        for (int i = from + 1; i < to; i++) {
            array[i] = operator.applyAsDouble(array[i - 1], array[i]);
        }
    }
}
