package java.kvm.serial;

import java.io.IOException;
import java.io.NotSerializableException;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;

/** The sorted map and set that threads may share, and their ranges. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class SkipListForms {
    private static final String MAP = "java.util.concurrent.ConcurrentSkipListMap";

    private SkipListForms() {}

    static void register() {
        add(ConcurrentSkipListMap.class, -8627078645895051609L).withData().fields("comparator:Ljava/util/Comparator;")
                .blank(ConcurrentSkipListMap::new)
                .variants(map -> Inside.get(map, "viewed") == null ? MAP : MAP + "$SubMap")
                .writes((map, parts) -> parts.put("comparator", map.comparator()).addEntries(map).add(null))
                .builds(SkipListForms::buildMap);
        add(MAP + "$SubMap", -7647078645895051609L, ConcurrentSkipListMap.class).blank(ConcurrentSkipListMap::new)
                .fields("hiInclusive:Z isDescending:Z loInclusive:Z hi:" + OBJECT + " lo:" + OBJECT + ' '
                        + LockForms.field("m", MAP))
                .writes((view, parts) -> {
                    Object range = Inside.get(view, "tree");
                    parts.put("m", Inside.get(view, "viewed"));
                    parts.put("isDescending", !Inside.<Boolean>get(range, "ascending"));
                    putBound(Inside.get(range, "low"), "lo", parts);
                    putBound(Inside.get(range, "high"), "hi", parts);
                })
                .builds(SkipListForms::buildView);
        add(ConcurrentSkipListSet.class, -2479143111061671589L).blank(ConcurrentSkipListSet::new)
                .fields("m:Ljava/util/concurrent/ConcurrentNavigableMap;")
                .writes((set, parts) -> {
                    if (Inside.get(set, "present") == null) {
                        throw new NotSerializableException(MAP + "$KeySet");
                    }
                    parts.put("m", Inside.get(set, "map"));
                })
                .builds(parts -> Inside.set(new ConcurrentSkipListSet(), "map",
                        Objects.requireNonNull(parts.member("m", ConcurrentSkipListMap.class))));
    }

    /** It keeps the blank's tree, of which its own entries may have views already. */
    private static Map buildMap(Parts parts) throws IOException {
        Map map = new ConcurrentSkipListMap(parts.get("comparator", Comparator.class));
        for (Object key; (key = parts.nextKey()) != null; ) {
            map.put(key, parts.next());
        }
        Object tree = Inside.adopt(Inside.get(parts.self, "whole"), Inside.get(map, "whole"));
        return Inside.set(Inside.set(map, "whole", tree), "tree", tree);
    }

    private static void putBound(Object bound, String name, Parts parts) {
        if (bound != null) {
            parts.put(name, Inside.get(bound, "key")).put(name + "Inclusive", Inside.get(bound, "inclusive"));
        }
    }

    /** The bounds are made on an empty tree, as the real one may not have its comparator yet. */
    private static Map buildView(Parts parts) throws IOException {
        Object viewed = Objects.requireNonNull(parts.member("m", ConcurrentSkipListMap.class));
        Object low = parts.get("lo", Object.class);
        Object high = parts.get("hi", Object.class);
        NavigableMap empty = new TreeMap((a, b) -> 0);
        NavigableMap range = parts.is("isDescending") ? empty.descendingMap() : empty.descendingMap().descendingMap();
        if (low != null) {
            Inside.set(range, "low", Inside.get(empty.tailMap(low, parts.is("loInclusive")), "low"));
        }
        if (high != null) {
            Inside.set(range, "high", Inside.get(empty.headMap(high, parts.is("hiInclusive")), "high"));
        }
        Object whole = Inside.get(viewed, "whole");
        Map view = Inside.set(new ConcurrentSkipListMap(), "viewed", viewed);
        return Inside.set(Inside.set(view, "whole", whole), "tree", Inside.set(range, "map", whole));
    }
}
