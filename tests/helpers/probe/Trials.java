package probe;

import java.util.Random;

/**
 * Runs an operation on seeded random arguments, and prints a digest of the outcomes with the last of them.
 * With {@code -Dverbose=true} it prints them all, to find the one that differs.
 */
public final class Trials {
    public static final Random RANDOM = new Random();

    private static final boolean VERBOSE = Boolean.getBoolean("verbose");

    private Trials() {}

    public static void run(String name, int count, Probe.Value operation) {
        run(name, count, false, operation);
    }

    public static void run(String name, int count, boolean withMessages, Probe.Value operation) {
        RANDOM.setSeed(name.hashCode());
        long digest = 0;
        String outcome = "";
        for (int i = 0; i < count; i++) {
            outcome = Probe.outcome(operation, withMessages);
            digest = digest * 1_000_003 + outcome.hashCode();
            if (VERBOSE) {
                System.out.println(name + " " + i + " " + outcome);
            }
        }
        System.out.println(name + " " + Long.toHexString(digest) + " " + outcome);
    }

    public static int below(int limit) {
        return RANDOM.nextInt(limit);
    }

    @SafeVarargs
    public static <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    /** Up to {@code limit} of the pieces, joined. */
    public static String joined(int limit, String... pieces) {
        StringBuilder text = new StringBuilder();
        for (int count = below(limit + 1); count > 0; count--) {
            text.append(oneOf(pieces));
        }
        return text.toString();
    }

    /** Of any size, and often at an edge. */
    public static long anyLong() {
        return below(4) == 0 ? (below(3) - 1L << below(64)) + below(3) - 1 : RANDOM.nextLong() >> below(64);
    }

    public static int anyInt() {
        return (int) anyLong();
    }

    public static double anyDouble() {
        switch (below(6)) {
            case 0:
                return oneOf(0.0, -0.0, 0.5, -0.5, 1.0, -1.0, Double.NaN, 1 / 0.0, -1 / 0.0, Double.MAX_VALUE, 4.9E-324);
            case 1:
                return anyLong() / 4.0;
            case 2:
                return (below(2_000_000) - 1_000_000) / 1000.0;
            default:
                return Double.longBitsToDouble(below(4) == 0 ? anyLong() : RANDOM.nextLong());
        }
    }

    public static float anyFloat() {
        return below(2) == 0 ? (float) anyDouble() : Float.intBitsToFloat(anyInt());
    }
}
