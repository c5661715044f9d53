package java.lang.reflect;

/** Arrays whose type is known only at run time. Generic containers need this much of reflection. */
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
}
