package java.lang.invoke;

import java.util.Optional;

/** The elements of arrays of one type. */
final class ElementVariable extends AtomicVariable {
    private final Class<?> arrayType;

    ElementVariable(Class<?> arrayType) {
        super(MethodType.methodType(Leaves.componentOf(arrayType), arrayType, int.class));
        this.arrayType = arrayType;
    }

    @Override
    MethodHandle getter() {
        return Leaves.arrayGetter(arrayType);
    }

    @Override
    MethodHandle setter() {
        return Leaves.arraySetter(arrayType);
    }

    @Override
    Object exchangeReference(Object[] arguments, int at, Object expected, Object value) {
        Object[] array = (Object[]) arguments[at];
        if (value != null && !array.getClass().getComponentType().isInstance(value)) {
            throw new ArrayStoreException();
        }
        return exchange(array, (Integer) arguments[at + 1], expected, value);
    }

    @Override
    long exchangeBits(Object[] arguments, int at, long expected, long value) {
        Object array = arguments[at];
        int index = (Integer) arguments[at + 1];
        switch (readType.resultKind) {
            case 'Z': return exchange((boolean[]) array, index, expected != 0, value != 0) ? 1 : 0;
            case 'B': return exchange((byte[]) array, index, (byte) expected, (byte) value);
            case 'C': return exchange((char[]) array, index, (char) expected, (char) value);
            case 'S': return exchange((short[]) array, index, (short) expected, (short) value);
            case 'I': return exchange((int[]) array, index, (int) expected, (int) value);
            case 'J': return exchange((long[]) array, index, expected, value);
            case 'F': return exchange((float[]) array, index, (int) expected, Float.intBitsToFloat((int) value));
            default: return exchange((double[]) array, index, expected, Double.longBitsToDouble(value));
        }
    }

    private static Object exchange(Object[] array, int index, Object expected, Object value) {
        // No thread switch.
        Object old = array[index];
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static boolean exchange(boolean[] array, int index, boolean expected, boolean value) {
        // No thread switch.
        boolean old = array[index];
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static byte exchange(byte[] array, int index, byte expected, byte value) {
        // No thread switch.
        byte old = array[index];
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static char exchange(char[] array, int index, char expected, char value) {
        // No thread switch.
        char old = array[index];
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static short exchange(short[] array, int index, short expected, short value) {
        // No thread switch.
        short old = array[index];
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static int exchange(int[] array, int index, int expected, int value) {
        // No thread switch.
        int old = array[index];
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static long exchange(long[] array, int index, long expected, long value) {
        // No thread switch.
        long old = array[index];
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static int exchange(float[] array, int index, int expected, float value) {
        // No thread switch.
        int old = Float.floatToRawIntBits(array[index]);
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    private static long exchange(double[] array, int index, long expected, double value) {
        // No thread switch.
        long old = Double.doubleToRawLongBits(array[index]);
        if (old == expected) {
            array[index] = value;
        }
        return old;
    }

    @Override
    public Optional<VarHandleDesc> describeConstable() {
        return coordinateTypes().get(0).describeConstable().map(VarHandleDesc::ofArray);
    }
}
