package java.kvm.unsafe;

import java.kvm.Members;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.Primitives;
import java.kvm.serial.WireField;

/** Reads and writes the field or the element that a base and an offset stand for. Primitive values are passed as their bits. */
public final class Variables {
    private Variables() {}

    public static long getBits(Object base, long offset, char kind) {
        if (ArrayOffsets.elementSize(base) == 0) {
            return FieldOffsets.find(base, offset, kind).getBits(base);
        }
        int size = WireField.sizeOf(kind);
        return ArrayOffsets.read(base, ArrayOffsets.placeOf(base, offset, size), size);
    }

    public static void putBits(Object base, long offset, char kind, long bits) {
        if (ArrayOffsets.elementSize(base) == 0) {
            DeclaredField field = FieldOffsets.findWritable(base, offset, kind);
            field.setBits(base, field.kind, field.kind == 'Z' && bits != 0 ? 1 : bits);
        } else {
            int size = WireField.sizeOf(kind);
            ArrayOffsets.write(base, ArrayOffsets.placeOf(base, offset, size), size, bits);
        }
    }

    public static boolean swapInt(Object base, long offset, int expected, int value) {
        if (ArrayOffsets.elementSize(base) == 0) {
            DeclaredField field = FieldOffsets.findWritable(base, offset, 'I');
            return Members.exchangeWord(field.owner, field.prepare(), base, expected, value) == expected;
        }
        int index = atomicIndex(base, offset, int[].class);
        int[] array = (int[]) base;
        // No thread switch.
        if (array[index] != expected) {
            return false;
        }
        array[index] = value;
        return true;
    }

    public static boolean swapLong(Object base, long offset, long expected, long value) {
        if (ArrayOffsets.elementSize(base) == 0) {
            DeclaredField field = FieldOffsets.findWritable(base, offset, 'J');
            return Members.exchangeLong(field.owner, field.prepare(), base, expected, value) == expected;
        }
        int index = atomicIndex(base, offset, long[].class);
        long[] array = (long[]) base;
        // No thread switch.
        if (array[index] != expected) {
            return false;
        }
        array[index] = value;
        return true;
    }

    private static int atomicIndex(Object array, long offset, Class<?> wanted) {
        int size = ArrayOffsets.scaleOf(wanted);
        long place = ArrayOffsets.placeOf(array, offset, size);
        if (array.getClass() != wanted || place % size != 0) {
            throw new UnsupportedOperationException("kvm can do this atomically only to an element of " + wanted.getTypeName());
        }
        return (int) (place / size);
    }

    public static Object getReference(Object base, long offset) {
        if (base instanceof Object[]) {
            return ((Object[]) base)[ArrayOffsets.indexOf((Object[]) base, offset)];
        }
        return FieldOffsets.find(base, offset, Primitives.REFERENCE).get(base);
    }

    public static void putReference(Object base, long offset, Object value) {
        if (base instanceof Object[]) {
            ((Object[]) base)[ArrayOffsets.indexOf((Object[]) base, offset)] = value;
        } else {
            fieldFor(base, offset, value).set(base, value);
        }
    }

    public static boolean swapReference(Object base, long offset, Object expected, Object value) {
        if (!(base instanceof Object[])) {
            DeclaredField field = fieldFor(base, offset, value);
            return Members.exchangeReference(field.owner, field.prepare(), base, expected, value) == expected;
        }
        Object[] array = (Object[]) base;
        int index = ArrayOffsets.indexOf(array, offset);
        // No thread switch.
        if (array[index] != expected) {
            return false;
        }
        array[index] = value;
        return true;
    }

    private static DeclaredField fieldFor(Object base, long offset, Object value) {
        DeclaredField field = FieldOffsets.findWritable(base, offset, Primitives.REFERENCE);
        if (value != null && !field.type().isInstance(value)) {
            throw new ClassCastException("Cannot store a " + value.getClass().getName() + " in " + FieldOffsets.nameOf(field));
        }
        return field;
    }
}
