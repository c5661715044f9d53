package java.util;

import java.util.random.RandomGenerator;

/** Algorithms on collections, and views of them. */
@SuppressWarnings({"unchecked", "rawtypes"})
public final class Collections {
    public static final List EMPTY_LIST = new Adapters.Copies<>(0, null);
    public static final Set EMPTY_SET = new Adapters.TinySet<>(0, null);
    public static final Map EMPTY_MAP = new Adapters.TinyMap<>(null);
    private static Random shuffler;

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<T>) list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        List<? extends T> indexed = indexed(list);
        Comparator<? super T> by = Orders.orNatural(order);
        return Arrays.search(0, indexed.size(), i -> by.compare(indexed.get(i), key));
    }

    /** The list itself if access by index is quick, or else a copy. */
    private static <T> List<T> indexed(List<T> list) {
        return list instanceof RandomAccess ? list : new ArrayList<>(list);
    }

    private static void writeBack(List indexed, List list) {
        if (indexed != list) {
            copy(list, indexed);
        }
    }

    public static void reverse(List<?> list) {
        List<?> indexed = indexed(list);
        reverse(indexed, 0, indexed.size());
        writeBack(indexed, list);
    }

    private static void reverse(List<?> list, int from, int to) {
        while (from < --to) {
            swap(list, from++, to);
        }
    }

    public static void rotate(List<?> list, int distance) {
        int size = list.size();
        int split = size == 0 ? 0 : Math.floorMod(distance, size);
        if (split != 0) {
            List<?> indexed = indexed(list);
            reverse(indexed, 0, size);
            reverse(indexed, 0, split);
            reverse(indexed, split, size);
            writeBack(indexed, list);
        }
    }

    public static void shuffle(List<?> list) {
        if (shuffler == null) {
            shuffler = new Random();
        }
        shuffle(list, shuffler);
    }

    public static void shuffle(List<?> list, Random random) {
        shuffle(list, (RandomGenerator) random);
    }

    public static void shuffle(List<?> list, RandomGenerator random) {
        List<?> indexed = indexed(list);
        for (int count = indexed.size(); count > 1; count--) {
            swap(indexed, count - 1, random.nextInt(count));
        }
        writeBack(indexed, list);
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    public static <T> void fill(List<? super T> list, T element) {
        copy(list, nCopies(list.size(), element));
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        // The iterators of a copy-on-write list cannot set.
        if (target instanceof RandomAccess) {
            int index = 0;
            for (T element : source) {
                target.set(index++, element);
            }
            return;
        }
        ListIterator<? super T> places = target.listIterator();
        for (T element : source) {
            places.next();
            places.set(element);
        }
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        List<T> indexed = indexed(list);
        boolean changed = false;
        for (int i = 0, size = indexed.size(); i < size; i++) {
            if (Objects.equals(old, indexed.get(i))) {
                indexed.set(i, replacement);
                changed = true;
            }
        }
        if (changed) {
            writeBack(indexed, list);
        }
        return changed;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> collection) {
        return min(collection, null);
    }

    public static <T> T min(Collection<? extends T> collection, Comparator<? super T> order) {
        Comparator<? super T> by = Orders.orNatural(order);
        Iterator<? extends T> elements = collection.iterator();
        T best = elements.next();
        while (elements.hasNext()) {
            T element = elements.next();
            if (by.compare(element, best) < 0) {
                best = element;
            }
        }
        return best;
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> collection) {
        return max(collection, null);
    }

    public static <T> T max(Collection<? extends T> collection, Comparator<? super T> order) {
        Comparator<? super T> by = Orders.orNatural(order);
        Iterator<? extends T> elements = collection.iterator();
        T best = elements.next();
        while (elements.hasNext()) {
            T element = elements.next();
            if (by.compare(element, best) > 0) {
                best = element;
            }
        }
        return best;
    }

    public static int indexOfSubList(List<?> source, List<?> target) {
        return findSubList(source.toArray(), target.toArray(), 0, 1);
    }

    public static int lastIndexOfSubList(List<?> source, List<?> target) {
        return findSubList(source.toArray(), target.toArray(), source.size() - target.size(), -1);
    }

    private static int findSubList(Object[] source, Object[] target, int start, int step) {
        for (; start >= 0 && start <= source.length - target.length; start += step) {
            if (Arrays.equals(target, 0, target.length, source, start, start + target.length)) {
                return start;
            }
        }
        return -1;
    }

    public static int frequency(Collection<?> collection, Object wanted) {
        int count = 0;
        for (Object element : collection) {
            if (Objects.equals(wanted, element)) {
                count++;
            }
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean searchA = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
        for (Object element : searchA ? b : a) {
            if ((searchA ? a : b).contains(element)) {
                return false;
            }
        }
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> collection, T... elements) {
        boolean changed = false;
        for (T element : elements) {
            changed |= collection.add(element);
        }
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return Orders.reverse(null);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return Orders.reverse(order);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> collection) {
        Iterator<T> elements = collection.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return elements.hasNext();
            }

            public T nextElement() {
                return elements.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<>();
        while (elements.hasMoreElements()) {
            list.add(elements.nextElement());
        }
        return list;
    }

    public static <T> List<T> emptyList() {
        return EMPTY_LIST;
    }

    public static <T> Set<T> emptySet() {
        return EMPTY_SET;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return EMPTY_LIST.iterator();
    }

    public static <T> ListIterator<T> emptyListIterator() {
        return EMPTY_LIST.listIterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(EMPTY_LIST);
    }

    public static <E> SortedSet<E> emptySortedSet() {
        return emptyNavigableSet();
    }

    public static <E> NavigableSet<E> emptyNavigableSet() {
        return unmodifiableNavigableSet(new TreeSet<E>());
    }

    public static <K, V> SortedMap<K, V> emptySortedMap() {
        return emptyNavigableMap();
    }

    public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return unmodifiableNavigableMap(new TreeMap<K, V>());
    }

    public static <T> Set<T> singleton(T element) {
        return new Adapters.TinySet<>(1, element);
    }

    public static <T> List<T> singletonList(T element) {
        return new Adapters.Singleton<>(element);
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return new Adapters.TinyMap<>(new AbstractMap.SimpleImmutableEntry<>(key, value));
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) {
            throw new IllegalArgumentException("List length = " + count);
        }
        return new Adapters.Copies<>(count, element);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw new IllegalArgumentException("Map is non-empty");
        }
        return new Adapters.SetFromMap<>(map);
    }

    public static <E> SequencedSet<E> newSequencedSetFromMap(SequencedMap<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw new IllegalArgumentException("Map is non-empty");
        }
        return new Adapters.SequencedSetFromMap<>(map);
    }

    public static <T> Queue<T> asLifoQueue(Deque<T> deque) {
        return new Adapters.LifoQueue<>(deque);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return list instanceof ReadOnly.OfList ? (List<T>) list : ReadOnly.list((List<T>) list);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> collection) {
        return collection.getClass() == ReadOnly.OfCollection.class
                ? (Collection) collection : new ReadOnly.OfCollection(collection);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return set.getClass() == ReadOnly.OfSet.class ? (Set) set : new ReadOnly.OfSet(set);
    }

    public static <T> SequencedCollection<T> unmodifiableSequencedCollection(SequencedCollection<? extends T> all) {
        return all.getClass() == ReadOnly.OfSequenced.class ? (SequencedCollection) all : new ReadOnly.OfSequenced(all);
    }

    public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> set) {
        return set.getClass() == ReadOnly.OfSequencedSet.class ? (SequencedSet) set : new ReadOnly.OfSequencedSet(set);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) {
        return set.getClass() == ReadOnly.OfSortedSet.class ? (SortedSet) set : new ReadOnly.OfSortedSet(set);
    }

    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> set) {
        return set.getClass() == ReadOnly.OfNavigableSet.class ? (NavigableSet) set : new ReadOnly.OfNavigableSet(set);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return map.getClass() == ReadOnlyMap.class ? (Map) map : new ReadOnlyMap(map);
    }

    public static <K, V> SequencedMap<K, V> unmodifiableSequencedMap(SequencedMap<? extends K, ? extends V> map) {
        return map.getClass() == ReadOnlyMap.Sequenced.class ? (SequencedMap) map : new ReadOnlyMap.Sequenced(map);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
        return map.getClass() == ReadOnlyMap.Sorted.class ? (SortedMap) map : new ReadOnlyMap.Sorted(map);
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> map) {
        return map.getClass() == ReadOnlyMap.Navigable.class ? (NavigableMap) map : new ReadOnlyMap.Navigable(map);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return Locked.list(list, null);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> collection) {
        return new Locked.OfCollection<>(collection, null);
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return new Locked.OfSet<>(set, null);
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) {
        return new Locked.OfSortedSet<>(set, null);
    }

    public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> set) {
        return new Locked.OfNavigableSet<>(set, null);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return new LockedMap<>(map, null);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) {
        return new LockedMap.Sorted<>(map, null);
    }

    public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> map) {
        return new LockedMap.Navigable<>(map, null);
    }

    public static <E> List<E> checkedList(List<E> list, Class<E> type) {
        return Checked.list(list, type);
    }

    public static <E> Collection<E> checkedCollection(Collection<E> collection, Class<E> type) {
        return new Checked.OfCollection<>(collection, type);
    }

    public static <E> Queue<E> checkedQueue(Queue<E> queue, Class<E> type) {
        return new Checked.OfQueue<>(queue, type);
    }

    public static <E> Set<E> checkedSet(Set<E> set, Class<E> type) {
        return new Checked.OfSet<>(set, type);
    }

    public static <E> SortedSet<E> checkedSortedSet(SortedSet<E> set, Class<E> type) {
        return new Checked.OfSortedSet<>(set, type);
    }

    public static <E> NavigableSet<E> checkedNavigableSet(NavigableSet<E> set, Class<E> type) {
        return new Checked.OfNavigableSet<>(set, type);
    }

    public static <K, V> Map<K, V> checkedMap(Map<K, V> map, Class<K> keyType, Class<V> valueType) {
        return new CheckedMap<>(map, keyType, valueType);
    }

    public static <K, V> SortedMap<K, V> checkedSortedMap(SortedMap<K, V> map, Class<K> keyType, Class<V> valueType) {
        return new CheckedMap.Sorted<>(map, keyType, valueType);
    }

    public static <K, V> NavigableMap<K, V> checkedNavigableMap(
            NavigableMap<K, V> map, Class<K> keyType, Class<V> valueType) {
        return new CheckedMap.Navigable<>(map, keyType, valueType);
    }
}
