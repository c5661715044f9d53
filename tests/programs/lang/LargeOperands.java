// no-stress: the arrays are too large to move at every allocation
import static probe.Probe.show;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToLongFunction;
import probe.Probe;

/** Work that natives do in steps gives the same results across the ends of steps, while another thread runs. */
public class LargeOperands {
    static final int SIZE = 70_001;
    static volatile Object garbage;

    static void sort(String shape, IntToLongFunction value) {
        long[] longs = new long[SIZE];
        int[] ints = new int[SIZE];
        for (int i = 0; i < SIZE; i++) {
            ints[i] = (int) (longs[i] = value.applyAsLong(i));
        }
        Arrays.sort(longs, 1, SIZE - 1);
        Arrays.sort(ints);
        System.out.println(shape + " " + Arrays.hashCode(longs) + " " + Arrays.hashCode(ints));
    }

    static void arrays() {
        Random random = new Random(1);
        sort("random", i -> random.nextLong());
        sort("rising", i -> i);
        sort("falling", i -> -i);
        sort("equal", i -> 5);
        sort("few", i -> random.nextInt(3));
        sort("extremes", i -> random.nextBoolean() ? Long.MIN_VALUE : Long.MAX_VALUE);
        Object[] objects = new Object[SIZE];
        Arrays.setAll(objects, i -> i);
        System.arraycopy(objects, 0, objects, 3, SIZE - 3);
        System.arraycopy(objects, 20, objects, 1, SIZE - 20);
        System.out.println(Arrays.hashCode(objects.clone()));
        int[][][][] nested = new int[2][150][150][];
        long[][][] whole = new long[3][SIZE / 4][1];
        whole[1][7][0] = 1;
        System.out.println(Arrays.deepHashCode(nested) + " " + Arrays.deepHashCode(whole) + " " + new int[3][0][2].length);
        objects[50_000] = "not a number";
        Integer[] numbers = new Integer[SIZE];
        Probe.showKind("mismatch", () -> System.arraycopy(objects, 0, numbers, 0, SIZE));
        System.out.println(numbers[49_999] + " " + numbers[50_000]);
    }

    static void strings() {
        for (int place : new int[] {0, 16_383, 16_384, 32_768, SIZE - 2}) {
            String before = "a".repeat(place);
            String after = "b".repeat(SIZE - place - 2);
            String text = before + "\ud801\udc00" + after;
            String other = before + "\ud801\udc28" + after;
            System.out.println(text.hashCode() + " " + text.equals(other) + " " + text.compareTo(other) + " "
                    + text.compareToIgnoreCase(other + "c") + " " + text.indexOf('\udc00') + " "
                    + text.substring(1).hashCode() + " " + text.toLowerCase().equals(other) + " "
                    + text.regionMatches(0, other, 0, place + 1) + " " + text.indexOf('c'));
        }
        String interned = "x".repeat(SIZE).intern();
        System.out.println((interned == "x".repeat(SIZE).intern()) + " " + (interned == "y".repeat(SIZE).intern()));
    }

    static void numbers() {
        String[] patterns = {
            "1_e-70001", "-0._15e70003d", "9007199254740993._1", "9007199254740993._", "+0x_1.8p1", "0x.8_p-_3F", "1e_2",
            "._", "1_", "_1.2.3", "_x", "_e", "_e+", "0x_", "e_", "0x1_p-280000", "_\u0661",
        };
        for (String pattern : patterns) {
            String text = " " + pattern.replace("_", "0".repeat(SIZE)) + "\n";
            System.out.println(pattern.replace('\u0661', '?') + " "
                    + Probe.outcome(() -> Double.parseDouble(text) + " " + Float.parseFloat(text), false));
        }
        show("blank", () -> Double.parseDouble(" ".repeat(SIZE) + "NaN"));
    }

    public static void main(String[] args) {
        Thread busy = new Thread(() -> {
            while (true) {
                garbage = new byte[20_000];
                Thread.yield();
            }
        });
        busy.setDaemon(true);
        busy.start();
        arrays();
        strings();
        numbers();
    }
}
