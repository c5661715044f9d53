package java.kvm.serial;

import java.io.IOException;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;

/** Trees and their ranges. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class SortedForms {
    private static final String ASCENDING = "java.util.TreeMap$AscendingSubMap";
    private static final String DESCENDING = "java.util.TreeMap$DescendingSubMap";

    private SortedForms() {}

    /** Entries that a tree takes as they come. It must not compare keys, as those in a cycle have not been read whole. */
    private static final class InOrder extends TreeMap {
        private final ArrayList entries = new ArrayList();

        InOrder(Comparator order) {
            super(order);
        }

        @Override
        public Set entrySet() {
            return new AbstractSet() {
                @Override
                public Iterator iterator() {
                    return entries.iterator();
                }

                @Override
                public int size() {
                    return entries.size();
                }
            };
        }
    }

    static void register() {
        add(TreeMap.class, 919286545866124006L).withData().fields("comparator:Ljava/util/Comparator;").blank(TreeMap::new)
                .writes((map, parts) -> parts.put("comparator", map.comparator()).addInt(map.size()).addEntries(map))
                .builds(parts -> buildTree(parts.get("comparator", Comparator.class), true, parts));
        add(TreeSet.class, -2479143000061671589L).withData().blank(TreeSet::new)
                .writes((set, parts) -> parts.add(set.comparator()).addCounted(set.toArray()))
                .builds(parts -> Inside.set(new TreeSet(), "map", buildTree((Comparator) parts.next(), false, parts)));
        Class<NavigableMap> range = Inside.type("java/util/TreeRange");
        Form common = level("java.util.TreeMap$NavigableSubMap", -2102997345730753016L, range)
                .fields("fromStart:Z hiInclusive:Z loInclusive:Z toEnd:Z hi:" + OBJECT + " lo:" + OBJECT + " m:Ljava/util/TreeMap;")
                .blank(() -> new TreeMap().descendingMap())
                .writes((map, parts) -> {
                    parts.put("m", Inside.get(map, "map"));
                    putBound(Inside.get(map, "low"), "fromStart", "lo", parts);
                    putBound(Inside.get(map, "high"), "toEnd", "hi", parts);
                });
        add(ASCENDING, 912986545866124060L, range).extending(common)
                .variants(map -> Inside.<Boolean>get(map, "ascending") ? ASCENDING : DESCENDING)
                .builds(SortedForms::buildRange);
        add(DESCENDING, 912986545866120460L, range).extending(common).fields("reverseComparator:Ljava/util/Comparator;")
                .writes((map, parts) -> parts.put("reverseComparator", map.comparator()))
                .builds(parts -> buildRange(parts).descendingMap());
    }

    private static TreeMap buildTree(Comparator order, boolean hasValues, Parts parts) throws IOException {
        InOrder source = new InOrder(order);
        for (int left = parts.count(parts.data().readInt(), hasValues ? 2 : 1); left > 0; left--) {
            source.entries.add(new AbstractMap.SimpleEntry(parts.next(), hasValues ? parts.next() : null));
        }
        return new TreeMap((SortedMap) source);
    }

    private static void putBound(Object bound, String absent, String key, Parts parts) {
        parts.put(absent, bound == null).put(key, bound == null ? null : Inside.get(bound, "key"))
                .put(key + "Inclusive", bound == null || Inside.<Boolean>get(bound, "inclusive"));
    }

    /** The bounds are tried on an empty tree, as the real one may be a program's subclass, or not yet read. */
    private static NavigableMap buildRange(Parts parts) throws IOException {
        TreeMap whole = parts.member("m", TreeMap.class);
        NavigableMap range = new TreeMap((a, b) -> 0).descendingMap().descendingMap();
        NavigableMap unbounded = new TreeMap((a, b) -> 0);
        if (!parts.is("fromStart")) {
            Object low = unbounded.tailMap(parts.get("lo", Object.class), parts.is("loInclusive"));
            Inside.set(range, "low", Inside.get(low, "low"));
        }
        if (!parts.is("toEnd")) {
            Object high = unbounded.headMap(parts.get("hi", Object.class), parts.is("hiInclusive"));
            Inside.set(range, "high", Inside.get(high, "high"));
        }
        return Inside.set(range, "map", Objects.requireNonNull(whole));
    }
}
