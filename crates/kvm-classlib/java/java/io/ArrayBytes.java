package java.io;

/** The elements of arrays of primitive types, in a stream of objects. */
final class ArrayBytes {
    private ArrayBytes() {}

    static void write(Object array, BlockOutput out) throws IOException {
        if (array instanceof byte[]) {
            out.write((byte[]) array);
        } else if (array instanceof int[]) {
            for (int element : (int[]) array) {
                out.writeBits(element, 4);
            }
        } else if (array instanceof long[]) {
            for (long element : (long[]) array) {
                out.writeBits(element, 8);
            }
        } else if (array instanceof char[]) {
            for (char element : (char[]) array) {
                out.writeBits(element, 2);
            }
        } else if (array instanceof short[]) {
            for (short element : (short[]) array) {
                out.writeBits(element, 2);
            }
        } else if (array instanceof boolean[]) {
            for (boolean element : (boolean[]) array) {
                out.writeBits(element ? 1 : 0, 1);
            }
        } else if (array instanceof float[]) {
            for (float element : (float[]) array) {
                out.writeBits(Float.floatToIntBits(element), 4);
            }
        } else {
            for (double element : (double[]) array) {
                out.writeBits(Double.doubleToLongBits(element), 8);
            }
        }
    }

    static void read(Object array, int length, BlockInput in) throws IOException {
        if (array instanceof byte[]) {
            in.data.readFully((byte[]) array);
        } else if (array instanceof int[]) {
            for (int i = 0; i < length; i++) {
                ((int[]) array)[i] = (int) in.raw.readBits(4);
            }
        } else if (array instanceof long[]) {
            for (int i = 0; i < length; i++) {
                ((long[]) array)[i] = in.raw.readBits(8);
            }
        } else if (array instanceof char[]) {
            for (int i = 0; i < length; i++) {
                ((char[]) array)[i] = (char) in.raw.readBits(2);
            }
        } else if (array instanceof short[]) {
            for (int i = 0; i < length; i++) {
                ((short[]) array)[i] = (short) in.raw.readBits(2);
            }
        } else if (array instanceof boolean[]) {
            for (int i = 0; i < length; i++) {
                ((boolean[]) array)[i] = in.raw.readBits(1) != 0;
            }
        } else if (array instanceof float[]) {
            for (int i = 0; i < length; i++) {
                ((float[]) array)[i] = Float.intBitsToFloat((int) in.raw.readBits(4));
            }
        } else {
            for (int i = 0; i < length; i++) {
                ((double[]) array)[i] = Double.longBitsToDouble(in.raw.readBits(8));
            }
        }
    }
}
