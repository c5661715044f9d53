// no-stress: it fills maps with thousands of keys
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Concurrent maps with keys that collide, with threads that compute values, and with changes under an iterator. */
public class CrowdedMaps {
    static int comparisons;

    record Key(int hash, int id) implements Comparable<Key> {
        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && compareTo(key) == 0;
        }

        public int compareTo(Key other) {
            comparisons++;
            return Integer.compare(id, other.id);
        }
    }

    public static void main(String[] args) throws Exception {
        collisions();
        computing();
        bulk();
        sortedWhileChanged();
    }

    static void collisions() {
        Random random = new Random(1);
        for (int spread : new int[] {1, 3, 40, 300}) {
            ConcurrentHashMap<Key, Integer> map = new ConcurrentHashMap<>();
            IntFunction<Key> keys = id -> new Key(id % spread * 64 - 640, id);
            for (int i = 0; i < 600; i++) {
                map.put(keys.apply(random.nextInt(1000)), i);
            }
            int order = new ArrayList<>(map.values()).hashCode();
            List<Object> results = new ArrayList<>();
            for (int i = 0; i < 3000; i++) {
                Key key = keys.apply(random.nextInt(1000));
                results.add(switch (random.nextInt(i < 2000 ? 3 : 6)) {
                    case 0, 1 -> map.remove(key);
                    case 2 -> map.get(key);
                    case 3 -> map.merge(key, i, (a, b) -> a % 2 == 0 ? null : a + b);
                    default -> map.putIfAbsent(key, i);
                });
            }
            map.values().removeIf(value -> value % 3 == 0);
            System.out.println(order + " " + results.hashCode() + " " + map.size() + " "
                    + new TreeMap<>(map).values().stream().toList().hashCode());
        }
        ConcurrentHashMap<Key, Integer> map = new ConcurrentHashMap<>();
        comparisons = 0;
        IntStream.range(0, 2000).forEach(id -> map.put(new Key(7, id), id));
        show("logarithmic", () -> map.get(new Key(7, 1234)) + " " + (comparisons < 2000 * 100));
    }

    static void computing() throws InterruptedException {
        ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>();
        AtomicInteger made = new AtomicInteger();
        Thread[] threads = new Thread[20];
        Arrays.setAll(threads, i -> new Thread(() -> {
            for (int step = 0; step < 30; step++) {
                map.merge(step % 3, 1, (a, b) -> {
                    Thread.yield();
                    return a + b;
                });
                map.computeIfAbsent(10 + step % 4, key -> {
                    Thread.yield();
                    made.incrementAndGet();
                    return -key;
                });
            }
        }));
        Arrays.stream(threads).forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(map + " " + made);
        show("recursive", () -> map.computeIfAbsent(5, key -> map.computeIfAbsent(5, again -> 1)));
        show("own key", () -> map.computeIfPresent(0, (key, value) -> map.put(0, 7) + 1) + " " + map.get(0));
        showKind("null key", () -> map.merge(null, 1, Integer::sum));
        Map<Integer, Integer> lazy = new ConcurrentHashMap<>() {
            @Override
            public Integer get(Object key) {
                return computeIfAbsent((Integer) key, number -> number * 2);
            }
        };
        show("subclass", () -> lazy.get(4) + " " + lazy);
    }

    static void sortedWhileChanged() {
        ConcurrentSkipListSet<Integer> set = new ConcurrentSkipListSet<>(List.of(1, 2, 3, 4, 5, 6));
        List<Integer> seen = new ArrayList<>();
        for (int number : set.headSet(9)) {
            seen.add(number);
            if (number == 2) {
                set.removeAll(List.of(1, 2, 4));
                set.addAll(List.of(8, 9));
            }
        }
        System.out.println(seen + " " + set.descendingSet().removeIf(number -> number % 3 == 0) + " " + set);
    }

    static void bulk() {
        ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>(Map.of("a", 1, "bb", 2, "ccc", 3));
        long alone = Long.MAX_VALUE;
        List<Object> seen = new ArrayList<>();
        map.forEach(alone, (key, value) -> value == 2 ? null : key + value, seen::add);
        map.forEachKey(alone, seen::add);
        map.forEachValue(alone, value -> -value, seen::add);
        map.forEachEntry(alone, seen::add);
        System.out.println(seen);
        show("searches", () -> Arrays.asList(map.search(1, (key, value) -> value == 2 ? key : null),
                map.searchKeys(1, key -> null), map.searchEntries(1, entry -> entry.getValue() > 2 ? entry : null)));
        show("reductions", () -> List.of(map.<String>reduce(alone, (key, value) -> key + value, String::concat),
                map.reduceValues(1, Integer::sum), map.reduceKeysToInt(1, String::length, 0, Integer::sum),
                map.reduceToLong(alone, (key, value) -> value, 10, Long::sum),
                map.reduceEntriesToDouble(1, Map.Entry::getValue, 1, (a, b) -> a * b)));
        show("empty", () -> new ConcurrentHashMap<String, String>().reduceKeys(1, String::concat));
        showKind("null", () -> new ConcurrentHashMap<>().searchValues(1, null));
    }
}
