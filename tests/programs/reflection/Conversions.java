// no-rom: it reflects on members
import static probe.Probe.outcome;
import static probe.Probe.show;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import probe.Probe;

/** Values into and out of fields, arrays, methods and constructors, and each way in which that fails. */
public class Conversions {
    static final Class<?>[] TYPES = {
        boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class, String.class
    };
    static final Object[] VALUES = {true, (byte) -2, '\uFFF0', (short) -300, 16777217, -5000000001L, -1.1f, 2.5, "s", null};

    static class Holder {
        boolean f0;
        byte f1;
        char f2;
        short f3;
        int f4;
        long f5;
        float f6;
        double f7;
        String f8;
        static String[] names;
        final long fixed = Long.parseLong("1");

        static boolean same(boolean value) { return value; }
        static byte same(byte value) { return value; }
        static char same(char value) { return value; }
        static short same(short value) { return value; }
        static int same(int value) { return value; }
        static long same(long value) { return value; }
        static float same(float value) { return value; }
        static double same(double value) { return value; }
        static String same(String value) { return value; }

        int[] mixed(long a, int b, double c, Object d, String... rest) {
            return new int[] {(int) a, b, (int) c, d.hashCode(), rest.length};
        }

        private String own() { return "Holder's own"; }
        String named() { return "Holder"; }
        synchronized boolean locked() { return Thread.holdsLock(this); }
        void fail() throws Exception { throw new java.io.IOException("inside"); }
    }

    interface Greeter {
        default String greet() { return "default"; }
        static String make() { return "static"; }
    }

    static class Sub extends Holder implements Greeter {
        Sub() {}
        Sub(long value) { throw new IllegalArgumentException("made with " + value); }
        String own() { return "Sub's own"; }
        @Override String named() { return "Sub"; }
    }

    abstract static class Shape {}

    enum Colour { RED { }, GREEN }

    static class Broken {
        static int value = Integer.parseInt("x");
        static void run() {}
    }

