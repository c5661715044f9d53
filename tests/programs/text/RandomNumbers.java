import static probe.Probe.show;

import java.util.Random;

/** The sequences of a seeded Random, which its specification fixes. */
public class RandomNumbers {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -1, Long.MIN_VALUE}) {
            Random random = new Random(seed);
            byte[] bytes = new byte[7];
            random.nextBytes(bytes);
            show("bytes", () -> bytes);
            show("ints", () -> new int[] {random.nextInt(), random.nextInt(16), random.nextInt((1 << 30) + 1)});
            show("ranges", () -> new long[] {random.nextInt(-5, 6), random.nextLong(1000), random.nextLong(-8, 8)});
            show("others", () -> random.nextLong() + " " + random.nextBoolean() + " " + random.nextFloat());
            show("doubles", () -> new double[] {random.nextDouble(), random.nextDouble(3), random.nextDouble(-1, 1)});
            show("gaussian", () -> new double[] {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()});
            show("streams", () -> new Object[] {
                random.ints(3, 0, 100).toArray(), random.longs(2).toArray(), random.doubles().limit(2).toArray(),
            });
        }
        show("no bound", () -> new Random().nextInt(0));
        show("no range", () -> new Random().ints(3, 3));
    }
}
