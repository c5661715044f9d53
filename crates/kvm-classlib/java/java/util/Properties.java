package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A table of strings with defaults, and its text format. There is no XML format.
 *
 * <p>It is a Hashtable only by its type. A {@link ConcurrentHashMap} holds the entries, which gives HotSpot's order and
 * lets a program change the table while it goes through it.
 */
public class Properties extends Hashtable<Object, Object> {
    private static final int FIRST_CAPACITY = 8;
    private static final int LONGEST_LISTED_VALUE = 40;

    protected volatile Properties defaults;
    private ConcurrentHashMap<Object, Object> map;

    public Properties() {
        this(FIRST_CAPACITY);
    }

    public Properties(int capacity) {
        super(1);
        map = new ConcurrentHashMap<>(capacity);
    }

    public Properties(Properties defaults) {
        this(FIRST_CAPACITY);
        this.defaults = defaults;
    }

    public synchronized Object setProperty(String key, String value) {
        return put(key, value);
    }

    public String getProperty(String key) {
        Object value = map.get(key);
        return value instanceof String ? (String) value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public Set<String> stringPropertyNames() {
        return Collections.unmodifiableSet(flatten(new HashMap<>(), true).keySet());
    }

    public Enumeration<?> propertyNames() {
        return flatten(new Hashtable<>(), false).keys();
    }

    /** Adds the defaults to {@code all}, and then this table's own entries. */
    private <M extends Map<String, Object>> M flatten(M all, boolean onlyStrings) {
        if (defaults != null) {
            defaults.flatten(all, onlyStrings);
        }
        for (Map.Entry<Object, Object> entry : entrySet()) {
            if (!onlyStrings || entry.getKey() instanceof String && entry.getValue() instanceof String) {
                all.put((String) entry.getKey(), entry.getValue());
            }
        }
        return all;
    }

    public void list(PrintStream out) {
        list((Consumer<String>) out::println);
    }

    public void list(PrintWriter out) {
        list((Consumer<String>) out::println);
    }

    private void list(Consumer<String> lines) {
        lines.accept("-- listing properties --");
        flatten(new HashMap<>(), false).forEach((key, value) -> {
            String text = (String) value;
            boolean fits = text.length() <= LONGEST_LISTED_VALUE;
            lines.accept(key + "=" + (fits ? text : text.substring(0, LONGEST_LISTED_VALUE - 3) + "..."));
        });
    }

    public synchronized void load(InputStream in) throws IOException {
        Objects.requireNonNull(in, "inStream parameter is null");
        PropertiesFormat.read(new InputStreamReader(in, StandardCharsets.ISO_8859_1), this);
    }

    public synchronized void load(Reader reader) throws IOException {
        PropertiesFormat.read(Objects.requireNonNull(reader, "reader parameter is null"), this);
    }

    @Deprecated
    public void save(OutputStream out, String comment) {
        try {
            store(out, comment);
        } catch (IOException ignored) {
            // That is why the method is deprecated.
        }
    }

    public void store(OutputStream out, String comment) throws IOException {
        store(new OutputStreamWriter(out, StandardCharsets.ISO_8859_1), comment, true);
    }

    public void store(Writer out, String comment) throws IOException {
        store(out, comment, false);
    }

    private void store(Writer out, String comment, boolean asciiOnly) throws IOException {
        out.write(PropertiesFormat.write(entriesToStore(), comment, asciiOnly));
        out.flush();
    }

    public synchronized void loadFromXML(InputStream in) throws IOException {
        try (InputStream closed = Objects.requireNonNull(in)) {
            new PropertiesXml(closed.readAllBytes()).readInto(this);
        }
    }

    public void storeToXML(OutputStream out, String comment) throws IOException {
        storeToXML(out, comment, StandardCharsets.UTF_8);
    }

    public void storeToXML(OutputStream out, String comment, String encoding) throws IOException {
        Objects.requireNonNull(out);
        storeToXML(out, comment, PropertiesXml.charsetOf(encoding));
    }

    public void storeToXML(OutputStream out, String comment, Charset charset) throws IOException {
        Objects.requireNonNull(out, "OutputStream");
        String document;
        synchronized (this) {
            document = PropertiesXml.write(entrySet(), comment, Objects.requireNonNull(charset, "Charset"));
        }
        out.write(document.getBytes(charset));
        out.flush();
    }

    /** They are sorted by key, unless a subclass has its own set of entries. */
    private synchronized List<Map.Entry<Object, Object>> entriesToStore() {
        Set<Map.Entry<Object, Object>> entries = entrySet();
        List<Map.Entry<Object, Object>> list = new ArrayList<>(entries);
        if (entries instanceof Entries) {
            list.sort((one, other) -> ((String) one.getKey()).compareTo((String) other.getKey()));
        }
        return list;
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object value) {
        return map.contains(value);
    }

    public boolean containsValue(Object value) {
        return map.containsValue(value);
    }

    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }

