// no-rom: it reflects on members
// flags: --sun-misc-unsafe-memory-access=allow
import static probe.Probe.show;
import static probe.Probe.showKind;
import static streams.Unsupported.factory;
import static streams.Unsupported.offset;
import static streams.Unsupported.unsafe;

import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;

/** What libraries do with sun.misc.Unsafe and sun.reflect.ReflectionFactory. */
public class UnsafeUses {
    static class Base {
        int base = 7;

        Base() {}

        Base(int base) {
            this.base = base;
        }
    }

    static class Fields extends Base implements Serializable {
        static long shared = 3;
        boolean z = true;
        byte b = 1;
        short s = 2;
        char c = 'c';
        int i = 4;
        long j = 5;
        float f = 6;
        double d = 7;
        final String text = String.valueOf(8);

        @Override
        public String toString() {
            return Arrays.asList(base, z, b, s, c, i, j, f, d, text).toString();
        }
    }

    static class Names extends ArrayList<String> {
        int count = 1;
    }

    static class Failure extends IllegalStateException {}

    record Point(int x) {}

    static class Late {
        static {
            System.out.println("initialised");
        }
    }

    public static void main(String[] args) throws Throwable {
        for (Class<?> type : new Class<?>[] {Fields.class, Names.class, Failure.class, Point.class, Late.class, Runnable.class,
            Number.class, int.class, int[].class}) {
            show("allocate " + type.getName(), () -> type == Late.class
                    ? unsafe("allocateInstance", type).getClass() : unsafe("allocateInstance", type));
        }
        fields();
        arrays();
        show("throw", () -> unsafe("throwException", new java.io.IOException("checked")));
        unsafe("unpark", Thread.currentThread());
        show("park", () -> unsafe("park", false, 0L));
        constructors();
    }

    private static void fields() throws Throwable {
        Fields object = new Fields();
        String[] kinds = {"Int", "Boolean", "Byte", "Short", "Char", "Int", "Long", "Float", "Double", "Object"};
        String[] names = {"base", "z", "b", "s", "c", "i", "j", "f", "d", "text"};
        Object[] values = {-1, false, (byte) -2, (short) -3, '\uffee', -4, -5L << 40, -6.5f, -7.5, "new"};
        for (int k = 0; k < kinds.length; k++) {
            String kind = kinds[k];
            long offset = offset(k == 0 ? Base.class : Fields.class, names[k]);
            unsafe("put" + kind, object, offset, values[k]);
            show(names[k], () -> unsafe("get" + kind + "Volatile", object, offset));
        }
        show("bits of a float", () -> unsafe("getInt", object, offset(Fields.class, "f")));
        show("swap", () -> unsafe("compareAndSwapInt", object, offset(Fields.class, "i"), -4, 9));
        show("swap again", () -> unsafe("compareAndSwapInt", object, offset(Fields.class, "i"), -4, 10));
        show("add", () -> unsafe("getAndAddLong", object, offset(Fields.class, "j"), 1L));
        show("set", () -> unsafe("getAndSetObject", object, offset(Fields.class, "text"), "last"));
        show("all", () -> object);
        Field shared = Fields.class.getDeclaredField("shared");
        show("static", () -> unsafe("getAndAddLong", unsafe("staticFieldBase", shared), unsafe("staticFieldOffset", shared), 4L));
        show("static now", () -> Fields.shared);
        showKind("static as instance", () -> unsafe("objectFieldOffset", shared));
        show("record", () -> offset(Point.class, "x"));
    }

    private static void arrays() throws Throwable {
        for (Class<?> type : new Class<?>[] {boolean[].class, char[].class, float[].class, long[].class, String[].class}) {
            show("scale " + type.getName(), () -> unsafe("arrayIndexScale", type));
        }
        long first = (Integer) unsafe("arrayBaseOffset", byte[].class);
        byte[] bytes = {1, 2, 3, 4, 5, 6, 7, 8, -9, 10, 11};
        show("unaligned", () -> unsafe("getLong", bytes, first + 1));
        unsafe("putShort", bytes, first + 9, (short) 0xABCD);
        int[] ints = new int[3];
        unsafe("copyMemory", bytes, first, ints, first + 1, 11L);
        unsafe("copyMemory", ints, first, ints, first + 1, 6L);
        unsafe("setMemory", ints, first + 7, 2L, (byte) -1);
        show("swap", () -> unsafe("getAndAddInt", ints, first + 8, 1));
        String[] texts = {"a", "b"};
        show("swap", () -> unsafe("compareAndSwapObject", texts, first + 4, "b", "c"));
        show("all", () -> new Object[] {bytes, ints, texts});
    }

    private static Object make(Object constructor, Object... arguments) throws ReflectiveOperationException {
        return ((Constructor<?>) constructor).newInstance(arguments);
    }

    private static void constructors() {
        String name = "newConstructorForSerialization";
        show("of Object", () -> make(factory(name, Fields.class, Object.class.getConstructor())));
        show("of Base", () -> make(factory(name, Fields.class, Base.class.getDeclaredConstructor(int.class)), 11));
        show("as streams do", () -> make(factory(name, Fields.class)));
        show("a list", () -> ((Names) make(factory(name, Names.class, Object.class.getConstructor()))).count);
        show("unrelated", () -> make(factory(name, Base.class, Fields.class.getDeclaredConstructor())));
        show("not external", () -> factory("newConstructorForExternalization", Fields.class));
        show("initialiser", () -> factory("hasStaticInitializerForSerialization", Fields.class));
    }
}
