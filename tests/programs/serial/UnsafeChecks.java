// no-rom: it reflects on members
// no-hotspot: HotSpot checks none of this
import static probe.Probe.show;
import static streams.Unsupported.factory;
import static streams.Unsupported.offset;
import static streams.Unsupported.unsafe;

import java.util.ArrayList;
import java.util.HashMap;

/** What sun.misc.Unsafe and sun.reflect.ReflectionFactory refuse. */
public class UnsafeChecks {
    static class Holder extends ArrayList<String> {
        static final Object CONSTANT = "constant";
        int number;
        String text;
    }

    static class Worker extends Thread {}

    enum Colour { RED }

    public static void main(String[] args) throws Throwable {
        Holder holder = new Holder();
        long number = offset(Holder.class, "number");
        long text = offset(Holder.class, "text");
        show("number as reference", () -> unsafe("getObject", holder, number));
        show("reference as number", () -> unsafe("putInt", holder, text, 64));
        show("too wide", () -> unsafe("putLong", holder, number, 1L));
        show("wrong class", () -> unsafe("putObject", holder, text, holder));
        show("wrong class by swap", () -> unsafe("compareAndSwapObject", holder, text, null, holder));
        for (long offset : new long[] {0, number + 4, text + 8, Long.MIN_VALUE, 1L << 35}) {
            show("no field", () -> unsafe("getInt", holder, offset));
        }
        show("library object", () -> unsafe("getObject", "text", number));
        show("library class", () -> unsafe("getObject", System.class, number));
        show("library field", () -> offset(Integer.class, "value"));
        Object constant = unsafe("staticFieldOffset", Holder.class.getDeclaredField("CONSTANT"));
        show("constant", () -> unsafe("putObject", Holder.class, constant, "other"));
        show("address", () -> unsafe("getInt", null, 4096L));
        show("copy from an address", () -> unsafe("copyMemory", null, 4096L, new byte[4], 16L, 4L));
        show("copy references", () -> unsafe("copyMemory", new int[1], 16L, new Object[1], 16L, 4L));
        show("element as number", () -> unsafe("getInt", new Object[1], 16L));
        show("number as element", () -> unsafe("getObject", new int[1], 16L));
        show("wrong element", () -> unsafe("putObject", new String[1], 16L, 1));
        show("between elements", () -> unsafe("getObject", new String[2], 18L));
        show("header", () -> unsafe("putInt", new int[1], 12L, 1000));
        show("past the end", () -> unsafe("getLong", new byte[8], 17L));
        show("far past the end", () -> unsafe("setMemory", new byte[8], 17L, Long.MAX_VALUE, (byte) 0));
        Runnable lambda = () -> {};
        for (Class<?> type : new Class<?>[] {Class.class, String.class, Worker.class, Colour.class, java.lang.reflect.Field.class}) {
            show("allocate", () -> unsafe("allocateInstance", type));
        }
        probe.Probe.showKind("allocate a lambda", () -> unsafe("allocateInstance", lambda.getClass()));
        show("an empty map", () -> ((HashMap<?, ?>) unsafe("allocateInstance", HashMap.class)).put(null, null));
        for (Class<?> type : new Class<?>[] {Class.class, Colour.class, Integer.class}) {
            show("skip a constructor", () -> factory("newConstructorForSerialization", type, Object.class.getConstructor()));
        }
        show("private constructor", () -> factory("newConstructorForSerialization", Void.class, Void.class.getDeclaredConstructor()));
    }
}