    public Object get(Object key) {
        return map.get(key);
    }

    public Object getOrDefault(Object key, Object fallback) {
        return map.getOrDefault(key, fallback);
    }

    public synchronized Object put(Object key, Object value) {
        return map.put(key, value);
    }

    public synchronized void putAll(Map<?, ?> other) {
        map.putAll(other);
    }

    public synchronized Object putIfAbsent(Object key, Object value) {
        return map.putIfAbsent(key, value);
    }

    public synchronized Object remove(Object key) {
        return map.remove(key);
    }

    public synchronized boolean remove(Object key, Object value) {
        return map.remove(key, value);
    }

    public synchronized Object replace(Object key, Object value) {
        return map.replace(key, value);
    }

    public synchronized boolean replace(Object key, Object expected, Object value) {
        return map.replace(key, expected, value);
    }

    public synchronized void clear() {
        map.clear();
    }

    public synchronized void forEach(BiConsumer<? super Object, ? super Object> action) {
        map.forEach(action);
    }

    public synchronized void replaceAll(BiFunction<? super Object, ? super Object, ?> function) {
        map.replaceAll(function);
    }

    public synchronized Object computeIfAbsent(Object key, Function<? super Object, ?> function) {
        return map.computeIfAbsent(key, function);
    }

    public synchronized Object computeIfPresent(Object key, BiFunction<? super Object, ? super Object, ?> function) {
        return map.computeIfPresent(key, function);
    }

    public synchronized Object compute(Object key, BiFunction<? super Object, ? super Object, ?> function) {
        return map.compute(key, function);
    }

    public synchronized Object merge(Object key, Object value, BiFunction<? super Object, ? super Object, ?> function) {
        return map.merge(key, value, function);
    }

    public synchronized int hashCode() {
        return map.hashCode();
    }

    public synchronized String toString() {
        return map.toString();
    }

    public synchronized boolean equals(Object other) {
        return other == this || map.equals(other);
    }

    public synchronized Object clone() {
        Properties copy = (Properties) super.clone();
        copy.map = new ConcurrentHashMap<>(map);
        return copy;
    }

    public Enumeration<Object> keys() {
        return Collections.enumeration(map.keySet());
    }

    public Enumeration<Object> elements() {
        return Collections.enumeration(map.values());
    }

    public Set<Object> keySet() {
        return new Locked.OfSet<>(map.keySet(), this);
    }

    public Collection<Object> values() {
        return new Locked.OfCollection<>(map.values(), this);
    }

    public Set<Map.Entry<Object, Object>> entrySet() {
        return new Entries(this);
    }

    /** Unlike the map's own set of entries, it takes no new ones. */
    private static final class Entries extends Locked.OfSet<Map.Entry<Object, Object>> {
        Entries(Properties owner) {
            super(owner.map.entrySet(), owner);
        }

        public boolean add(Map.Entry<Object, Object> entry) {
            throw new UnsupportedOperationException();
        }

        public boolean addAll(Collection<? extends Map.Entry<Object, Object>> entries) {
            throw new UnsupportedOperationException();
        }
    }
}
