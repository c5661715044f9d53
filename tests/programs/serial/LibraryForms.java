// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads some hundreds of streams
import static streams.Streams.check;
import static streams.Streams.copy;
import static streams.Streams.digest;
import static streams.Streams.edit;
import static streams.Streams.write;

import java.io.File;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.EventObject;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Random;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SimpleTimeZone;
import java.util.Stack;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import probe.Probe;

/** The streams of the library's classes. */
public class LibraryForms {
    static final List<String> WORDS = List.of("pear", "fig", "Apple", "quince", "date");

    static class Tally extends HashMap<String, Integer> {
        String title = "tally";
    }

    static class Basket extends ArrayList<String> {
        int weight = 3;
    }

    public static void main(String[] args) {
        numbers();
        values();
        times();
        sequences();
        hashed();
        sorted();
        fixed();
        views();
        orders();
        concurrent();
    }

    static void numbers() {
        check("boxes", new Object[] {true, (byte) 1, 'c', (short) 2, 3, 4L, 5.5f, Double.NaN});
        check("arrays", new Object[] {new boolean[] {true}, new byte[] {-1}, new char[] {'x'}, new short[] {2}, new int[][] {{3}, null},
            new long[] {4}, new float[] {5}, new double[] {6}, new Integer[] {7}, new String[0]});
        for (String digits : List.of("0", "-1", "128", "123456789012345678901234567890")) {
            check("BigInteger", new BigInteger(digits));
            check("BigDecimal", new BigDecimal(digits).movePointLeft(3));
        }
        check("MathContext", new MathContext(5, RoundingMode.FLOOR));
        check("atomics", new Object[] {new AtomicBoolean(true), new AtomicInteger(2), new AtomicLong(3), new AtomicReference<>("four")});
        check("atomic arrays", new Object[] {new AtomicIntegerArray(new int[] {1}), new AtomicLongArray(2),
            new AtomicReferenceArray<>(new String[] {"three"})});
    }

    static void values() {
        check("strings", new Object[] {"", "a\0\u00e9\u20ac\ud83d\ude00", "\u20ac".repeat(30_000)}, Arrays::hashCode);
        check("classes", new Object[] {String.class, int.class, int[].class, Object.class, Runnable.class, TimeUnit.class, HashMap.class});
        check("descriptor", ObjectStreamClass.lookup(ArrayList.class));
        check("enum", TimeUnit.DAYS, unit -> unit == TimeUnit.DAYS);
        check("StringBuilder", new StringBuilder("text"));
        check("StringBuffer", new StringBuffer("text").append('\u20ac'));
        check("EventObject", new EventObject("source"));
        check("UUID", new UUID(1, -2));
        check("BitSet", BitSet.valueOf(new long[] {5, 0, 1}));
        Random random = new Random(7);
        random.nextGaussian();
        check("Random", random, copy -> copy.nextGaussian() + " " + copy.nextInt());
        check("Pattern", Pattern.compile("a+(b)", Pattern.CASE_INSENSITIVE), copy -> copy.matcher("AAB").matches());
        Probe.show("File", () -> digest(edit(write(new File("name")), File.separator + "x", "/x")) + " " + copy(new File("name")));
        check("Locale", new Object[] {Locale.ROOT, Locale.FRANCE, Locale.forLanguageTag("sr-Latn-RS-u-nu-latn")});
        check("StackTraceElement", new StackTraceElement("a.B", "c", "B.java", 4));
        check("MethodType", MethodType.methodType(void.class, int.class, String[].class));
    }

    static void times() {
        check("Date", new Date(1_234_567_890_123L));
        check("SimpleTimeZone", new SimpleTimeZone(3_600_000, "Home", Calendar.MARCH, -1, Calendar.SUNDAY, 7_200_000,
                Calendar.OCTOBER, -1, Calendar.SUNDAY, 10_800_000));
        check("UTC", TimeZone.getTimeZone("UTC"), TimeZone::getID);
        check("GMT+2", TimeZone.getTimeZone("GMT+2"), TimeZone::getRawOffset);
        Calendar calendar = new GregorianCalendar(new SimpleTimeZone(-3_600_000, "West"), Locale.US);
        calendar.setTimeInMillis(1_234_567_890_123L);
        check("Calendar", calendar, copy -> copy.equals(calendar) + " " + copy.get(Calendar.HOUR_OF_DAY));
    }

