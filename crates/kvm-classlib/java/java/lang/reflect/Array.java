package java.lang.reflect;

import java.kvm.reflect.Primitives;

/** Arrays whose type is known only at run time. */
public final class Array {
    private static final int MOST_DIMENSIONS = 255;

    private Array() {}

    public static Object newInstance(Class<?> component, int length) {
        return create(component, 1, length);
    }

    public static Object newInstance(Class<?> component, int... lengths) {
        if (lengths.length == 0 || lengths.length > MOST_DIMENSIONS) {
            throw new IllegalArgumentException("Wrong number of dimensions");
        }
        for (int length : lengths) {
            if (length < 0) {
                throw new NegativeArraySizeException(Integer.toString(length));
            }
        }
        return createNested(component, lengths, 0);
    }

    private static Object createNested(Class<?> component, int[] lengths, int depth) {
        Object array = create(component, lengths.length - depth, lengths[depth]);
        for (int i = 0; depth + 1 < lengths.length && i < lengths[depth]; i++) {
            ((Object[]) array)[i] = createNested(component, lengths, depth + 1);
        }
        return array;
    }

    /** An array whose type is {@code component} with so many more dimensions. */
    private static native Object create(Class<?> component, int dimensions, int length);

    public static native int getLength(Object array);

    public static Object get(Object array, int index) {
        if (index >= getLength(array) || index < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        if (array instanceof Object[]) {
            return ((Object[]) array)[index];
        } else if (array instanceof int[]) {
            return ((int[]) array)[index];
        } else if (array instanceof long[]) {
            return ((long[]) array)[index];
        } else if (array instanceof double[]) {
            return ((double[]) array)[index];
        } else if (array instanceof float[]) {
            return ((float[]) array)[index];
        } else if (array instanceof char[]) {
            return ((char[]) array)[index];
        } else if (array instanceof byte[]) {
            return ((byte[]) array)[index];
        } else if (array instanceof short[]) {
            return ((short[]) array)[index];
        }
        return ((boolean[]) array)[index];
    }

    /** Unboxes and widens the value for an array of a primitive type. */
    public static void set(Object array, int index, Object value) {
        if (index >= getLength(array) || index < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        if (array instanceof Object[]) {
            if (value != null && !array.getClass().getComponentType().isInstance(value)) {
                throw new IllegalArgumentException("array element type mismatch");
            }
            ((Object[]) array)[index] = value;
        } else if (value == null) {
            throw new IllegalArgumentException();
        } else if (array instanceof boolean[] && value instanceof Boolean) {
            ((boolean[]) array)[index] = (Boolean) value;
        } else if (array instanceof char[] && value instanceof Character) {
            ((char[]) array)[index] = (Character) value;
        } else {
            setNumber(array, index, value instanceof Character ? (Object) (int) (Character) value : value);
        }
    }

    private static void setNumber(Object array, int index, Object value) {
        boolean fitsShort = value instanceof Byte || value instanceof Short;
        boolean fitsInt = fitsShort || value instanceof Integer;
        boolean fitsLong = fitsInt || value instanceof Long;
        boolean fitsFloat = fitsLong || value instanceof Float;
        if (array instanceof byte[] && value instanceof Byte) {
            ((byte[]) array)[index] = (Byte) value;
        } else if (array instanceof short[] && fitsShort) {
            ((short[]) array)[index] = ((Number) value).shortValue();
        } else if (array instanceof int[] && fitsInt) {
            ((int[]) array)[index] = ((Number) value).intValue();
        } else if (array instanceof long[] && fitsLong) {
            ((long[]) array)[index] = ((Number) value).longValue();
        } else if (array instanceof float[] && fitsFloat) {
            ((float[]) array)[index] = ((Number) value).floatValue();
        } else if (array instanceof double[] && (fitsFloat || value instanceof Double)) {
            ((double[]) array)[index] = ((Number) value).doubleValue();
        } else {
            throw new IllegalArgumentException("argument type mismatch");
        }
    }

    public static boolean getBoolean(Object array, int index) {
        return (Boolean) getWidened(array, index, 'Z');
    }

    public static byte getByte(Object array, int index) {
        return (Byte) getWidened(array, index, 'B');
    }

    public static char getChar(Object array, int index) {
        return (Character) getWidened(array, index, 'C');
    }

    public static short getShort(Object array, int index) {
        return (Short) getWidened(array, index, 'S');
    }

    public static int getInt(Object array, int index) {
        return (Integer) getWidened(array, index, 'I');
    }

    public static long getLong(Object array, int index) {
        return (Long) getWidened(array, index, 'J');
    }

    public static float getFloat(Object array, int index) {
        return (Float) getWidened(array, index, 'F');
    }

    public static double getDouble(Object array, int index) {
        return (Double) getWidened(array, index, 'D');
    }

    private static Object getWidened(Object array, int index, char wanted) {
        requirePrimitives(array);
        Object value = get(array, index);
        char kind = Primitives.kindOfBox(value);
        if (!Primitives.widens(kind, wanted)) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return kind == wanted ? value : Primitives.box(wanted, Primitives.widen(kind, Primitives.unbox(kind, value), wanted));
    }

    public static void setBoolean(Object array, int index, boolean value) {
        set(requirePrimitives(array), index, value);
    }

    public static void setByte(Object array, int index, byte value) {
        set(requirePrimitives(array), index, value);
    }

    public static void setChar(Object array, int index, char value) {
        set(requirePrimitives(array), index, value);
    }

    public static void setShort(Object array, int index, short value) {
        set(requirePrimitives(array), index, value);
    }

    public static void setInt(Object array, int index, int value) {
        set(requirePrimitives(array), index, value);
    }

    public static void setLong(Object array, int index, long value) {
        set(requirePrimitives(array), index, value);
    }

    public static void setFloat(Object array, int index, float value) {
        set(requirePrimitives(array), index, value);
    }

    public static void setDouble(Object array, int index, double value) {
        set(requirePrimitives(array), index, value);
    }

    private static Object requirePrimitives(Object array) {
        if (array instanceof Object[]) {
            throw new IllegalArgumentException("Argument is not an array of primitive type");
        }
        return array;
    }
}
