package script;

import static script.Script.below;
import static script.Script.flip;
import static script.Script.several;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The operations that every collection, and every map, has. */
public final class Scripts {
    private Scripts() {}

    /** Iterates to the end, removing some of the elements. */
    public static List<String> thin(Iterator<?> elements) {
        List<String> seen = new ArrayList<>();
        while (elements.hasNext()) {
            seen.add(String.valueOf(elements.next()));
            if (below(8) == 0) {
                elements.remove();
            }
        }
        return seen;
    }

    public static <E, C extends Collection<E>> Script<C> collection(Supplier<E> any) {
        return new Script<C>()
                .op("add", c -> c.add(any.get()))
                .op("add twice", c -> c.add(any.get()) + " " + c.add(any.get()))
                .op("addAll", c -> c.addAll(several(12, any)))
                .op("remove", c -> c.remove(any.get()))
                .op("contains", c -> c.contains(any.get()))
                .op("containsAll", c -> c.containsAll(several(2, any)))
                .op("removeAll", c -> c.removeAll(several(4, any)))
                .op("retainAll", c -> below(4) == 0 && c.retainAll(several(60, any)))
                .op("removeIf", c -> c.removeIf(e -> String.valueOf(e).hashCode() % 7 == 0))
                .op("size", c -> c.size() + " " + c.isEmpty())
                .op("toArray", c -> flip() ? c.toArray() : c.toArray(new Object[below(12)]))
                .op("thin", c -> thin(c.iterator()))
                .op("stream", c -> c.stream().skip(below(3)).limit(5).toList())
                .op("forEach", c -> {
                    List<E> seen = new ArrayList<>();
                    c.forEach(seen::add);
                    return seen;
                })
                .act("clear", c -> {
                    if (below(10) == 0) {
                        c.clear();
                    }
                });
    }

    public static <K, M extends Map<K, Integer>> Script<M> map(Supplier<K> key, Supplier<Integer> value) {
        return new Script<M>()
                .op("put", m -> m.put(key.get(), value.get()))
                .act("put several", m -> several(10, key).forEach(k -> m.put(k, value.get())))
                .op("putIfAbsent", m -> m.putIfAbsent(key.get(), value.get()))
                .op("get", m -> m.get(key.get()) + " " + m.getOrDefault(key.get(), -1))
                .op("contains", m -> m.containsKey(key.get()) + " " + m.containsValue(value.get()))
                .op("remove", m -> m.remove(key.get()) + " " + m.remove(key.get(), value.get()))
                .op("replace", m -> m.replace(key.get(), value.get()) + " " + m.replace(key.get(), below(9), below(9)))
                .op("computeIfAbsent", m -> m.computeIfAbsent(key.get(), k -> flip() ? null : below(9)))
                .op("computeIfPresent", m -> m.computeIfPresent(key.get(), (k, v) -> flip() ? null : v + 1))
                .op("compute", m -> m.compute(key.get(), (k, v) -> flip() ? null : Objects.hashCode(v) + 1))
                .op("merge", m -> m.merge(key.get(), below(9), (a, b) -> flip() ? null : a + b))
                .act("replaceAll", m -> m.replaceAll((k, v) -> (Objects.hashCode(v) + 1) % 9))
                .op("size", m -> m.size() + " " + m.isEmpty())
                .op("views", m -> m.keySet() + " " + m.values() + " " + m.entrySet())
                .op("remove by view", m -> m.keySet().remove(key.get()) + " " + m.values().remove(below(9)))
                .op("entry by view", m -> {
                    Map.Entry<K, Integer> entry = new AbstractMap.SimpleEntry<>(key.get(), below(9));
                    return m.entrySet().contains(entry) + " " + m.entrySet().remove(entry);
                })
                .op("thin", m -> thin((flip() ? m.keySet() : flip() ? m.values() : m.entrySet()).iterator()))
                .op("setValue", m -> m.entrySet().iterator().next().setValue(below(9)))
                .op("forEach", m -> {
                    StringBuilder seen = new StringBuilder();
                    m.forEach((k, v) -> seen.append(k).append(':').append(v).append(' '));
                    return seen;
                })
                .act("clear", m -> {
                    if (below(20) == 0) {
                        m.clear();
                    }
                });
    }
}
