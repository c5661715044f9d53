// release: 21
import static probe.Probe.showKind;
import static probe.Trials.below;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import probe.Probe;
import probe.Trials;

/** Views: of a program's own sorted collections, of copy-on-write and immutable lists, and of maps. */
public class Views {
    static final class OwnSet extends AbstractSet<Integer> implements SortedSet<Integer> {
        final SortedSet<Integer> items;

        OwnSet(SortedSet<Integer> items) { this.items = items; }
        public Iterator<Integer> iterator() { return items.iterator(); }
        public int size() { return items.size(); }
        public boolean add(Integer item) { return items.add(item); }
        public Comparator<? super Integer> comparator() { return items.comparator(); }
        public SortedSet<Integer> subSet(Integer from, Integer to) { return new OwnSet(items.subSet(from, to)); }
        public SortedSet<Integer> headSet(Integer to) { return new OwnSet(items.headSet(to)); }
        public SortedSet<Integer> tailSet(Integer from) { return new OwnSet(items.tailSet(from)); }
        public Integer first() { return items.first(); }
        public Integer last() { return items.last(); }
    }

    static final class OwnMap extends AbstractMap<Integer, String> implements SortedMap<Integer, String> {
        final SortedMap<Integer, String> items;

        OwnMap(SortedMap<Integer, String> items) { this.items = items; }
        public Set<Entry<Integer, String>> entrySet() { return items.entrySet(); }
        public String put(Integer key, String value) { return items.put(key, value); }
        public Comparator<? super Integer> comparator() { return items.comparator(); }
        public SortedMap<Integer, String> subMap(Integer from, Integer to) { return new OwnMap(items.subMap(from, to)); }
        public SortedMap<Integer, String> headMap(Integer to) { return new OwnMap(items.headMap(to)); }
        public SortedMap<Integer, String> tailMap(Integer from) { return new OwnMap(items.tailMap(from)); }
        public Integer firstKey() { return items.firstKey(); }
        public Integer lastKey() { return items.lastKey(); }
    }

    static <T extends Map<Integer, String>> T filled(T map) {
        for (int key = 1; key < 10; key += 1 + below(3)) {
            map.put(key, "v" + key);
        }
        return map;
    }

    static Comparator<Integer> anyOrder() {
        return below(3) == 0 ? Comparator.reverseOrder() : null;
    }

    static Object ownSet() {
        TreeSet<Integer> base = new TreeSet<>(anyOrder());
        base.addAll(filled(new HashMap<>()).keySet());
        SortedSet<Integer> view = new OwnSet(base).reversed();
        view = switch (below(5)) {
            case 0 -> view.headSet(below(11));
            case 1 -> view.tailSet(below(11));
            case 2 -> base.comparator() == null ? view.subSet(5 + below(5), below(5)) : view.reversed();
            default -> view;
        };
        int item = below(11);
        return view + " " + view.size() + " " + switch (below(6)) {
            case 0 -> view.first() + " " + view.last();
            // HotSpot reports a change even for an item that is there already.
            case 1 -> view.contains(item) || view.add(item);
            case 2 -> view.remove(item);
            case 3 -> view.isEmpty();
            case 4 -> view.comparator().compare(item, 5);
            default -> view.contains(item);
        } + " " + base;
    }

    static Object ownMap() {
        TreeMap<Integer, String> base = filled(new TreeMap<>(anyOrder()));
        SortedMap<Integer, String> view = new OwnMap(base).reversed();
        view = switch (below(4)) {
            case 0 -> view.headMap(below(11));
            case 1 -> view.tailMap(below(11));
            default -> view;
        };
        int key = below(11);
        return view + " " + view.keySet() + view.values() + switch (below(5)) {
            case 0 -> view.firstKey() + " " + view.lastKey();
            case 1 -> view.put(key, "new");
            case 2 -> view.remove(key);
            case 3 -> view.firstEntry();
            default -> view.get(key);
        } + " " + base;
    }

    static Object copyOnWrite() {
        List<Integer> base = new CopyOnWriteArrayList<>(List.of(5, 1, 4, 1, 3, 9, 2, 6));
        List<Integer> view = base;
        for (int depth = below(3); depth >= 0; depth--) {
            view = below(2) == 0 ? view.reversed() : view.subList(below(2), view.size() - below(2));
        }
        Iterator<Integer> earlier = view.iterator();
        Integer item = below(7);
        switch (below(9)) {
            case 0 -> view.sort(null);
            case 1 -> view.replaceAll(each -> each * 2);
            case 2 -> view.removeIf(each -> each < item);
            case 3 -> view.retainAll(List.of(1, item));
            case 4 -> view.remove(item);
            case 5 -> view.addAll(1, List.of(7, 8));
            case 6 -> view.addFirst(view.removeLast());
            case 7 -> view.add(item);
            default -> view.clear();
        }
        return earlier.next() + " " + view + base + view.indexOf(1) + view.equals(new ArrayList<>(view));
    }

    static void copies() {
        CopyOnWriteArrayList<String> list = new CopyOnWriteArrayList<>(List.of("a", "b", "a"));
        Object copy = list.clone();
        System.out.println(list.addAllAbsent(List.of("b", "c", "c")) + " " + list + copy + list.indexOf("a", 1)
                + list.lastIndexOf("a", 1) + (copy instanceof Cloneable) + (copy instanceof AbstractList));
        List<String> window = list.subList(0, 1);
        list.add("d");
        showKind("a stale window", window::size);
        showKind("a change within a change", () -> list.removeIf(each -> list.add("e")));
    }

    static void maps() {
        List<Map<Integer, String>> maps = List.of(filled(new HashMap<>()), filled(new LinkedHashMap<>()),
                filled(new TreeMap<>()), filled(new Hashtable<>()), filled(new IdentityHashMap<>()),
                filled(new WeakHashMap<>()), filled(new ConcurrentHashMap<>()),
                Collections.unmodifiableMap(filled(new LinkedHashMap<>())),
                Collections.synchronizedMap(filled(new HashMap<>())));
        for (Map<Integer, String> map : maps) {
            int traits = Spliterator.ORDERED | Spliterator.SIZED | Spliterator.DISTINCT;
            System.out.println(map.values().equals(map.values()) + " " + (map.values().spliterator().characteristics()
                    & traits) + " " + (map.keySet().spliterator().characteristics() & traits));
        }
        HashMap<Integer, String> original = filled(new HashMap<>());
        System.out.println(original.keySet() + " " + original.values());
        Map<?, ?> copy = (Map<?, ?>) original.clone();
        original.clear();
        System.out.println(copy.keySet() + " " + copy.values());
        Map<Integer, String> weak = filled(new WeakHashMap<>());
        weak.replaceAll((key, value) -> value + "!");
        weak.forEach((key, value) -> System.out.print(value));
        System.out.println(weak);
    }

    public static void main(String[] args) {
        Trials.run("own set", 150, Views::ownSet);
        Trials.run("own map", 150, Views::ownMap);
        Trials.run("copy on write", 150, Views::copyOnWrite);
        System.out.println(String.CASE_INSENSITIVE_ORDER instanceof java.io.Serializable);
        copies();
        maps();
        for (Probe.Action search : List.<Probe.Action>of(() -> List.of(1, 2, 3).subList(0, 2).contains(null),
                () -> List.of(1, 2, 3).reversed().indexOf(null), () -> Map.of(1, 2).keySet().contains(null),
                () -> Map.of(1, 2).values().contains(null), () -> List.of(1).stream().toList().contains(null))) {
            showKind("looking for null", search);
        }
    }
}
