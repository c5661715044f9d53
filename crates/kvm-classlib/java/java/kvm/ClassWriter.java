package java.kvm;

import java.util.ArrayList;
import java.util.HashMap;

/**
 * Writes the class files of proxies, lambdas and stubs. Names are as the constant pool has them: {@code java/lang/String}.
 *
 * <p>It writes no stack maps, so a class with an exception handler needs a version below 50. What does not fit in a class file is
 * an {@code IllegalArgumentException}.
 */
public final class ClassWriter {
    public static final int PUBLIC = 0x1;
    public static final int PRIVATE = 0x2;
    public static final int STATIC = 0x8;
    public static final int FINAL = 0x10;
    public static final int SUPER = 0x20;
    public static final int BRIDGE = 0x40;
    public static final int SYNTHETIC = 0x1000;

    static final int INTEGER = 3;
    static final int CLASS = 7;
    static final int STRING = 8;
    static final int FIELD = 9;
    static final int METHOD = 10;
    static final int INTERFACE_METHOD = 11;
    private static final int UTF8 = 1;
    private static final int NAME_AND_TYPE = 12;

    private final int version;
    private final Bytes pool = new Bytes();
    /** The index of each entry, by its text or by a number made of its tag and operands. */
    private final HashMap<Object, Integer> indices = new HashMap<>();
    private final Bytes header = new Bytes();
    private final Bytes fields = new Bytes();
    private int fieldCount;
    private final ArrayList<CodeWriter> methods = new ArrayList<>();

    public ClassWriter(int version, int access, String name, String superclass, String... interfaces) {
        this.version = version;
        header.u2(access).u2(named(CLASS, name)).u2(named(CLASS, superclass)).u2(interfaces.length);
        for (String each : interfaces) {
            header.u2(named(CLASS, each));
        }
    }

    /** The name of a class or an array class in the constant pool. */
    public static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    public static String descriptorOf(Class<?> type) {
        if (type.isPrimitive()) {
            return String.valueOf(letterOf(type));
        }
        return type.isArray() ? nameOf(type) : "L" + nameOf(type) + ";";
    }

    public static String descriptorOf(Class<?> result, Class<?>[] parameters) {
        StringBuilder descriptor = new StringBuilder("(");
        for (Class<?> parameter : parameters) {
            descriptor.append(descriptorOf(parameter));
        }
        return descriptor.append(')').append(descriptorOf(result)).toString();
    }

    /** The descriptor of a primitive type or void, or {@code L} for any other. */
    public static char letterOf(Class<?> type) {
        return !type.isPrimitive() ? 'L'
            : type == int.class ? 'I'
            : type == long.class ? 'J'
            : type == boolean.class ? 'Z'
            : type == void.class ? 'V'
            : type == double.class ? 'D'
            : type == float.class ? 'F'
            : type == char.class ? 'C'
            : type == byte.class ? 'B' : 'S';
    }

    /** The box of a primitive type or void. Any other class is its own. */
    public static Class<?> boxOf(Class<?> type) {
        switch (letterOf(type)) {
            case 'Z': return Boolean.class;
            case 'B': return Byte.class;
            case 'C': return Character.class;
            case 'S': return Short.class;
            case 'I': return Integer.class;
            case 'J': return Long.class;
            case 'F': return Float.class;
            case 'D': return Double.class;
            case 'V': return Void.class;
            default: return type;
        }
    }

    /** How many local variables a value of the type takes. */
    public static int slotsOf(Class<?> type) {
        return type == void.class ? 0 : type == long.class || type == double.class ? 2 : 1;
    }

    public void field(int access, String name, String descriptor) {
        fields.u2(access).u2(text(name)).u2(text(descriptor)).u2(0);
        fieldCount++;
    }

    /** Adds a method, whose code the caller then writes. */
    public CodeWriter method(int access, String name, String descriptor, String... exceptions) {
        CodeWriter method = new CodeWriter(this, access, name, descriptor, exceptions);
        methods.add(method);
        return method;
    }

    public byte[] toBytes() {
        Bytes body = new Bytes().add(header).u2(fieldCount).add(fields).u2(methods.size());
        for (CodeWriter method : methods) {
            method.writeTo(body);
        }
        return new Bytes().u4(0xCAFEBABE).u4(version).u2(indices.size() + 1).add(pool).add(body).u2(0).toArray();
    }

    int text(String text) {
        Integer index = indices.get(text);
        if (index != null) {
            return index;
        }
        Bytes encoded = new Bytes();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != 0 && c < 0x80) {
                encoded.u1(c);
            } else if (c < 0x800) {
                encoded.u1(0xC0 | c >> 6).u1(0x80 | c & 0x3F);
            } else {
                encoded.u1(0xE0 | c >> 12).u1(0x80 | c >> 6 & 0x3F).u1(0x80 | c & 0x3F);
            }
        }
        pool.u1(UTF8).u2(encoded.length).add(encoded);
        return newIndex(text);
    }

    /** The entry for a class or a string. */
    int named(int tag, String name) {
        return entry(tag, text(name));
    }

    int member(int tag, String owner, String name, String descriptor) {
        return entry(tag, named(CLASS, owner) << 16 | entry(NAME_AND_TYPE, text(name) << 16 | text(descriptor)));
    }

    int entry(int tag, int operands) {
        Long key = (long) operands << 8 | tag;
        Integer index = indices.get(key);
        if (index != null) {
            return index;
        }
        if (tag == CLASS || tag == STRING) {
            pool.u1(tag).u2(operands);
        } else {
            pool.u1(tag).u4(operands);
        }
        return newIndex(key);
    }

    private int newIndex(Object key) {
        int index = indices.size() + 1;
        indices.put(key, index);
        return index;
    }

    /** A growing run of big-endian numbers. */
    static final class Bytes {
        private byte[] data = new byte[64];
        int length;

        Bytes u1(int value) {
            reserve(1);
            data[length++] = (byte) value;
            return this;
        }

        Bytes u2(int value) {
            if (value > 0xFFFF) {
                throw new IllegalArgumentException("too large for a class file: " + value);
            }
            return u1(value >> 8).u1(value);
        }

        Bytes u4(int value) {
            return u2(value >>> 16).u2(value & 0xFFFF);
        }

        Bytes add(Bytes other) {
            reserve(other.length);
            System.arraycopy(other.data, 0, data, length, other.length);
            length += other.length;
            return this;
        }

        byte[] toArray() {
            return copy(length);
        }

        private void reserve(int more) {
            if (length + more > data.length) {
                data = copy(2 * (length + more));
            }
        }

        private byte[] copy(int capacity) {
            byte[] copy = new byte[capacity];
            System.arraycopy(data, 0, copy, 0, length);
            return copy;
        }
    }
}
