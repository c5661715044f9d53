import static probe.Probe.show;

/** System.arraycopy and clone. */
public class ArrayCopies {
    static class Sheep implements Cloneable {
        long age = 1L << 40;
        String name = "Dolly";

        Sheep copy() throws CloneNotSupportedException {
            return (Sheep) clone();
        }
    }

    static void copy(Object source, int sourceStart, Object target, int targetStart, int length) {
        show(sourceStart + " " + targetStart + " " + length, () -> {
            System.arraycopy(source, sourceStart, target, targetStart, length);
            return target;
        });
    }

    public static void main(String[] args) {
        int max = Integer.MAX_VALUE;
        int[][] ranges = {{0, 1, 3}, {1, 0, 3}, {4, 4, 0}, {5, 0, 0}, {-1, 0, 1}, {0, -1, 1}, {0, 0, -1}, {2, 0, 3},
            {0, 2, 3}, {max, 0, max}, {1, 1, max}};
        for (int[] range : ranges) {
            Object[] arrays = {new byte[] {1, 2, 3, 4}, new long[] {1, 2, 3, 4}, new String[] {"a", "b", "c", "d"}};
            for (Object array : arrays) {
                copy(array, range[0], array, range[1], range[2]);
            }
        }
        copy(null, 0, new int[1], 0, 0);
        copy(new int[1], 0, null, -1, 0);
        copy("text", 0, new int[1], 0, 0);
        copy(new int[1], 0, "text", 0, 0);
        copy(new int[1], 0, new float[1], 0, 0);
        copy(new byte[1], 0, new boolean[1], -1, 0);
        copy(new int[1], 0, new Object[1], 0, 1);
        copy(new Object[1], 0, new int[1], 0, 1);
        copy(new int[][] {{7}}, 0, new Cloneable[1], 0, 1);
        copy(new Integer[1], 0, new String[] {"x"}, 0, 1);
        String[] partial = new String[4];
        copy(new Object[] {"a", null, 3, "d"}, 0, partial, 0, 4);
        show("copied before the failure", () -> partial);

        show("array", () -> new Object[] {new double[] {1.5}.clone(), new char[0].clone().length, partial.clone()});
        show("class", () -> partial.clone().getClass());
        show("fields", () -> new Sheep().copy().name + new Sheep().copy().age);
        show("not cloneable", () -> new ArrayCopies().clone());
    }
}
