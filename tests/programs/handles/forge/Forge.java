package forge;

import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Writes a class of version 55 with constants that javac does not emit. Its code has no branches, so it needs no stack maps. */
public final class Forge {
    public static final int ALOAD_0 = 42;
    public static final int POP = 87;
    public static final int ARETURN = 176;
    public static final int GETSTATIC = 178;
    public static final int INVOKEVIRTUAL = 182;
    public static final int INVOKESTATIC = 184;

    private final Bytes pool = new Bytes();
    private final Map<String, Integer> indices = new HashMap<>();
    private int poolCount = 1;
    private final Bytes methods = new Bytes();
    private int methodCount;
    private final Bytes bootstraps = new Bytes();
    private int bootstrapCount;
    public final int self;

    public Forge(String name) {
        self = type(name);
    }

    private int entry(int tag, Bytes body) {
        return indices.computeIfAbsent(tag + Arrays.toString(body.toByteArray()), key -> {
            pool.u1(tag).add(body);
            int index = poolCount;
            poolCount += tag == 5 || tag == 6 ? 2 : 1;
            return index;
        });
    }

    public int text(String ascii) {
        Bytes body = new Bytes().u2(ascii.length());
        ascii.chars().forEach(body::u1);
        return entry(1, body);
    }

    public int number(int value) {
        return entry(3, new Bytes().u4(value));
    }

    public int number(float value) {
        return entry(4, new Bytes().u4(Float.floatToIntBits(value)));
    }

    public int number(long value) {
        return entry(5, new Bytes().u4((int) (value >> 32)).u4((int) value));
    }

    public int number(double value) {
        long bits = Double.doubleToLongBits(value);
        return entry(6, new Bytes().u4((int) (bits >> 32)).u4((int) bits));
    }

    public int type(String name) {
        return entry(7, new Bytes().u2(text(name)));
    }

    public int string(String value) {
        return entry(8, new Bytes().u2(text(value)));
    }

    private int nameAndType(String name, String descriptor) {
        return entry(12, new Bytes().u2(text(name)).u2(text(descriptor)));
    }

    public int member(String owner, String name, String descriptor) {
        return entry(descriptor.startsWith("(") ? 10 : 9, new Bytes().u2(type(owner)).u2(nameAndType(name, descriptor)));
    }

    public int handle(int kind, String owner, String name, String descriptor) {
        int tag = kind == 9 ? 11 : kind <= 4 ? 9 : 10;
        return entry(15, new Bytes().u1(kind).u2(entry(tag, new Bytes().u2(type(owner)).u2(nameAndType(name, descriptor)))));
    }

    /** A handle to the static method of this name. */
    public int handle(Class<?> owner, String name) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                return handle(6, owner.getName().replace('.', '/'), name, type.toMethodDescriptorString());
            }
        }
        throw new IllegalArgumentException(name);
    }

    public int methodType(String descriptor) {
        return entry(16, new Bytes().u2(text(descriptor)));
    }

    /** A call site if the descriptor is a method's, or else a constant. */
    public int dynamic(String name, String descriptor, int bootstrap, int... arguments) {
        bootstraps.u2(bootstrap).u2(arguments.length);
        for (int argument : arguments) {
            bootstraps.u2(argument);
        }
        return entry(descriptor.startsWith("(") ? 18 : 17, new Bytes().u2(bootstrapCount++).u2(nameAndType(name, descriptor)));
    }

    /** The index that the next entry will have. */
    public int nextIndex() {
        return poolCount;
    }

    public Forge method(int access, String name, String descriptor, Bytes code) {
        methodCount++;
        methods.u2(access).u2(text(name)).u2(text(descriptor)).u2(1).u2(text("Code")).u4(12 + code.size());
        methods.u2(16).u2(16).u4(code.size()).add(code).u4(0);
        return this;
    }

    /** Adds {@code public static Object run()}, which returns what the code leaves. */
    public Forge run(Bytes code) {
        return method(9, "run", "()Ljava/lang/Object;", code.u1(ARETURN));
    }

    public byte[] toBytes() {
        Bytes body = new Bytes().u2(0x21).u2(self).u2(type("java/lang/Object")).u4(0).u2(methodCount).add(methods);
        body.u2(1).u2(text("BootstrapMethods")).u4(2 + bootstraps.size()).u2(bootstrapCount).add(bootstraps);
        return new Bytes().u4(0xCAFEBABE).u4(55).u2(poolCount).add(pool).add(body).toByteArray();
    }

    /** Big-endian numbers, and instructions. */
    public static final class Bytes extends ByteArrayOutputStream {
        public Bytes u1(int value) {
            write(value);
            return this;
        }

        public Bytes u2(int value) {
            return u1(value >> 8).u1(value);
        }

        Bytes u4(int value) {
            return u2(value >> 16).u2(value);
        }

        Bytes add(Bytes other) {
            write(other.buf, 0, other.count);
            return this;
        }

        public Bytes op(int opcode, int index) {
            return u1(opcode).u2(index);
        }

        public Bytes ldc(int index) {
            return op(19, index);
        }

        public Bytes ldc2(int index) {
            return op(20, index);
        }

        public Bytes invokeDynamic(int index) {
            return op(186, index).u2(0);
        }
    }
}
