package java.kvm.serial;

import java.kvm.Members;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;
import static java.kvm.serial.LibraryForms.share;

/** The views that {@link Collections} puts around another collection. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class WrapperForms {
    private static final String PREFIX = "java.util.Collections$";

    private WrapperForms() {}

    static void register() {
        registerUnmodifiable();
        registerSynchronized();
        CheckedForms.register();
        Form setFromMap = add(PREFIX + "SetFromMap", 2454657854757543876L, Inside.type("java/util/Adapters$SetFromMap"))
                .fields("m:Ljava/util/Map;").blank(() -> Collections.newSetFromMap(new HashMap()))
                .writes((set, parts) -> parts.put("m", Inside.get(set, "map")))
                // The map is no longer empty, as the factory requires.
                .builds(parts -> Inside.set(Collections.newSetFromMap(new HashMap()), "map",
                        Objects.requireNonNull(parts.member("m", Map.class))));
        add(PREFIX + "SequencedSetFromMap", -3943479744841433802L,
                Inside.type("java/util/Adapters$SequencedSetFromMap"))
                .extending(setFromMap).blank(() -> Collections.newSequencedSetFromMap(new TreeMap()))
                .builds(parts -> Inside.set(Collections.newSequencedSetFromMap(new TreeMap()), "map",
                        Objects.requireNonNull(parts.member("m", SequencedMap.class))));
        add(PREFIX + "AsLIFOQueue", 1802017725587941708L, Inside.type("java/util/Adapters$LifoQueue"))
                .fields("q:Ljava/util/Deque;").blank(() -> Collections.asLifoQueue(new LinkedList()))
                .writes((queue, parts) -> parts.put("q", Inside.get(queue, "deque")))
                .builds(parts -> Collections.asLifoQueue(parts.get("q", Deque.class)));
    }

    private static void registerUnmodifiable() {
        Form collection = wrapper("UnmodifiableCollection", 1820017752578914078L, "ReadOnly$OfCollection", null, "c",
                Collection.class, Collections::unmodifiableCollection);
        list(wrapper("UnmodifiableList", -283967356065247728L, "ReadOnly$OfList", collection, "list",
                List.class, Collections::unmodifiableList)
                .variants(list -> FixedForms.isGathered(list) ? FixedForms.TAGGED : PREFIX + "UnmodifiableList"), "ReadOnly$IndexedList");
        Form set = wrapper("UnmodifiableSet", -9215047833775013803L, "ReadOnly$OfSet", collection, null,
                Set.class, Collections::unmodifiableSet);
        Form sequenced = wrapper("UnmodifiableSequencedCollection", -6060065079711684830L, "ReadOnly$OfSequenced",
                collection, null, SequencedCollection.class, Collections::unmodifiableSequencedCollection);
        wrapper("UnmodifiableSequencedSet", -2153469532349793522L, "ReadOnly$OfSequencedSet", sequenced, null,
                SequencedSet.class, Collections::unmodifiableSequencedSet);
        Form sortedSet = wrapper("UnmodifiableSortedSet", -4929149591599911165L, "ReadOnly$OfSortedSet", set, "ss",
                SortedSet.class, Collections::unmodifiableSortedSet);
        Form navigableSet = wrapper("UnmodifiableNavigableSet", -6027448201786391929L, "ReadOnly$OfNavigableSet", sortedSet, "ns",
                NavigableSet.class, Collections::unmodifiableNavigableSet);
        level(PREFIX + "UnmodifiableNavigableSet$EmptyNavigableSet", -6291252904449939134L, navigableSet.type)
                .extending(navigableSet);
        Form map = wrapper("UnmodifiableMap", -1034234728574286014L, "ReadOnlyMap", null, "m",
                Map.class, Collections::unmodifiableMap);
        wrapper("UnmodifiableSequencedMap", -8171676257373950636L, "ReadOnlyMap$Sequenced", map, null,
                SequencedMap.class, Collections::unmodifiableSequencedMap);
        Form sortedMap = wrapper("UnmodifiableSortedMap", -8806743815996713206L, "ReadOnlyMap$Sorted", map, "sm",
                SortedMap.class, Collections::unmodifiableSortedMap);
        Form navigableMap = wrapper("UnmodifiableNavigableMap", -4858195264774772197L, "ReadOnlyMap$Navigable", sortedMap, "nm",
                NavigableMap.class, Collections::unmodifiableNavigableMap);
        level(PREFIX + "UnmodifiableNavigableMap$EmptyNavigableMap", -2239321462712562324L, navigableMap.type)
                .extending(navigableMap);
    }

    private static void registerSynchronized() {
        Form collection = locked(wrapper("SynchronizedCollection", 3053995032091335093L, "Locked$OfCollection", null, "c",
                Collection.class, Collections::synchronizedCollection), "c:Ljava/util/Collection;");
        list(wrapper("SynchronizedList", -7754090372962971524L, "Locked$OfList", collection, "list",
                List.class, Collections::synchronizedList), "Locked$IndexedList");
        Form set = wrapper("SynchronizedSet", 487447009682186044L, "Locked$OfSet", collection, null,
                Set.class, Collections::synchronizedSet);
        Form sortedSet = wrapper("SynchronizedSortedSet", 8695801310862127406L, "Locked$OfSortedSet", set, "ss",
                SortedSet.class, Collections::synchronizedSortedSet);
        wrapper("SynchronizedNavigableSet", -5505529816273629798L, "Locked$OfNavigableSet", sortedSet, "ns",
                NavigableSet.class, Collections::synchronizedNavigableSet);
        Form map = locked(wrapper("SynchronizedMap", 1978198479659022715L, "LockedMap", null, "m",
                Map.class, Collections::synchronizedMap), "m:Ljava/util/Map;");
        Form sortedMap = wrapper("SynchronizedSortedMap", -8798146769416483793L, "LockedMap$Sorted", map, "sm",
                SortedMap.class, Collections::synchronizedSortedMap);
        wrapper("SynchronizedNavigableMap", 699392247599746807L, "LockedMap$Navigable", sortedMap, "nm",
                NavigableMap.class, Collections::synchronizedNavigableMap);
    }

    /** Each level of the JDK's wrappers has a field of its own type for the one collection. */
    private static <C> LibraryForm<Object> wrapper(String name, long uid, String local, Form parent, String field,
            Class<C> kind, UnaryOperator<C> wrap) {
        boolean isMap = Map.class.isAssignableFrom(kind);
        boolean isLocked = local.startsWith("Locked");
        LibraryForm<Object> form = add(PREFIX + name, uid, Inside.type("java/util/" + local)).extending(parent)
                .blank(() -> wrap.apply(kind.cast(isMap ? new TreeMap() : kind == List.class ? new LinkedList() : new TreeSet())))
                .builds(parts -> {
                    C built = wrap.apply(parts.member(isMap ? "m" : "c", kind));
                    return isLocked ? Inside.set(built, "lock", Objects.requireNonNull(parts.get("mutex", Object.class))) : built;
                });
        return field == null ? form : form.fields(field + ":" + WireField.signatureOf(kind)).writes((view, parts) -> {
            parts.put(field, Inside.get(view, isMap ? "map" : "collection"));
            if (isLocked) {
                parts.put("mutex", Inside.get(view, "lock"));
            }
        });
    }

    private static Form locked(LibraryForm<Object> form, String contents) {
        return form.withData().fields(contents + " mutex:" + OBJECT).locks(view -> Inside.get(view, "lock"));
    }

    /** A stream does not say whether a view of a list has random access. That shows once the list has been read. */
    private static void list(LibraryForm<Object> form, String indexedName) {
        Class<?> indexed = Inside.type("java/util/" + indexedName);
        share(indexed, form);
        form.resolves(view -> Inside.get(view, "collection") instanceof RandomAccess
                ? Inside.adopt(Members.allocate(indexed), view) : view);
    }
}
