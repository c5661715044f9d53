// no-rom: it makes array classes that no code names

import static probe.Probe.show;
import static probe.Probe.showKind;

import java.lang.reflect.Array;
import java.util.Arrays;

/** Arrays whose type is a value. */
public class ReflectedArrays {
    static class Unused {}

    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {int.class, boolean[].class, String.class, Unused.class, Unused[].class}) {
            show(type.getName(), () -> Array.newInstance(type, 2).getClass());
            show("nested", () -> Array.newInstance(type, 2, 0, 3).getClass());
            show("contents", () -> Array.newInstance(type, 2, 1));
        }
        showKind("void", () -> Array.newInstance(void.class, 1));
        showKind("null", () -> Array.newInstance(null, 1));
        showKind("negative", () -> Array.newInstance(int.class, -1));
        showKind("negative within", () -> Array.newInstance(int.class, 0, -1));
        showKind("no dimensions", () -> Array.newInstance(int.class));
        showKind("too many", () -> Array.newInstance(int[].class, new int[255]));
        showKind("no array", () -> Array.getLength("text"));
        showKind("outside", () -> Array.get(new int[1], 1));

        Object[] values = {true, 'a', (byte) 1, (short) 2, 3, 4L, 5f, 6d, "seven", null};
        Object[] arrays = {new boolean[1], new char[1], new byte[1], new short[1], new int[1], new long[1],
            new float[1], new double[1], new String[1], new Number[1]};
        for (Object array : arrays) {
            StringBuilder line = new StringBuilder(array.getClass().getSimpleName());
            for (Object value : values) {
                try {
                    Array.set(array, 0, value);
                    line.append(' ').append(Array.get(array, 0));
                } catch (IllegalArgumentException mismatch) {
                    line.append(" -");
                }
            }
            System.out.println(line);
        }

        Object[] mixed = {"a", "b", 3};
        show("copyOf", () -> Arrays.copyOf(mixed, 2, String[].class).getClass());
        show("copyOfRange", () -> Arrays.copyOfRange(mixed, 2, 4, Integer[].class));
        showKind("misfit", () -> Arrays.copyOf(mixed, 3, String[].class));
    }
}
