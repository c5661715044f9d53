package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

import static java.kvm.serial.LibraryForms.CLASS;
import static java.kvm.serial.LibraryForms.add;

/** Maps and sets with tables. Each gets the table that it would on HotSpot, since that decides its order. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class HashedForms {
    private static final float USUAL_LOAD = 0.75f;
    private static final int USUAL_CAPACITY = 16;

    private HashedForms() {}

    static void register() {
        Form map = add(HashMap.class, 362498820763181265L).withData().fields("loadFactor:F threshold:I").blank(HashMap::new)
                .writes((each, parts) -> parts.put("loadFactor", Inside.get(each, "loadFactor"))
                        .put("threshold", Inside.get(each, "threshold"))
                        .addInt(capacityOf(each)).addInt(each.size()).addEntries(each))
                .builds(parts -> buildMap(parts, HashMap::new));
        add(LinkedHashMap.class, 3801124242820219131L).extending(map).fields("accessOrder:Z").blank(LinkedHashMap::new)
                .writes((each, parts) -> parts.put("accessOrder", Inside.get(each, "accessOrder")))
                .builds(parts -> buildMap(parts, (capacity, load) -> new LinkedHashMap(capacity, load, parts.is("accessOrder"))));
        Form set = add(HashSet.class, -5024744406713321676L).withData().blank(HashSet::new)
                .writes((each, parts) -> {
                    HashMap inner = Inside.get(each, "map");
                    parts.addInt(capacityOf(inner)).addInt(Float.floatToIntBits(Inside.get(inner, "loadFactor")))
                            .addCounted(each.toArray());
                })
                .builds(parts -> buildSet(parts, HashSet::new));
        add(LinkedHashSet.class, -2851667679971038690L).extending(set).blank(LinkedHashSet::new)
                .builds(parts -> buildSet(parts, LinkedHashSet::new));
        Form table = add(Hashtable.class, 1421746759512286392L).withData().fields("loadFactor:F threshold:I")
                .blank(Hashtable::new).locks(each -> each)
                .writes(HashedForms::takeApart)
                .builds(HashedForms::buildTable);
        add(Properties.class, 4112578634029874840L).extending(table).fields("defaults:Ljava/util/Properties;")
                .blank(Properties::new)
                .writes((each, parts) -> parts.put("defaults", Inside.get(each, "defaults")))
                .builds(HashedForms::buildProperties);
        add(IdentityHashMap.class, 8188218128353913216L).withData().fields("size:I").blank(IdentityHashMap::new)
                .writes((each, parts) -> parts.put("size", each.size()).addInt(each.size()).addEntries(each))
                .builds(parts -> fill(new IdentityHashMap(), parts.data().readInt(), parts));
        registerForEnums();
    }

    private static void registerForEnums() {
        add(EnumMap.class, 458661240069192865L).withData().fields("keyType:" + CLASS).blank(() -> new EnumMap(TimeUnit.class))
                .writes((each, parts) -> parts.put("keyType", Inside.get(each, "type")).addInt(each.size()).addEntries(each))
                .builds(parts -> fill(new EnumMap(parts.get("keyType", Class.class)), parts.data().readInt(), parts));
        add("java.util.EnumSet$SerializationProxy", 362491234563181265L, EnumSet.class)
                .fields("elementType:" + CLASS + " elements:[Ljava/lang/Enum;")
                .writes((each, parts) -> parts.put("elementType", Inside.get(each, "type")).put("elements", each.toArray(new Enum[0])))
                .builds(parts -> {
                    EnumSet set = EnumSet.noneOf(parts.get("elementType", Class.class));
                    Collections.addAll(set, parts.get("elements", Enum[].class));
                    return set;
                });
    }

    private static int capacityOf(HashMap map) {
        Object[] table = Inside.get(map, "table");
        int threshold = Inside.get(map, "threshold");
        return table != null ? table.length : threshold > 0 ? threshold : USUAL_CAPACITY;
    }

    /** Keeps a stream from asking for a table that is far too large or too small. */
    private static float checkLoad(float load) throws InvalidObjectException {
        if (!(load > 0)) {
            throw new InvalidObjectException("Illegal load factor: " + load);
        }
        return Math.min(Math.max(load, 0.25f), 4);
    }

    private static int tableLength(int capacity) {
        return capacity <= 1 ? 1 : Integer.highestOneBit(Math.min(capacity, 1 << 30) - 1) << 1;
    }

    private static Map fill(Map map, int count, Parts parts) throws IOException {
        for (int left = parts.count(count, 2); left > 0; left--) {
            map.put(parts.nextKey(), parts.next());
        }
        return map;
    }

    private static Map buildMap(Parts parts, BiFunction<Integer, Float, HashMap> maker) throws IOException {
        float load = checkLoad(parts.getOr("loadFactor", USUAL_LOAD));
        parts.data().readInt();
        int count = parts.data().readInt();
        if (count < 0) {
            throw new InvalidObjectException("Illegal mappings count: " + count);
        } else if (count == 0) {
            return Inside.set(maker.apply(0, load), "threshold", 0);
        }
        int capacity = Math.max(tableLength((int) Math.ceil(count / (double) load)), USUAL_CAPACITY);
        parts.checkArray(Map.Entry[].class, capacity);
        return fill(maker.apply(capacity, load), count, parts);
    }

    private static Set buildSet(Parts parts, BiFunction<Integer, Float, Set> maker) throws IOException {
        int stated = parts.data().readInt();
        if (stated < 0) {
            throw new InvalidObjectException("Illegal capacity: " + stated);
        }
        float load = checkLoad(parts.data().readFloat());
        int count = parts.data().readInt();
        if (count < 0) {
            throw new InvalidObjectException("Illegal size: " + count);
        }
        int capacity = (int) (count * (1 / load));
        parts.checkArray(Map.Entry[].class, tableLength(capacity));
        Set set = maker.apply(capacity, load);
        for (int left = parts.count(count, 1); left > 0; left--) {
            set.add(parts.nextKey());
        }
        return set;
    }

    private static int roomyLength(int count, float load) {
        int length = (int) ((count + count / 20L) / load) + 3;
        return length > count && length % 2 == 0 ? length - 1 : length;
    }

    /** The entries go in the reverse of the order in which they are found, from the first bucket on. */
    private static void takeApart(Hashtable table, Parts parts) {
        ArrayList<Map.Entry> entries = new ArrayList<>();
        int length;
        if (table instanceof Properties) {
            entries.addAll(table.entrySet());
            length = roomyLength(entries.size(), USUAL_LOAD);
            parts.put("loadFactor", USUAL_LOAD).put("threshold", (int) (length * USUAL_LOAD));
        } else {
            Map.Entry[] buckets = Inside.get(table, "table");
            for (Map.Entry first : buckets) {
                for (Map.Entry entry = first; entry != null; entry = Inside.get(entry, "next")) {
                    entries.add(entry);
                }
            }
            length = buckets.length;
            parts.put("loadFactor", Inside.get(table, "loadFactor")).put("threshold", Inside.get(table, "threshold"));
        }
        parts.addInt(length).addInt(entries.size());
        for (Map.Entry entry : entries.reversed()) {
            parts.add(entry.getKey()).add(entry.getValue());
        }
    }

    private static int tableCount(Parts parts) throws IOException {
        int count = parts.data().readInt();
        if (count < 0) {
            throw new StreamCorruptedException("Illegal # of Elements: " + count);
        }
        return count;
    }

    private static Hashtable buildTable(Parts parts) throws IOException {
        float load = parts.getOr("loadFactor", USUAL_LOAD);
        if (!(load > 0)) {
            throw new StreamCorruptedException("Illegal load factor: " + load);
        }
        load = checkLoad(load);
        int stated = parts.data().readInt();
        int count = tableCount(parts);
        int length = Math.min(roomyLength(count, load), Math.max(stated, (int) (count / load) + 1));
        parts.checkArray(Map.Entry[].class, length);
        int left = parts.count(count, 2);
        Hashtable table = new Hashtable(length, load);
        for (; left > 0; left--) {
            Object key = parts.nextKey();
            Object value = parts.next();
            if (value == null || table.put(key, value) != null) {
                throw new StreamCorruptedException();
            }
        }
        return table;
    }

    private static Map buildProperties(Parts parts) throws IOException {
        parts.data().readInt();
        int count = tableCount(parts);
        parts.checkArray(Map.Entry[].class, tableLength((int) (count / USUAL_LOAD)));
        Properties properties = new Properties(parts.count(count, 2));
        return fill(Inside.set(properties, "defaults", parts.get("defaults", Properties.class)), count, parts);
    }
}
