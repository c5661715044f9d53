import static script.Script.attempt;
import static script.Script.show;
import static script.Script.showFully;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Factories, small classes and the exceptions that their contracts name. */
public class Contracts {
    static void factories() {
        showFully("Set.of", () -> Set.of(1, 2, 1));
        showFully("Map.of", () -> Map.of(1, 2, 1, 3));
        show("List.of null", () -> List.of(1, null));
        show("List.of contains null", () -> List.of(1).contains(null));
        show("List.of containsAll null", () -> List.of(1).containsAll(Collections.singleton(null)));
        show("Set.of containsAll null", () -> Set.of(1).containsAll(Collections.singleton(null)));
        show("entry", () -> Map.entry(1, 2).equals(new AbstractMap.SimpleEntry<>(1, 2)));
        show("singletons", () -> Collections.singleton(1) + " " + Collections.singletonMap(1, null));
        show("nCopies", () -> Collections.nCopies(3, "x"));
        show("empty", () -> Collections.emptyIterator().next());
        show("wrong array", () -> new ArrayList<Object>(List.of(1)).toArray(new String[0]));
        showFully("get", () -> new ArrayList<>(List.of(1)).get(1));
        showFully("linked get", () -> new LinkedList<>(List.of(1)).get(1));
        show("not comparable", () -> new TreeSet<>().add(new Object()));
        show("not comparable in a heap", () -> new PriorityQueue<>().add(new Object()));
        show("holds itself", () -> {
            List<Object> list = new ArrayList<>();
            list.add(list);
            return list.toString();
        });
        show("recursive computeIfAbsent", () -> {
            Map<Integer, Integer> map = new HashMap<>();
            return map.computeIfAbsent(1, key -> map.computeIfAbsent(2, other -> 3));
        });
        attempt("change during forEach", () -> {
            Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1, 2, 2));
            map.forEach((key, value) -> map.remove(key));
        });
    }

    static void changesInPlace() {
        List<Consumer<List<Integer>>> changes = List.of(list -> Collections.fill(list, 7),
                list -> Collections.copy(list, List.of(8, 9)), list -> Collections.replaceAll(list, 1, 5),
                list -> Collections.replaceAll(list, 6, 5), Collections::reverse, Collections::sort,
                list -> Collections.rotate(list, 1), list -> Collections.shuffle(list, new Random(1)));
        List<Function<List<Integer>, List<Integer>>> kinds = List.of(CopyOnWriteArrayList::new, LinkedList::new,
                list -> Collections.unmodifiableList(new LinkedList<>(list)));
        kinds.forEach(kind -> changes.forEach(change -> show("change " + changes.indexOf(change), () -> {
            List<Integer> list = kind.apply(List.of(3, 1, 2, 1));
            change.accept(list);
            return list;
        })));
    }

    static void refusals() {
        List<Function<Map<Integer, Integer>, Object>> idleChanges = List.of(map -> map.remove(5),
                map -> map.remove(5, 5), map -> map.putIfAbsent(1, 5), map -> map.replace(5, 5),
                map -> map.replace(5, 5, 5), map -> map.computeIfAbsent(5, key -> null),
                map -> map.computeIfPresent(5, Integer::sum), map -> map.compute(5, (key, value) -> null),
                map -> map.merge(1, 2, (old, value) -> null));
        for (Map<Integer, Integer> map : List.of(Collections.<Integer, Integer>emptyMap(),
                Collections.singletonMap(1, 2))) {
            idleChanges.forEach(change -> show(map + " " + idleChanges.indexOf(change), () -> change.apply(map)));
        }
        show("null among concurrent values", () -> new ConcurrentHashMap<>().values().contains(null));
        show("range that overflows", () -> Arrays.copyOfRange(new int[1], Integer.MIN_VALUE, 1));
        show("no key mapper", () -> Collectors.toUnmodifiableMap(null, value -> value));
        show("no merger", () -> Collectors.toUnmodifiableMap(key -> key, value -> value, null));
    }

    static void identity() {
        String one = new String("key");
        String other = new String("key");
        Map<String, String> map = new IdentityHashMap<>();
        map.put(one, one);
        map.put(other, one);
        map.put(null, null);
        show("identity", () -> map.size() + " " + map.get("key") + " " + map.get(other) + " "
                + map.containsValue(other));
        show("identity views", () -> map.keySet().remove("key") + " " + map.values().remove(other) + " "
                + map.entrySet().contains(Map.entry(one, other)) + " " + map.entrySet().contains(Map.entry(one, one)));
        show("identity copy", () -> new IdentityHashMap<>(map).equals(map));
        List<String> keys = Stream.generate(() -> new String("same")).limit(200).toList();
        keys.forEach(key -> map.put(key, key));
        map.keySet().removeIf(key -> key == keys.get(7));
        show("identity grown", () -> map.size() + " " + keys.stream().filter(key -> map.get(key) == key).count());
    }

    static void optionals() {
        showFully("get", () -> Optional.empty().get());
        show("chain", () -> Optional.of("a").map(String::length).filter(n -> n > 1).or(() -> Optional.of(7)));
        show("map to null", () -> Optional.of("a").map(text -> null));
        show("numbers", () -> OptionalInt.of(1) + " " + OptionalLong.empty() + " " + OptionalDouble.of(0.5));
        show("stream", () -> Optional.of(1).stream().count() + OptionalInt.empty().stream().count());
    }

    static void functions() {
        Function<Integer, Integer> twice = n -> 2 * n;
        Predicate<String> empty = String::isEmpty;
        show("compose", () -> twice.compose((Integer n) -> n + 1).andThen(n -> n - 3).apply(5));
        show("predicates", () -> empty.negate().and(Predicate.not(Predicate.isEqual("a"))).or(empty).test("a"));
        show("comparators", () -> Stream.of("bb", null, "a", "ab", "B")
                .sorted(Comparator.nullsLast(Comparator.comparingInt(String::length).reversed()
                        .thenComparing(String.CASE_INSENSITIVE_ORDER)))
                .toList());
        show("joiner", () -> {
            StringJoiner joiner = new StringJoiner(",", "[", "]").setEmptyValue("none");
            return joiner + " " + joiner.add(null).add("").merge(joiner) + " " + joiner.length();
        });
    }

    static void atomics() {
        AtomicInteger count = new AtomicInteger(Integer.MAX_VALUE);
        show("int", () -> count.incrementAndGet() + " " + count.getAndAdd(-1) + " " + count.compareAndSet(0, 1) + " "
                + count.getAndUpdate(n -> 3) + " " + count.accumulateAndGet(4, (a, b) -> a - b) + " " + count);
        AtomicReference<String> text = new AtomicReference<>("a");
        show("reference", () -> text.compareAndSet(new String("a"), "b") + " " + text.getAndSet(null) + " " + text);
        for (TimeUnit unit : TimeUnit.values()) {
            show(unit.name(), () -> new long[] {
                unit.toNanos(Long.MIN_VALUE / 999), unit.toMillis(-1999), unit.toHours(100_000), unit.toDays(1L << 62)
            });
        }
    }

    public static void main(String[] args) {
        factories();
        changesInPlace();
        refusals();
        identity();
        optionals();
        functions();
        atomics();
    }
}
