// no-rom: it defines classes
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Method handles that are direct, bound, converted and combined, and a VarHandle. */
public class Handles {
    int count;

    static int mix(int value, int other) {
        return value ^ other >>> 3;
    }

    static boolean isEven(int value) {
        return (value & 1) == 0;
    }

    int add(int amount) {
        return count += amount & 15;
    }

    public static void main(String[] args) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        Handles counter = new Handles();
        MethodHandle mix = lookup.findStatic(Handles.class, "mix", methodType(int.class, int.class, int.class));
        MethodHandle isEven = lookup.findStatic(Handles.class, "isEven", methodType(boolean.class, int.class));
        MethodHandle add = lookup.findVirtual(Handles.class, "add", methodType(int.class, int.class));
        MethodHandle getter = lookup.findGetter(Handles.class, "count", int.class);
        MethodHandle bound = add.bindTo(counter);
        MethodHandle mixed = MethodHandles.filterReturnValue(MethodHandles.insertArguments(mix, 1, 77), bound);
        MethodHandle either = MethodHandles.guardWithTest(isEven, mixed, MethodHandles.identity(int.class));
        VarHandle count = lookup.findVarHandle(Handles.class, "count", int.class);
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5000;
        long total = 0;
        for (int i = 0; i < rounds; i++) {
            total += (int) mix.invokeExact(i, 5) + (int) add.invokeExact(counter, i) + (int) getter.invokeExact(counter);
            total += (int) either.invokeExact(i) + (long) bound.invoke((Object) i) + (int) count.getAndAdd(counter, 1);
        }
        System.out.println(total);
    }
}
