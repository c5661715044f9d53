// no-stress: allocates millions of objects
import static script.Script.below;
import static script.Script.flip;
import static script.Script.several;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import script.Script;
import script.Scripts;

/** Seeded random operations on the maps. Their text shows the order of iteration after every step. */
public class RandomMaps {
    enum Letter { A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P }

    static Integer value() {
        return below(30) == 0 ? null : below(9);
    }

    static String word() {
        return below(80) == 0 ? null : "k" + below(150);
    }

    static <K> Script<Map<K, Integer>> hashed(Supplier<K> key) {
        return Scripts.<K, Map<K, Integer>>map(key, RandomMaps::value)
                .op("copy", m -> new HashMap<>(m) + " " + m.equals(new HashMap<>(m)) + " " + m.hashCode())
                .act("putAll", m -> {
                    Map<K, Integer> added = new LinkedHashMap<>();
                    several(30, key).forEach(k -> added.put(k, 1));
                    m.putAll(added);
                });
    }

    static NavigableMap<Integer, Integer> view(NavigableMap<Integer, Integer> map) {
        return switch (below(4)) {
            case 0 -> map.descendingMap();
            case 1 -> map.headMap(below(80), flip());
            case 2 -> map.tailMap(below(80), flip());
            default -> map.subMap(below(80), flip(), below(80), flip());
        };
    }

    static void sorted() {
        Supplier<Integer> key = () -> below(80);
        Script<NavigableMap<Integer, Integer>> script =
                Scripts.<Integer, NavigableMap<Integer, Integer>>map(key, RandomMaps::value)
                .op("neighbours", m -> m.lowerEntry(key.get()) + " " + m.floorKey(key.get()) + " "
                        + m.ceilingEntry(key.get()) + " " + m.higherKey(key.get()))
                .op("ends", m -> m.firstEntry() + " " + m.lastEntry())
                .op("end keys", m -> m.firstKey() + " " + m.lastKey())
                .op("poll", m -> flip() ? m.pollFirstEntry() : m.pollLastEntry())
                .op("view", m -> view(view(m)))
                .op("view keys", m -> view(m).descendingKeySet() + " " + view(m).size())
                .op("view put", m -> view(m).put(key.get(), 1))
                .op("view thin", m -> Scripts.thin(view(m).navigableKeySet().descendingIterator()))
                .op("copy", TreeMap::new);
        script.run("TreeMap", 10, 200, TreeMap::new);
        script.run("TreeMap reversed", 5, 200, () -> new TreeMap<>(Comparator.reverseOrder()));
        script.run("TreeMap range", 10, 100, () -> new TreeMap<Integer, Integer>().subMap(5, flip(), 75, flip()));
        script.run("TreeMap descending", 5, 100, () -> new TreeMap<Integer, Integer>().descendingMap());
    }

    public static void main(String[] args) {
        Script<Map<String, Integer>> words = hashed(RandomMaps::word);
        words.run("HashMap", 20, 60, HashMap::new);
        words.run("HashMap sized", 20, 40, () -> new HashMap<>(below(40), 0.25f + below(8) / 4f));
        words.run("LinkedHashMap", 10, 60, LinkedHashMap::new);
        words.run("LinkedHashMap as a cache", 10, 100, () -> new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 20;
            }
        });
        words.run("Hashtable", 15, 60, Hashtable::new);
        words.run("ConcurrentHashMap", 20, 60, ConcurrentHashMap::new);
        words.run("ConcurrentHashMap sized", 20, 40, () -> new ConcurrentHashMap<>(below(40)));
        words.run("synchronizedMap", 5, 60, () -> Collections.synchronizedMap(new HashMap<>()));
        words.run("unmodifiableMap", 2, 60, () -> Collections.unmodifiableMap(new HashMap<>(Map.of("k1", 1))));
        hashed(() -> below(100) * 64).run("HashMap with crowded buckets", 15, 100, HashMap::new);
        Scripts.<Letter, Map<Letter, Integer>>map(() -> Letter.values()[below(16)], RandomMaps::value)
                .run("EnumMap", 5, 150, () -> new EnumMap<>(Letter.class));
        sorted();
    }
}
