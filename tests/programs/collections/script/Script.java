package script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Applies seeded random operations to a subject, and prints a digest of every outcome and of the state after it.
 * With {@code -Dverbose=true} it prints them all, to find the one that differs.
 */
public final class Script<T> {
    private static final Random RANDOM = new Random();
    private static final boolean VERBOSE = Boolean.getBoolean("verbose");

    private final List<String> names = new ArrayList<>();
    private final List<Function<T, Object>> operations = new ArrayList<>();

    public Script<T> op(String name, Function<T, Object> operation) {
        names.add(name);
        operations.add(operation);
        return this;
    }

    public Script<T> act(String name, Consumer<T> action) {
        return op(name, subject -> {
            action.accept(subject);
            return "done";
        });
    }

    /** Runs each round on a new subject. */
    public void run(String title, int rounds, int steps, Supplier<? extends T> subjects) {
        RANDOM.setSeed(title.hashCode());
        long digest = 0;
        String line = "";
        for (int round = 0; round < rounds; round++) {
            T subject = subjects.get();
            for (int step = 0; step < steps; step++) {
                int chosen = below(names.size());
                line = names.get(chosen) + " " + outcome(() -> operations.get(chosen).apply(subject), false) + " "
                        + outcome(() -> subject, false);
                digest = digest * 1_000_003 + line.hashCode();
                if (VERBOSE) {
                    System.out.println(title + " " + round + "." + step + " " + line);
                }
            }
        }
        String sample = line.substring(0, Math.min(line.length(), 80));
        System.out.println(title + " " + Long.toHexString(digest) + " " + sample);
    }

    /** Prints what an expression gives, or the class of what it throws. */
    public static void show(String label, Supplier<Object> value) {
        System.out.println(label + ": " + outcome(value, false));
    }

    /** As {@link #show}, with the message too. */
    public static void showFully(String label, Supplier<Object> value) {
        System.out.println(label + ": " + outcome(value, true));
    }

    public static void attempt(String label, Runnable action) {
        show(label, () -> {
            action.run();
            return "done";
        });
    }

    private static String outcome(Supplier<Object> supplier, boolean withMessage) {
        try {
            Object value = supplier.get();
            if (value == null || !value.getClass().isArray()) {
                return String.valueOf(value);
            }
            String wrapped = Arrays.deepToString(new Object[] {value});
            return wrapped.substring(1, wrapped.length() - 1);
        } catch (RuntimeException thrown) {
            return withMessage ? thrown.toString() : thrown.getClass().getName();
        }
    }

    public static int below(int limit) {
        return RANDOM.nextInt(limit);
    }

    public static boolean flip() {
        return RANDOM.nextBoolean();
    }

    /** Mostly within a sequence of this size, sometimes just outside. */
    public static int index(int size) {
        return below(size + 3) - 1;
    }

    public static <E> List<E> several(int limit, Supplier<E> elements) {
        List<E> list = new ArrayList<>();
        for (int count = below(limit + 1); count > 0; count--) {
            list.add(elements.get());
        }
        return list;
    }
}
