package sun.misc;

import java.kvm.serial.Instances;
import java.kvm.unsafe.ArrayOffsets;
import java.kvm.unsafe.FieldOffsets;
import java.kvm.unsafe.Variables;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.concurrent.locks.LockSupport;

/**
 * The part of the JDK's class that makes objects and reaches fields and arrays. Every access is checked, and there is no raw
 * memory. Threads take turns, so orderings make no difference.
 */
public final class Unsafe {
    public static final int INVALID_FIELD_OFFSET = -1;
    public static final int ARRAY_BOOLEAN_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_BYTE_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_SHORT_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_CHAR_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_INT_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_LONG_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_FLOAT_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_DOUBLE_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_OBJECT_BASE_OFFSET = ArrayOffsets.FIRST;
    public static final int ARRAY_BOOLEAN_INDEX_SCALE = 1;
    public static final int ARRAY_BYTE_INDEX_SCALE = 1;
    public static final int ARRAY_SHORT_INDEX_SCALE = 2;
    public static final int ARRAY_CHAR_INDEX_SCALE = 2;
    public static final int ARRAY_INT_INDEX_SCALE = 4;
    public static final int ARRAY_LONG_INDEX_SCALE = 8;
    public static final int ARRAY_FLOAT_INDEX_SCALE = 4;
    public static final int ARRAY_DOUBLE_INDEX_SCALE = 8;
    public static final int ARRAY_OBJECT_INDEX_SCALE = ArrayOffsets.REFERENCE_SIZE;
    public static final int ADDRESS_SIZE = ArrayOffsets.REFERENCE_SIZE;

    private static final Unsafe theUnsafe = new Unsafe();

    private Unsafe() {}

    /** As on HotSpot, a program gets the instance from the field, by reflection. */
    public static Unsafe getUnsafe() {
        throw new SecurityException("Unsafe");
    }

