package java.kvm.serial;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;

import static java.kvm.serial.LibraryForms.CLASS;
import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;

/** The views of {@link Collections} that check the class of what is put in. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class CheckedForms {
    private static final String PREFIX = "java.util.Collections$Checked";

    private CheckedForms() {}

    private interface MapWrapper<M> {
        Object wrap(M map, Class keyType, Class valueType);
    }

    static void register() {
        Form collection = collection("Collection", 1578914078182001775L, null, null, Collection.class,
                Collections::checkedCollection)
                .fields("c:Ljava/util/Collection; type:" + CLASS + " zeroLengthElementArray:[" + OBJECT)
                .writes((view, parts) -> parts.put("c", Inside.get(view, "collection"))
                        .put("type", Inside.get(view, "type")));
        collection("Queue", 1433151992604707767L, collection, "queue", Queue.class, Collections::checkedQueue);
        Form list = collection("List", 65247728283967356L, collection, "list", List.class, Collections::checkedList);
        add(PREFIX + "RandomAccessList", 1638200125423088369L, Inside.type("java/util/Checked$IndexedList"))
                .extending(list);
        Form set = collection("Set", 4694047833775013803L, collection, null, Set.class, Collections::checkedSet);
        Form sortedSet = collection("SortedSet", 1599911165492914959L, set, "ss", SortedSet.class,
                Collections::checkedSortedSet);
        collection("NavigableSet", -5429120189805438922L, sortedSet, "ns", NavigableSet.class,
                Collections::checkedNavigableSet);
        Form map = map("", 5742860141034234728L, null, "m", Map.class, Collections::checkedMap)
                .fields("m:Ljava/util/Map; keyType:" + CLASS + " valueType:" + CLASS)
                .writes((view, parts) -> parts.put("m", Inside.get(view, "map"))
                        .put("keyType", Inside.get(view, "keyType")).put("valueType", Inside.get(view, "valueType")));
        Form sortedMap = map("Sorted", 1599671320688067438L, map, "sm", SortedMap.class, Collections::checkedSortedMap);
        map("Navigable", -4852462692372534096L, sortedMap, "nm", NavigableMap.class, Collections::checkedNavigableMap);
    }

    private static <C> LibraryForm<Object> collection(
            String name, long uid, Form parent, String field, Class<C> kind, BiFunction<C, Class, Object> wrap) {
        LibraryForm<Object> form = add(PREFIX + name, uid, Inside.type("java/util/Checked$Of" + name)).extending(parent)
                .blank(() -> wrap.apply(
                        kind.cast(Set.class.isAssignableFrom(kind) ? new TreeSet() : new LinkedList()), Object.class))
                .builds(parts -> wrap.apply(parts.member("c", kind), parts.get("type", Class.class)));
        return field == null ? form : form.fields(field + ":" + WireField.signatureOf(kind))
                .writes((view, parts) -> parts.put(field, Inside.get(view, "collection")));
    }

    private static <M> LibraryForm<Object> map(
            String name, long uid, Form parent, String field, Class<M> kind, MapWrapper<M> wrapper) {
        Class<Object> local = Inside.type("java/util/CheckedMap" + (name.isEmpty() ? "" : "$" + name));
        return add(PREFIX + name + "Map", uid, local).extending(parent)
                .fields(field + ":" + WireField.signatureOf(kind))
                .blank(() -> wrapper.wrap(kind.cast(new TreeMap()), Object.class, Object.class))
                .writes((view, parts) -> parts.put(field, Inside.get(view, "map")))
                .builds(parts -> wrapper.wrap(
                        parts.member("m", kind), parts.get("keyType", Class.class),
                                parts.get("valueType", Class.class)));
    }
}
