// release: 22
// no-rom: it looks members up by name
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;
import static probe.Probe.outcome;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** VarHandle: each operation on each kind of variable, its checks, and its combinators. */
public class Variables {
    static final List<AccessMode> OPERATIONS = List.of(AccessMode.SET, AccessMode.GET, AccessMode.SET_VOLATILE, AccessMode.GET_ACQUIRE,
        AccessMode.COMPARE_AND_SET, AccessMode.COMPARE_AND_EXCHANGE_RELEASE, AccessMode.GET_AND_ADD, AccessMode.GET_AND_SET,
        AccessMode.GET_AND_BITWISE_XOR, AccessMode.GET_AND_BITWISE_OR_ACQUIRE, AccessMode.GET_AND_BITWISE_AND, AccessMode.GET);

    boolean z;
    byte b;
    char c;
    short s;
    int i;
    long j;
    float f;
    double d;
    String l;
    final int fixed = 1;
    static long total;

    public static void main(String[] args) throws Throwable {
        Object[][] samples = {{"z", true, false}, {"b", (byte) -100, (byte) -90}, {"c", '\uff00', '\u8001'}, {"s", (short) -3, Short.MIN_VALUE},
            {"i", -7, Integer.MAX_VALUE}, {"j", 1L << 40, -5L}, {"f", -0f, -1.5f}, {"d", Double.NaN, 0.25}, {"l", "one", "two"}};
        for (Object[] sample : samples) {
            VarHandle field = lookup().unreflectVarHandle(Variables.class.getDeclaredField((String) sample[0]));
            Class<?> type = field.varType();
            exercise(field, sample, new Variables());
            exercise(arrayElementVarHandle(type.arrayType()), sample, Array.newInstance(type, 2), 1);
            if (type.isPrimitive() && type != boolean.class && type != byte.class) {
                byte[] bytes = new byte[9];
                exercise(byteArrayViewVarHandle(type.arrayType(), ByteOrder.LITTLE_ENDIAN), sample, bytes, 1);
                show("bytes", () -> bytes);
                ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
                exercise(byteBufferViewVarHandle(type.arrayType(), ByteOrder.BIG_ENDIAN), sample, buffer, 0);
                show("bytes", () -> bytes);
            }
        }
        exercise(lookup().findStaticVarHandle(Variables.class, "total", long.class), samples[5]);
        exercise(lookup().findVarHandle(Variables.class, "fixed", int.class), samples[4], new Variables());
        checks();
        combinators();
        contention();
    }

    static void exercise(VarHandle variable, Object[] sample, Object... coordinates) {
        StringBuilder line = new StringBuilder(variable + " ");
        for (AccessMode mode : AccessMode.values()) {
            line.append(variable.isAccessModeSupported(mode) ? '+' : '-');
        }
        for (AccessMode mode : OPERATIONS) {
            List<Object> arguments = new ArrayList<>(List.of(coordinates));
            for (int k = 1; arguments.size() < variable.accessModeType(mode).parameterCount(); k++) {
                arguments.add(sample[mode == AccessMode.GET_AND_ADD || mode == AccessMode.GET_AND_BITWISE_XOR ? 2 : k]);
            }
            line.append(' ').append(outcome(() -> variable.toMethodHandle(mode).invokeWithArguments(arguments), false)
                .replace("java.lang.", "").replace("Exception", ""));
        }
        System.out.println(line);
    }

