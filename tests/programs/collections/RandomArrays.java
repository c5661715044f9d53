// no-stress: allocates millions of objects
import static script.Script.below;
import static script.Script.flip;
import static script.Script.index;

import java.util.Arrays;
import java.util.Comparator;
import script.Script;

/** Seeded random arrays, of the shapes that trouble a sort, through the methods of Arrays. */
public class RandomArrays {
    static final double[] ODD = {0.0, -0.0, Double.NaN, 1 / 0.0, -1 / 0.0};

    static int[] ints(int limit) {
        int[] array = new int[below(limit)];
        int shape = below(6);
        int period = 1 + below(40);
        Arrays.setAll(array, i -> switch (shape) {
            case 0 -> below(4);
            case 1 -> i + below(3);
            case 2 -> -i / 2;
            case 3 -> i % period;
            case 4 -> Math.min(i, array.length - i);
            default -> below(2_000_000) - 1_000_000;
        });
        return array;
    }

    static double[] doubles(int limit) {
        return Arrays.stream(ints(limit)).mapToDouble(n -> below(5) == 0 ? ODD[below(5)] : n / 4.0).toArray();
    }

    static int sortNarrow(int[] source) {
        byte[] bytes = new byte[source.length];
        char[] chars = new char[source.length];
        short[] shorts = new short[source.length];
        float[] floats = new float[source.length];
        for (int i = 0; i < source.length; i++) {
            bytes[i] = (byte) source[i];
            chars[i] = (char) source[i];
            shorts[i] = (short) source[i];
            floats[i] = below(9) == 0 ? (float) ODD[below(5)] : source[i];
        }
        Arrays.sort(bytes);
        Arrays.sort(chars);
        Arrays.sort(shorts);
        Arrays.sort(floats);
        return Arrays.deepHashCode(new Object[] {bytes, chars, shorts, floats});
    }

    public static void main(String[] args) {
        new Script<String>()
                .op("ints", unused -> {
                    int[] array = ints(700);
                    Arrays.sort(array);
                    return Arrays.hashCode(array) + " " + Arrays.binarySearch(array, below(9));
                })
                .op("longs", unused -> {
                    long[] array = Arrays.stream(ints(400)).mapToLong(n -> (long) n << 40).toArray();
                    Arrays.sort(array, index(array.length / 4), array.length - index(array.length / 4));
                    return Arrays.hashCode(array);
                })
                .op("doubles", unused -> {
                    double[] array = doubles(300);
                    Arrays.sort(array);
                    return Arrays.hashCode(array) + " " + Arrays.binarySearch(array, ODD[below(5)]);
                })
                .op("narrow", unused -> sortNarrow(ints(200)))
                .op("objects", unused -> {
                    Integer[] array = Arrays.stream(ints(600)).boxed().toArray(Integer[]::new);
                    Arrays.sort(array, flip() ? null : Comparator.comparingInt(n -> n / 3 % 50));
                    return Arrays.hashCode(array);
                })
                .run("sorting", 1, 400, () -> "");
        new Script<int[]>()
                .op("copyOf", a -> Arrays.copyOf(a, index(a.length + 2)))
                .op("copyOfRange", a -> Arrays.copyOfRange(a, index(a.length), index(a.length + 2)))
                .act("fill", a -> Arrays.fill(a, index(a.length), index(a.length), below(3)))
                .op("compare", a -> Arrays.compare(a, ints(4)) + " " + Arrays.mismatch(a, ints(4)))
                .op("equals", a -> Arrays.equals(a, ints(3)) + " " + Arrays.equals(a, a.clone()))
                .op("binarySearch", a -> Arrays.binarySearch(a, index(a.length), index(a.length), below(4)))
                .op("stream", a -> Arrays.stream(a, index(a.length), index(a.length)).sum())
                .op("doubles", a -> Arrays.compare(doubles(3), doubles(3)) + " "
                        + Arrays.equals(doubles(2), doubles(2)))
                .run("ranges", 100, 10, () -> ints(8));
    }
}
