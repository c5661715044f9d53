package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.kvm.GatheredList;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.share;

/** Entries, and the collections whose contents never change. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class FixedForms {
    static final String TAGGED = "java.util.CollSer";
    private static final String EMPTY_LIST = "java.util.Collections$EmptyList";
    private static final String COPIES = "java.util.Collections$CopiesList";
    private static final String EMPTY_SET = "java.util.Collections$EmptySet";
    private static final String SINGLETON_SET = "java.util.Collections$SingletonSet";
    private static final String EMPTY_MAP = "java.util.Collections$EmptyMap";
    private static final String SINGLETON_MAP = "java.util.Collections$SingletonMap";

    // The tags of what List.of, Set.of, Map.of and Stream.toList give.
    private static final int LIST = 1;
    private static final int SET = 2;
    private static final int MAP = 3;
    private static final int LIST_WITH_NULLS = 4;

    private FixedForms() {}

    static void register() {
        entry(AbstractMap.SimpleEntry.class, -8499721149061103585L, AbstractMap.SimpleEntry::new);
        entry(AbstractMap.SimpleImmutableEntry.class, 7138329143949025153L, AbstractMap.SimpleImmutableEntry::new);
        registerLists();
        registerSetsAndMaps();
        LibraryForm<?> tagged = add(TAGGED, 6309168927139932177L, Inside.type("java/util/ImmutableList"))
                .withData().fields("tag:I").writes(FixedForms::takeApart).builds(FixedForms::buildTagged);
        share(Inside.type("java/util/ImmutableSet"), tagged);
        share(Inside.type("java/util/ImmutableMap"), tagged);
    }

    private static <T extends Map.Entry> void entry(Class<T> type, long uid, BiFunction<Object, Object, T> maker) {
        add(type, uid).fields("key:" + OBJECT + " value:" + OBJECT).blank(() -> maker.apply(null, null))
                .writes((entry, parts) -> parts.put("key", entry.getKey()).put("value", entry.getValue()))
                .builds(parts -> maker.apply(parts.member("key", Object.class), parts.member("value", Object.class)));
    }

    private static void registerLists() {
        Class<List> copies = Inside.type("java/util/Adapters$Copies");
        add(COPIES, 2739099268398711800L, copies).fields("n:I element:" + OBJECT).blank(() -> Collections.nCopies(0, null))
                .variants(list -> list == Collections.EMPTY_LIST ? EMPTY_LIST : COPIES)
                .writes((list, parts) -> parts.put("n", list.size()).put("element", Inside.get(list, "element")))
                .builds(parts -> {
                    List list = Collections.nCopies(parts.getInt("n"), parts.member("element", Object.class));
                    parts.checkArray(Object[].class, list.size());
                    parts.weight *= list.size();
                    return list;
                });
        add(EMPTY_LIST, 8842843931221139166L, copies).builds(parts -> Collections.EMPTY_LIST);
        add("java.util.Collections$SingletonList", 3093736618740652951L, Inside.<List>type("java/util/Adapters$Singleton"))
                .fields("element:" + OBJECT).blank(() -> Collections.singletonList(null))
                .writes((list, parts) -> parts.put("element", list.get(0)))
                .builds(parts -> Collections.singletonList(parts.member("element", Object.class)));
    }

    private static void registerSetsAndMaps() {
        Class<Set> tinySet = Inside.type("java/util/Adapters$TinySet");
        add(SINGLETON_SET, 3193687207550431679L, tinySet).fields("element:" + OBJECT).blank(() -> Collections.singleton(null))
                .variants(set -> set.isEmpty() ? EMPTY_SET : SINGLETON_SET)
                .writes((set, parts) -> parts.put("element", set.iterator().next()))
                .builds(parts -> Collections.singleton(parts.member("element", Object.class)));
        add(EMPTY_SET, 1582296315990362920L, tinySet).builds(parts -> Collections.EMPTY_SET);
        Class<Map> tinyMap = Inside.type("java/util/Adapters$TinyMap");
        add(SINGLETON_MAP, -6979724477215052911L, tinyMap).fields("k:" + OBJECT + " v:" + OBJECT)
                .blank(() -> Collections.singletonMap(null, null))
                .variants(map -> map.isEmpty() ? EMPTY_MAP : SINGLETON_MAP)
                .writes((map, parts) -> map.forEach((key, value) -> parts.put("k", key).put("v", value)))
                .builds(parts -> Collections.singletonMap(parts.member("k", Object.class), parts.member("v", Object.class)));
        add(EMPTY_MAP, 6428348081105594320L, tinyMap).builds(parts -> Collections.EMPTY_MAP);
    }

    private static void takeApart(Object fixed, Parts parts) {
        if (fixed instanceof Map) {
            parts.put("tag", MAP).addInt(2 * ((Map) fixed).size()).addEntries((Map) fixed);
        } else {
            int tag = fixed instanceof Set ? SET : isGathered(fixed) ? LIST_WITH_NULLS : LIST;
            parts.put("tag", tag).addCounted(((Collection) fixed).toArray());
        }
    }

    /** Whether an unmodifiable list is the result of {@code Stream.toList}. */
    static boolean isGathered(Object list) {
        return Inside.get(list, "list") instanceof GatheredList;
    }

    private static Object buildTagged(Parts parts) throws IOException {
        Object[] elements = parts.nextArray(parts.data().readInt());
        int tag = parts.getInt("tag") & 0xFF;
        for (int i = 0; i < elements.length && (tag == SET || tag == MAP); i += tag == MAP ? 2 : 1) {
            parts.key(elements[i]);
        }
        try {
            switch (tag) {
                case LIST:
                    return List.of(elements);
                case SET:
                    return Set.of(elements);
                case MAP:
                    Map.Entry[] entries = new Map.Entry[(elements.length + 1) / 2];
                    Arrays.setAll(entries, i -> Map.entry(elements[2 * i], 2 * i + 1 < elements.length ? elements[2 * i + 1] : null));
                    return Map.ofEntries(entries);
                case LIST_WITH_NULLS:
                    return GatheredList.owning(elements);
                default:
                    throw new InvalidObjectException(String.format("invalid flags 0x%x", parts.getInt("tag")));
            }
        } catch (NullPointerException | IllegalArgumentException invalid) {
            throw new InvalidObjectException("invalid object", invalid);
        }
    }
}