    static void checks() throws Throwable {
        Variables holder = new Variables();
        VarHandle number = lookup().findVarHandle(Variables.class, "i", int.class);
        VarHandle text = lookup().findVarHandle(Variables.class, "l", String.class);
        VarHandle element = arrayElementVarHandle(Object[].class);
        VarHandle view = byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
        show("converted", () -> (double) number.getAndAdd((Object) holder, 'a') + " " + (long) number.getVolatile(holder));
        showKind("narrowed", () -> number.set(holder, 1L));
        showKind("too few", () -> number.compareAndSet(holder, 1));
        showKind("null holder", () -> number.getAndAdd((Variables) null, 1));
        show("another holder", () -> number.compareAndSet("text", 0, 1));
        show("another value", () -> text.getAndSet(holder, (Object) 1));
        show("by identity", () -> text.compareAndSet(holder, null, "a") + " " + text.compareAndSet(holder, new String("a"), "b"));
        showKind("unsupported", () -> text.getAndAdd(holder, "a"));
        showKind("store", () -> element.compareAndSet(new String[1], 0, null, 1));
        showKind("plain store", () -> element.set(new String[1], 0, 1));
        show("index", () -> element.getAndSet(new String[1], 1, null));
        show("view's index", () -> view.get(new byte[5], 2));
        showKind("view of bytes", () -> byteArrayViewVarHandle(byte[].class, ByteOrder.BIG_ENDIAN));
        showKind("read-only", () -> byteBufferViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN).set(ByteBuffer.allocate(4).asReadOnlyBuffer(), 0, 1));
        VarHandle exact = number.withInvokeExactBehavior();
        show("exact", () -> List.of((int) exact.get(holder), exact.hasInvokeExactBehavior(), (long) exact.withInvokeBehavior().get(holder)));
        show("inexact", () -> (long) exact.get(holder));
        show("invoker", () -> varHandleInvoker(AccessMode.GET, methodType(long.class, Object.class)).invoke(number, holder));
        showKind("exact invoker", () -> varHandleExactInvoker(AccessMode.GET, methodType(long.class, Object.class)).invoke(number, holder));
        show("by a lookup", () -> lookup().findVirtual(VarHandle.class, "getOpaque", methodType(int.class, Variables.class)).invoke(number, holder));
        show("mode", () -> AccessMode.valueFromMethodName("weakCompareAndSetPlain"));
        show("no mode", () -> AccessMode.valueFromMethodName("put"));
    }

    static void combinators() throws Throwable {
        int[] array = {1, 2, 3};
        VarHandle element = arrayElementVarHandle(int[].class);
        MethodHandle parse = lookup().findStatic(Integer.class, "parseInt", methodType(int.class, String.class));
        MethodHandle print = lookup().findStatic(Integer.class, "toString", methodType(String.class, int.class));
        MethodHandle sum = lookup().findStatic(Integer.class, "sum", methodType(int.class, int.class, int.class));
        show("value", () -> filterValue(element, parse, print).compareAndExchange(array, 0, "1", "10").getClass() + " " + array[0]);
        showKind("value, types", () -> filterValue(element, print, parse));
        show("filter", () -> filterCoordinates(element, 1, parse).getAndAdd(array, "1", 5));
        show("insert", () -> insertCoordinates(element, 0, array, 1).get());
        showKind("insert, position", () -> insertCoordinates(element, 2, 1));
        show("permute", () -> permuteCoordinates(element, List.of(int.class, int[].class), 1, 0).compareAndSet(2, array, 3, 30));
        show("collect", () -> collectCoordinates(element, 1, sum).get(array, 1, 1));
        show("drop", () -> dropCoordinates(element, 0, String.class).getAndSet("", array, 0, 0));
        show("array", () -> array);
    }

    static void contention() throws Throwable {
        VarHandle counter = lookup().findStaticVarHandle(Variables.class, "total", long.class);
        total = 0;
        List<Thread> threads = new ArrayList<>();
        for (int k = 0; k < 3; k++) {
            threads.add(new Thread(() -> {
                for (int round = 0; round < 500; round++) {
                    counter.getAndAdd(1L);
                    long seen = (long) counter.get();
                    Thread.yield();
                    while (!counter.weakCompareAndSet(seen, seen + 2)) {
                        seen = (long) counter.get();
                    }
                }
            }));
            threads.get(k).start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println("total " + total);
    }
}