    static void sequences() {
        check("ArrayList", new ArrayList<>(WORDS));
        check("LinkedList", new LinkedList<>(WORDS));
        check("ArrayDeque", new ArrayDeque<>(WORDS));
        check("Vector", new Vector<>(WORDS), Vector::capacity);
        Stack<String> stack = new Stack<>();
        WORDS.forEach(stack::push);
        check("Stack", stack);
        check("PriorityQueue", new PriorityQueue<>(WORDS), PriorityQueue::peek);
        check("asList", Arrays.asList("a", null));
        Basket basket = new Basket();
        basket.addAll(WORDS);
        check("subclass", basket, copy -> copy.weight + " " + copy);
        List<Object> circle = new ArrayList<>();
        circle.add(circle);
        check("circle", circle, copy -> copy.get(0) == copy);
    }

    static <M extends Map<String, Integer>> M lengths(M map) {
        WORDS.forEach(word -> map.put(word, word.length()));
        return map;
    }

    static void hashed() {
        check("empty", new Object[] {new HashMap<>(), new HashSet<>(), new LinkedHashMap<>(), new Hashtable<>(), new HashMap<>(100)});
        check("HashMap", lengths(new HashMap<>()));
        Map<Integer, Integer> squares = new HashMap<>(4, 0.5f);
        for (int i = 0; i < 100; i++) {
            squares.put(i * 37, i * i);
        }
        check("grown", squares, Map::size);
        check("LinkedHashMap", lengths(new LinkedHashMap<>(8, 0.75f, true)), copy -> copy.get("pear") + " " + copy);
        check("HashSet", new HashSet<>(WORDS));
        check("LinkedHashSet", new LinkedHashSet<>(WORDS));
        check("Hashtable", lengths(new Hashtable<>()));
        Properties defaults = new Properties();
        defaults.put("colour", "green");
        Properties properties = new Properties(defaults);
        WORDS.forEach(word -> properties.put(word, word));
        check("Properties", properties, copy -> copy.getProperty("colour") + " " + copy);
        check("IdentityHashMap", new IdentityHashMap<>(Map.of("key", "value")));
        check("EnumMap", new EnumMap<>(Map.of(TimeUnit.DAYS, 1, TimeUnit.SECONDS, 2)));
        check("EnumSet", EnumSet.of(TimeUnit.DAYS, TimeUnit.SECONDS), EnumSet::complementOf);
        check("subclass", lengths(new Tally()), copy -> copy.title + " " + copy);
    }