    static class Late {
        static int value = 3;
        static { System.out.println("Late is initialised"); }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < TYPES.length; i++) {
            convert(TYPES[i], Holder.class.getDeclaredField("f" + i), VALUES[i]);
        }
        fields();
        calls();
    }

    static void convert(Class<?> type, Field field, Object own) throws Exception {
        Holder holder = new Holder();
        Object array = Array.newInstance(type, 1);
        Method same = Holder.class.getDeclaredMethod("same", type);
        List<String> set = new ArrayList<>();
        List<String> passed = new ArrayList<>();
        List<String> stored = new ArrayList<>();
        for (Object value : VALUES) {
            set.add(brief(() -> { field.set(holder, value); return field.get(holder); }));
            passed.add(brief(() -> same.invoke(null, value)));
            stored.add(brief(() -> { Array.set(array, 0, value); return Array.get(array, 0); }));
        }
        System.out.println(type + "\n  set " + set + "\n  passed " + passed + "\n  stored " + stored);
        StringBuilder typed = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            Class<?> other = TYPES[i];
            Object value = VALUES[i];
            String name = Character.toUpperCase(other.getName().charAt(0)) + other.getName().substring(1);
            field.set(holder, own);
            Array.set(array, 0, own);
            typed.append("  " + other + " " + List.of(
                    brief(() -> Field.class.getMethod("get" + name, Object.class).invoke(field, holder)),
                    brief(() -> Array.class.getMethod("get" + name, Object.class, int.class).invoke(null, array, 0)),
                    brief(() -> Field.class.getMethod("set" + name, Object.class, other).invoke(field, holder, value)),
                    brief(() -> field.get(holder)),
                    brief(() -> Array.class.getMethod("set" + name, Object.class, int.class, other).invoke(null, array, 0, value)),
                    brief(() -> Array.get(array, 0))));
        }
        System.out.println(typed);
    }

    static String brief(Probe.Value value) {
        return outcome(() -> unwrap(value), false).replace("java.lang.IllegalArgumentException", "-");
    }

    static Object unwrap(Probe.Value value) throws Throwable {
        try {
            return value.get();
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    static void act(String label, Probe.Action action) {
        show(label, () -> { action.run(); return "done"; });
    }

    static void fields() throws Exception {
        for (String name : List.of("f4", "names", "fixed")) {
            Field field = Holder.class.getDeclaredField(name);
            for (Object holder : new Object[] {new Sub(), "other", null}) {
                System.out.println(name + " of " + (holder == null ? null : holder.getClass()));
                act("  get", () -> field.get(holder));
                act("  getLong", () -> field.getLong(holder));
                act("  getByte", () -> field.getByte(holder));
                act("  set", () -> field.set(holder, 1.5));
                act("  set null", () -> field.set(holder, null));
                act("  setChar", () -> field.setChar(holder, 'c'));
                act("  setFloat", () -> field.setFloat(holder, 1.5f));
            }
        }
        for (Object array : new Object[] {new int[1], new String[1], "other", null}) {
            act("getInt past the end", () -> Array.getInt(array, 1));
            act("getByte past the end", () -> Array.getByte(array, 1));
            act("getByte", () -> Array.getByte(array, 0));
            act("setInt past the end", () -> Array.setInt(array, -1, 1));
            act("setLong past the end", () -> Array.setLong(array, 1, 1));
            act("setLong", () -> Array.setLong(array, 0, 1));
            act("set null", () -> Array.set(array, 0, null));
        }
        Field late = Late.class.getDeclaredField("value");
        System.out.println("found " + late);
        show("read", () -> late.get(null));
    }

    static void calls() throws Exception {
        Method mixed = Holder.class.getDeclaredMethod("mixed", long.class, int.class, double.class, Object.class, String[].class);
        Object[] arguments = {1, 'a', 3f, 4, new String[5]};
        show("mixed", () -> mixed.invoke(new Sub(), arguments));
        show("arguments afterwards", () -> arguments);
        show("too few", () -> mixed.invoke(new Sub(), 1));
        show("none", () -> mixed.invoke(new Sub(), (Object[]) null));
        show("loose varargs", () -> mixed.invoke(new Sub(), 1, 2, 3, 4, "five"));
        show("wrong array", () -> mixed.invoke(new Sub(), 1, 2, 3, 4, new Object[0]));
        show("wrong receiver", () -> mixed.invoke("other", 1));
        show("no receiver", () -> mixed.invoke(null, 1));
        show("receiver of a static", () -> Holder.class.getDeclaredMethod("same", int.class).invoke("other", 1));
        for (String name : List.of("own", "named", "locked", "fail")) {
            show(name, () -> Holder.class.getDeclaredMethod(name).invoke(new Sub()));
        }
        show("the cause", () -> unwrap(() -> Holder.class.getDeclaredMethod("fail").invoke(new Sub())));
        show("default", () -> Greeter.class.getMethod("greet").invoke(new Sub()));
        show("static", () -> Greeter.class.getMethod("make").invoke(null));
        show("on an array", () -> Object.class.getMethod("getClass").invoke(new int[0]));
        show("on a lambda", () -> Comparable.class.getMethod("compareTo", Object.class).invoke((Comparable<String>) String::length, "abc"));
        show("through a bridge", () -> unwrap(() -> Comparable.class.getMethod("compareTo", Object.class).invoke("a", "c")));
        show("intrinsic", () -> Math.class.getMethod("sqrt", double.class).invoke(null, 16));
        show("native", () -> System.class.getMethod("identityHashCode", Object.class).invoke(null, (Object) null));
        show("small boxes", () -> Holder.class.getDeclaredMethod("same", int.class).invoke(null, 7) == (Object) 7);
        show("made", () -> Sub.class.getDeclaredConstructor().newInstance().named());
        show("a string", () -> String.class.getConstructor(char[].class).newInstance(new char[] {'o', 'k'}));
        show("an exception", () -> Error.class.getConstructor(String.class).newInstance("made"));
        show("constructor throws", () -> unwrap(() -> Sub.class.getDeclaredConstructor(long.class).newInstance('a')));
        show("constructor's count", () -> Sub.class.getDeclaredConstructor().newInstance(1));
        show("constructor's type", () -> Sub.class.getDeclaredConstructor(long.class).newInstance(1.0));
        show("abstract", () -> Shape.class.getDeclaredConstructor().newInstance());
        show("enum", () -> Colour.class.getDeclaredConstructor(String.class, int.class).newInstance("BLUE", 2));
        show("enum's body", () -> Colour.RED.getClass().getDeclaredConstructors()[0].newInstance("BLUE", 2));
        show("initialiser fails", () -> Broken.class.getDeclaredMethod("run").invoke(null, 1));
        show("and again", () -> Broken.class.getDeclaredField("value").get(null));
        show("exception", () -> new InvocationTargetException(new Error("e"), "m").initCause(null));
    }
}