    public Object allocateInstance(Class<?> type) throws InstantiationException {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new InstantiationException(type.isPrimitive() ? null : type.getName());
        }
        return Instances.allocate(type);
    }

    public long objectFieldOffset(Field field) {
        return FieldOffsets.offsetOf(field, false);
    }

    public long staticFieldOffset(Field field) {
        return FieldOffsets.offsetOf(field, true);
    }

    public Object staticFieldBase(Field field) {
        FieldOffsets.offsetOf(field, true);
        return field.getDeclaringClass();
    }

    public int arrayBaseOffset(Class<?> arrayType) {
        ArrayOffsets.scaleOf(arrayType);
        return ArrayOffsets.FIRST;
    }

    public int arrayIndexScale(Class<?> arrayType) {
        return ArrayOffsets.scaleOf(arrayType);
    }

    public int addressSize() {
        return ADDRESS_SIZE;
    }

    public void setMemory(Object array, long offset, long count, byte value) {
        ArrayOffsets.fill(array, offset, count, value);
    }

    public void copyMemory(Object source, long sourceOffset, Object target, long targetOffset, long count) {
        ArrayOffsets.copy(source, sourceOffset, target, targetOffset, count);
    }

    public void throwException(Throwable thrown) {
        Unsafe.<RuntimeException>throwAs(thrown);
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwAs(Throwable thrown) throws T {
        throw (T) thrown;
    }

    public void park(boolean isDeadline, long time) {
        if (isDeadline) {
            LockSupport.parkUntil(time);
        } else if (time == 0) {
            LockSupport.park();
        } else {
            LockSupport.parkNanos(time);
        }
    }

    public void unpark(Object thread) {
        LockSupport.unpark((Thread) thread);
    }

    public void loadFence() {}

    public void storeFence() {}

    public void fullFence() {}

    public boolean getBoolean(Object base, long offset) {
        return (byte) Variables.getBits(base, offset, 'Z') != 0;
    }

    public void putBoolean(Object base, long offset, boolean value) {
        Variables.putBits(base, offset, 'Z', value ? 1 : 0);
    }

    public boolean getBooleanVolatile(Object base, long offset) {
        return getBoolean(base, offset);
    }

    public void putBooleanVolatile(Object base, long offset, boolean value) {
        putBoolean(base, offset, value);
    }

    public byte getByte(Object base, long offset) {
        return (byte) Variables.getBits(base, offset, 'B');
    }

    public void putByte(Object base, long offset, byte value) {
        Variables.putBits(base, offset, 'B', value);
    }

    public byte getByteVolatile(Object base, long offset) {
        return getByte(base, offset);
    }

    public void putByteVolatile(Object base, long offset, byte value) {
        putByte(base, offset, value);
    }

    public short getShort(Object base, long offset) {
        return (short) Variables.getBits(base, offset, 'S');
    }

    public void putShort(Object base, long offset, short value) {
        Variables.putBits(base, offset, 'S', value);
    }

    public short getShortVolatile(Object base, long offset) {
        return getShort(base, offset);
    }

    public void putShortVolatile(Object base, long offset, short value) {
        putShort(base, offset, value);
    }

    public char getChar(Object base, long offset) {
        return (char) Variables.getBits(base, offset, 'C');
    }

    public void putChar(Object base, long offset, char value) {
        Variables.putBits(base, offset, 'C', value);
    }

    public char getCharVolatile(Object base, long offset) {
        return getChar(base, offset);
    }

    public void putCharVolatile(Object base, long offset, char value) {
        putChar(base, offset, value);
    }

    public int getInt(Object base, long offset) {
        return (int) Variables.getBits(base, offset, 'I');
    }

    public void putInt(Object base, long offset, int value) {
        Variables.putBits(base, offset, 'I', value);
    }

    public int getIntVolatile(Object base, long offset) {
        return getInt(base, offset);
    }

    public void putIntVolatile(Object base, long offset, int value) {
        putInt(base, offset, value);
    }

    public void putOrderedInt(Object base, long offset, int value) {
        putInt(base, offset, value);
    }

    public boolean compareAndSwapInt(Object base, long offset, int expected, int value) {
        return Variables.swapInt(base, offset, expected, value);
    }

    public int getAndSetInt(Object base, long offset, int value) {
        int old;
        do {
            old = getInt(base, offset);
        } while (!compareAndSwapInt(base, offset, old, value));
        return old;
    }

    public int getAndAddInt(Object base, long offset, int delta) {
        int old;
        do {
            old = getInt(base, offset);
        } while (!compareAndSwapInt(base, offset, old, old + delta));
        return old;
    }

    public long getLong(Object base, long offset) {
        return Variables.getBits(base, offset, 'J');
    }

    public void putLong(Object base, long offset, long value) {
        Variables.putBits(base, offset, 'J', value);
    }

    public long getLongVolatile(Object base, long offset) {
        return getLong(base, offset);
    }

    public void putLongVolatile(Object base, long offset, long value) {
        putLong(base, offset, value);
    }

    public void putOrderedLong(Object base, long offset, long value) {
        putLong(base, offset, value);
    }

    public boolean compareAndSwapLong(Object base, long offset, long expected, long value) {
        return Variables.swapLong(base, offset, expected, value);
    }

    public long getAndSetLong(Object base, long offset, long value) {
        long old;
        do {
            old = getLong(base, offset);
        } while (!compareAndSwapLong(base, offset, old, value));
        return old;
    }

    public long getAndAddLong(Object base, long offset, long delta) {
        long old;
        do {
            old = getLong(base, offset);
        } while (!compareAndSwapLong(base, offset, old, old + delta));
        return old;
    }

    public float getFloat(Object base, long offset) {
        return Float.intBitsToFloat((int) Variables.getBits(base, offset, 'F'));
    }

    public void putFloat(Object base, long offset, float value) {
        Variables.putBits(base, offset, 'F', Float.floatToRawIntBits(value));
    }

    public float getFloatVolatile(Object base, long offset) {
        return getFloat(base, offset);
    }

    public void putFloatVolatile(Object base, long offset, float value) {
        putFloat(base, offset, value);
    }

    public double getDouble(Object base, long offset) {
        return Double.longBitsToDouble(Variables.getBits(base, offset, 'D'));
    }

    public void putDouble(Object base, long offset, double value) {
        Variables.putBits(base, offset, 'D', Double.doubleToRawLongBits(value));
    }

    public double getDoubleVolatile(Object base, long offset) {
        return getDouble(base, offset);
    }

    public void putDoubleVolatile(Object base, long offset, double value) {
        putDouble(base, offset, value);
    }

    public Object getObject(Object base, long offset) {
        return Variables.getReference(base, offset);
    }

    public void putObject(Object base, long offset, Object value) {
        Variables.putReference(base, offset, value);
    }

    public Object getObjectVolatile(Object base, long offset) {
        return getObject(base, offset);
    }

    public void putObjectVolatile(Object base, long offset, Object value) {
        putObject(base, offset, value);
    }

    public void putOrderedObject(Object base, long offset, Object value) {
        putObject(base, offset, value);
    }

    public boolean compareAndSwapObject(Object base, long offset, Object expected, Object value) {
        return Variables.swapReference(base, offset, expected, value);
    }

    public Object getAndSetObject(Object base, long offset, Object value) {
        Object old;
        do {
            old = getObject(base, offset);
        } while (!compareAndSwapObject(base, offset, old, value));
        return old;
    }
}
