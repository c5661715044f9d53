package java.kvm.reflect;

/** A class file's constants. A bad index, or one of a constant of another kind, is an {@code IllegalArgumentException}. */
public final class ConstantPool {
    public static final int UTF8 = 1;
    public static final int INTEGER = 3;
    public static final int FLOAT = 4;
    public static final int LONG = 5;
    public static final int DOUBLE = 6;
    public static final int CLASS = 7;
    public static final int STRING = 8;
    public static final int FIELD = 9;
    public static final int METHOD = 10;
    public static final int INTERFACE_METHOD = 11;
    public static final int NAME_AND_TYPE = 12;
    public static final int METHOD_HANDLE = 15;
    public static final int METHOD_TYPE = 16;
    public static final int DYNAMIC = 17;
    public static final int INVOKE_DYNAMIC = 18;

    /** The size of what follows each tag. */
    private static final String SIZES = "\0\0\0\4\4\10\10\2\2\4\4\4\4\0\0\3\2\4\4\2\2";

    private final byte[] bytes;
    /** Where each constant's tag is. Zero for an index that has none. */
    private final int[] offsets;
    private final String[] texts;

    ConstantPool(byte[] bytes, Cursor in) {
        this.bytes = bytes;
        offsets = new int[in.u2()];
        texts = new String[offsets.length];
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = in.skip(1);
            int tag = bytes[offsets[i]];
            in.skip(tag == UTF8 ? in.u2() : SIZES.charAt(tag));
            if (tag == LONG || tag == DOUBLE) {
                i++;
            }
        }
    }

    /** One more than the last index. */
    public int size() {
        return offsets.length;
    }

    /** Zero for the index after a long or a double. */
    public int tag(int index) {
        if (index <= 0 || index >= offsets.length) {
            throw new IllegalArgumentException("Constant pool index out of bounds");
        }
        return offsets[index] == 0 ? 0 : bytes[offsets[index]];
    }

    /** What follows the tag of a constant. */
    public Cursor read(int index, int tag) {
        if (tag(index) != tag) {
            throw new IllegalArgumentException("Wrong type at constant pool index");
        }
        return new Cursor(bytes, offsets[index] + 1, bytes.length);
    }

    public String utf8(int index) {
        if (index > 0 && index < texts.length && texts[index] != null) {
            return texts[index];
        }
        Cursor in = read(index, UTF8);
        int length = in.u2();
        int at = in.skip(length);
        char[] text = new char[length];
        int count = 0;
        for (int end = at + length; at < end; count++) {
            int unit = bytes[at++];
            if (unit < 0) {
                unit = (unit & 0x20) == 0 ? unit & 0x1F : (unit & 0x0F) << 6 | bytes[at++] & 0x3F;
                unit = unit << 6 | bytes[at++] & 0x3F;
            }
            text[count] = (char) unit;
        }
        return texts[index] = new String(text, 0, count);
    }

    public int intAt(int index) {
        return read(index, INTEGER).u4();
    }

    public float floatAt(int index) {
        return Float.intBitsToFloat(read(index, FLOAT).u4());
    }

    public long longAt(int index) {
        return u8(read(index, LONG));
    }

    public double doubleAt(int index) {
        return Double.longBitsToDouble(u8(read(index, DOUBLE)));
    }

    private static long u8(Cursor in) {
        return (long) in.u4() << 32 | in.u4() & 0xFFFFFFFFL;
    }

    /** As {@code Namespace.resolveName} takes it. */
    public String className(int index) {
        return utf8(read(index, CLASS).u2());
    }

    /** The name in a NameAndType. */
    public String name(int index) {
        return utf8(read(index, NAME_AND_TYPE).u2());
    }

    /** The descriptor in a NameAndType. */
    public String descriptor(int index) {
        return utf8(read(index, NAME_AND_TYPE).u4() & 0xFFFF);
    }
}
