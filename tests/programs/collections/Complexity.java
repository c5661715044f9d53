// no-stress: allocates millions of objects
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Counts comparisons where a bound is promised, on the inputs that break a naive implementation. */
public class Complexity {
    static final int N = 1 << 13;
    static final int LOG_N = 13;
    static long comparisons;

    record Key(int value) implements Comparable<Key> {
        @Override
        public int compareTo(Key other) {
            comparisons++;
            return Integer.compare(value, other.value);
        }

        @Override
        public boolean equals(Object other) {
            return compareTo((Key) other) == 0;
        }

        @Override
        public int hashCode() {
            return 1;
        }
    }

    static void within(String label, long bound, Runnable work) {
        comparisons = 0;
        work.run();
        System.out.println(label + " takes " + (comparisons <= bound ? "at most " + bound : comparisons));
    }

    static List<Key> keys(IntUnaryOperator value) {
        return IntStream.range(0, N).map(value).mapToObj(Key::new).collect(Collectors.toList());
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        List<Key> rising = keys(i -> i);
        within("sorting what is sorted", N, () -> Collections.sort(keys(i -> i)));
        within("sorting what is reversed", N, () -> Collections.sort(keys(i -> -i)));
        within("sorting noise", N * LOG_N, () -> Collections.sort(keys(i -> random.nextInt())));
        within("filling a tree in order", 2L * N * LOG_N, () -> new TreeSet<>(rising));
        within("building a heap", 2L * N, () -> new PriorityQueue<>(keys(i -> -i)));
        within("hashing keys that all collide", 8L * N * LOG_N, () -> new HashSet<>(rising));
        within("searching a linked list", LOG_N + 1,
                () -> Collections.binarySearch(new LinkedList<>(rising), new Key(5)));
    }
}