    static void sorted() {
        TreeMap<String, Integer> map = lengths(new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
        check("TreeMap", map, copy -> copy.get("APPLE") + " " + copy);
        check("TreeSet", new TreeSet<>(WORDS));
        check("subMap", map.subMap("b", true, "pear", false));
        check("headMap", map.headMap("g"));
        check("descendingMap", map.descendingMap());
        check("descendingSet", new TreeSet<>(WORDS).descendingSet());
    }

    static void fixed() {
        check("List.of", new Object[] {List.of(), List.of(1), List.of(1, 2), WORDS});
        check("Set.of", new Object[] {Set.of(), Set.of(1), Map.of(), Map.of(1, 2)});
        Probe.show("larger", () -> copy(Set.copyOf(WORDS)).equals(new HashSet<>(WORDS)) + " " + copy(Map.of(1, 2, 3, 4)).get(3));
        check("toList", Stream.of(1, null).toList());
        check("empties", new Object[] {Collections.emptyList(), Collections.emptySet(), Collections.emptyMap()},
                copy -> copy[0] == Collections.EMPTY_LIST && copy[1] == Collections.EMPTY_SET && copy[2] == Collections.EMPTY_MAP);
        check("singletons", new Object[] {Collections.singletonList(1), Collections.singleton(2), Collections.singletonMap(3, 4)});
        check("nCopies", Collections.nCopies(3, "x"));
        check("entries", new Object[] {new AbstractMap.SimpleEntry<>(1, 2), new AbstractMap.SimpleImmutableEntry<>(3, null)});
    }

    static void views() {
        TreeSet<String> set = new TreeSet<>(WORDS);
        TreeMap<String, Integer> map = lengths(new TreeMap<>());
        check("unmodifiable", new Object[] {Collections.unmodifiableCollection(set), Collections.unmodifiableSet(set),
            Collections.unmodifiableSortedSet(set), Collections.unmodifiableNavigableSet(set), Collections.unmodifiableMap(map),
            Collections.unmodifiableSortedMap(map), Collections.unmodifiableNavigableMap(map)});
        check("synchronized", new Object[] {Collections.synchronizedCollection(set), Collections.synchronizedSet(set),
            Collections.synchronizedSortedSet(set), Collections.synchronizedNavigableSet(set), Collections.synchronizedMap(map),
            Collections.synchronizedSortedMap(map), Collections.synchronizedNavigableMap(map)});
        for (List<String> list : List.of(new ArrayList<>(WORDS), new LinkedList<>(WORDS))) {
            check("unmodifiableList", Collections.unmodifiableList(list), copy -> (copy instanceof RandomAccess) + " " + copy);
            Probe.show("synchronizedList", () -> copy(Collections.synchronizedList(list)) instanceof RandomAccess);
        }
        Set<String> fromMap = Collections.newSetFromMap(new TreeMap<>());
        fromMap.addAll(WORDS);
        check("newSetFromMap", fromMap);
        check("asLifoQueue", Collections.asLifoQueue(new ArrayDeque<>(WORDS)));
    }

    static void order(String label, Comparator<String> order) {
        check(label, order, copy -> WORDS.stream().sorted(copy).toList());
    }

    static void orders() {
        Function<String, Integer> length = (Function<String, Integer> & Serializable) String::length;
        order("naturalOrder", Comparator.naturalOrder());
        order("reverseOrder", Comparator.reverseOrder());
        order("reversed", String.CASE_INSENSITIVE_ORDER.reversed());
        order("nullsFirst", Comparator.nullsFirst(Comparator.reverseOrder()));
        order("comparing", Comparator.comparing(length));
        order("comparing in order", Comparator.comparing(length, Comparator.reverseOrder()));
        order("comparingInt", Comparator.comparingInt((ToIntFunction<String> & Serializable) String::length));
        order("thenComparing", Comparator.comparing(length).thenComparing(Comparator.naturalOrder()));
        check("comparingByKey", Map.Entry.<String, Integer>comparingByKey(), copy -> copy.compare(Map.entry("a", 2), Map.entry("b", 1)));
        check("comparingByValue", Map.Entry.<String, Integer>comparingByValue(Comparator.reverseOrder()),
                copy -> copy.compare(Map.entry("a", 2), Map.entry("b", 1)));
    }

    static void concurrent() {
        check("ConcurrentHashMap", lengths(new ConcurrentHashMap<>()));
        Set<String> keys = ConcurrentHashMap.newKeySet();
        keys.addAll(WORDS);
        check("newKeySet", keys, copy -> copy.add("lime") + " " + copy.size());
        check("CopyOnWriteArrayList", new CopyOnWriteArrayList<>(WORDS));
        check("CopyOnWriteArraySet", new CopyOnWriteArraySet<>(WORDS));
        check("linked", new Object[] {new ConcurrentLinkedQueue<>(WORDS), new ConcurrentLinkedDeque<>(WORDS)});
        check("ConcurrentSkipListMap", lengths(new ConcurrentSkipListMap<>(Comparator.<String>reverseOrder())));
        LongAdder whole = new LongAdder();
        whole.add(3);
        check("adders", new Object[] {whole, new DoubleAdder()});
        ReentrantLock lock = new ReentrantLock(true);
        lock.lock();
        check("ReentrantLock", lock, copy -> copy.isFair() + " " + copy.isLocked());
    }
}
