package java.kvm.unsafe;

import java.kvm.reflect.Primitives;
import java.kvm.serial.WireField;
import java.lang.reflect.Array;
import java.util.Arrays;

/** The offsets of elements. An array of a primitive type is a run of little-endian bytes, on every machine. */
public final class ArrayOffsets {
    public static final int FIRST = 16;
    public static final int REFERENCE_SIZE = 4;

    private ArrayOffsets() {}

    public static int scaleOf(Class<?> arrayType) {
        if (!arrayType.isArray()) {
            throw new IllegalArgumentException("not an array class");
        }
        Class<?> component = arrayType.getComponentType();
        return component.isPrimitive() ? WireField.sizeOf(Primitives.kindOf(component)) : REFERENCE_SIZE;
    }

    static int indexOf(Object[] array, long offset) {
        long place = check(offset, REFERENCE_SIZE, (long) array.length * REFERENCE_SIZE);
        if (place % REFERENCE_SIZE != 0) {
            throw new IllegalArgumentException("No element starts at offset " + offset);
        }
        return (int) (place / REFERENCE_SIZE);
    }

    /** The size of an element of an array of a primitive type. It is 0 for anything else. */
    static int elementSize(Object array) {
        return array instanceof byte[] || array instanceof boolean[] ? 1
                : array instanceof int[] || array instanceof float[] ? 4
                : array instanceof long[] || array instanceof double[] ? 8
                : array instanceof char[] || array instanceof short[] ? 2 : 0;
    }

    /** Checks that so many bytes lie in the array, and gives the place of the first. */
    static long placeOf(Object array, long offset, long count) {
        if (array == null) {
            throw new UnsupportedOperationException("kvm has no raw memory");
        } else if (elementSize(array) == 0 || count < 0) {
            throw new IllegalArgumentException();
        }
        return check(offset, count, (long) Array.getLength(array) * elementSize(array));
    }

    private static long check(long offset, long count, long length) {
        if (offset < FIRST || offset - FIRST > length - count) {
            throw new ArrayIndexOutOfBoundsException(count + " bytes at offset " + offset + " are outside the array");
        }
        return offset - FIRST;
    }

    /** The bits above {@code size} bytes are arbitrary. */
    static long read(Object array, long place, int size) {
        int scale = elementSize(array);
        if (scale == size && place % size == 0) {
            return element(array, (int) (place / size));
        }
        long bits = 0;
        for (long at = place + size - 1; at >= place; at--) {
            bits = bits << 8 | element(array, (int) (at / scale)) >> 8 * (at % scale) & 0xFF;
        }
        return bits;
    }

    static void write(Object array, long place, int size, long bits) {
        int scale = elementSize(array);
        if (scale == size && place % size == 0) {
            setElement(array, (int) (place / size), bits);
            return;
        }
        for (long at = place; at < place + size; at++, bits >>= 8) {
            int index = (int) (at / scale);
            long shift = 8 * (at % scale);
            setElement(array, index, element(array, index) & ~(0xFFL << shift) | (bits & 0xFF) << shift);
        }
    }

    public static void fill(Object array, long offset, long count, byte value) {
        long place = placeOf(array, offset, count);
        if (array instanceof byte[]) {
            Arrays.fill((byte[]) array, (int) place, (int) (place + count), value);
            return;
        }
        for (long i = 0; i < count; i++) {
            write(array, place + i, 1, value);
        }
    }

    public static void copy(Object source, long sourceOffset, Object target, long targetOffset, long count) {
        long from = placeOf(source, sourceOffset, count);
        long to = placeOf(target, targetOffset, count);
        int scale = elementSize(source);
        if (source.getClass() == target.getClass() && (from | to | count) % scale == 0) {
            System.arraycopy(source, (int) (from / scale), target, (int) (to / scale), (int) (count / scale));
            return;
        }
        for (long i = 0; i < count; i++) {
            long step = to > from ? count - 1 - i : i;
            write(target, to + step, 1, read(source, from + step, 1));
        }
    }

    private static long element(Object array, int index) {
        return array instanceof byte[] ? ((byte[]) array)[index]
                : array instanceof int[] ? ((int[]) array)[index]
                : array instanceof long[] ? ((long[]) array)[index]
                : array instanceof char[] ? ((char[]) array)[index]
                : array instanceof short[] ? ((short[]) array)[index]
                : array instanceof float[] ? Float.floatToRawIntBits(((float[]) array)[index])
                : array instanceof double[] ? Double.doubleToRawLongBits(((double[]) array)[index])
                : ((boolean[]) array)[index] ? 1 : 0;
    }

    private static void setElement(Object array, int index, long bits) {
        if (array instanceof byte[]) {
            ((byte[]) array)[index] = (byte) bits;
        } else if (array instanceof int[]) {
            ((int[]) array)[index] = (int) bits;
        } else if (array instanceof long[]) {
            ((long[]) array)[index] = bits;
        } else if (array instanceof char[]) {
            ((char[]) array)[index] = (char) bits;
        } else if (array instanceof short[]) {
            ((short[]) array)[index] = (short) bits;
        } else if (array instanceof float[]) {
            ((float[]) array)[index] = Float.intBitsToFloat((int) bits);
        } else if (array instanceof double[]) {
            ((double[]) array)[index] = Double.longBitsToDouble(bits);
        } else {
            ((boolean[]) array)[index] = (byte) bits != 0;
        }
    }
}
