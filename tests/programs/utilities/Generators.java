// no-stress: it draws many streams
import static probe.Probe.show;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** Each algorithm gives HotSpot's numbers for a seed. */
public class Generators {
    static final String[] NAMES = {"Random", "SplittableRandom", "L32X64MixRandom", "L64X128MixRandom",
        "L64X128StarStarRandom", "L64X256MixRandom", "L64X1024MixRandom", "L128X128MixRandom", "L128X256MixRandom",
        "L128X1024MixRandom", "Xoroshiro128PlusPlus", "Xoshiro256PlusPlus"};

    static int sample(RandomGenerator source) {
        byte[] bytes = new byte[11];
        source.nextBytes(bytes);
        return List.of(Arrays.hashCode(bytes), source.nextInt(), source.nextLong(), source.nextBoolean(),
                source.nextFloat(), source.nextDouble(), source.nextInt(1000), source.nextInt(64), source.nextLong(77),
                source.nextInt(-2_000_000_000, 2_000_000_000), source.nextLong(-5, 1L << 62), source.nextFloat(3),
                source.nextDouble(-1, 7), source.ints(40, 0, 1_500_000_000).sum(), source.longs(40).sum(),
                source.doubles(3, 1, 2).sum()).hashCode();
    }

    public static void main(String[] args) {
        for (String name : NAMES) {
            RandomGeneratorFactory<RandomGenerator> factory = RandomGeneratorFactory.of(name);
            show(name, () -> List.of(factory.group(), factory.stateBits(), factory.equidistribution(),
                    factory.period().bitLength(), factory.period().bitCount(), factory.isSplittable(),
                    factory.isLeapable(), factory.isStreamable(), factory.isStatistical()));
            show("  seeds", () -> List.of(sample(factory.create(0)), sample(factory.create(-123456789012L))));
            for (int length : name.contains("X") ? new int[] {0, 3, 13, 200} : new int[0]) {
                byte[] seed = new byte[length];
                new Random(length).nextBytes(seed);
                show("  bytes " + length, () -> sample(factory.create(seed)));
            }
            if (factory.create(5) instanceof RandomGenerator.SplittableGenerator parent) {
                show("  split", () -> List.of(sample(parent.split()), sample(parent.split(new SplittableRandom(1)))));
            } else if (factory.create(5) instanceof RandomGenerator.LeapableGenerator leaper) {
                show("  jump", () -> List.of(leaper.jumps(2).map(Generators::sample).toList(),
                        sample(leaper.copyAndLeap()), sample(leaper), leaper.jumpDistance(), leaper.leapDistance()));
            }
        }
        show("default", () -> RandomGeneratorFactory.getDefault().name());
        show("unknown", () -> RandomGenerator.of("Dice"));
        show("wrong kind", () -> RandomGenerator.JumpableGenerator.of("Random"));
        RandomGenerator source = new SplittableRandom(9);
        for (probe.Probe.Value refused : List.<probe.Probe.Value>of(() -> source.nextInt(0),
                () -> source.nextLong(3, 3),
                () -> source.nextDouble(1 / 0.0), () -> source.ints(-1), () -> source.nextGaussian(0, -1))) {
            show("refused", refused);
        }
        double[] normal = new double[20_000];
        double[] waits = new double[normal.length];
        Arrays.setAll(normal, i -> source.nextGaussian(10, 2));
        Arrays.setAll(waits, i -> source.nextExponential());
        show("moments", () -> String.format("%.0f %.0f %.1f", Arrays.stream(normal).average().orElseThrow(),
                Arrays.stream(normal).map(x -> (x - 10) * (x - 10)).average().orElseThrow(),
                Arrays.stream(waits).average().orElseThrow()));
        List<Integer> cards = Arrays.asList(1, 2, 3, 4, 5, 6, 7);
        Collections.shuffle(cards, new Random(4));
        show("shuffled", () -> cards);
    }
}
