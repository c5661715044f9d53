package java.kvm.serial;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An object of the library as a stream has it: the fields of all its classes by name, and the data that one of them adds. */
public final class Parts {
    /** The object that is written or read. It is null for one that cannot exist yet. */
    final Object self;
    /** Whether a program's code may have run, so that an exception is not the stream's fault. */
    boolean runsProgram;
    /** How many objects its hash visits. */
    double weight = 1;

    private final Form form;
    private final Allowance allowance;
    private final HashMap<Object, Object> fields = new HashMap<>();
    /** Objects, and when writing also {@link Bits}. */
    private ArrayList<Object> items = new ArrayList<>();
    private int taken;
    private DataInputStream bytes;

    /** A primitive value among the added data. */
    public static final class Bits {
        public final long value;
        public final int size;

        Bits(long value, int size) {
            this.value = value;
            this.size = size;
        }
    }

    /** @param allowance null when writing */
    public Parts(Object self, Form form, Allowance allowance) {
        this.self = self;
        this.form = form;
        this.allowance = allowance;
    }

    public Parts put(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** For a field whose name a subclass uses too. */
    Parts put(WireField field, Object value) {
        fields.put(field, value);
        return this;
    }

    public Parts add(Object object) {
        items.add(object);
        return this;
    }

    Parts addInt(int value) {
        return add(new Bits(value, 4));
    }

    Parts addBits(long value, int size) {
        return add(new Bits(value, size));
    }

    Parts addAll(Object[] objects) {
        for (Object object : objects) {
            items.add(object);
        }
        return this;
    }

    Parts addCounted(Object[] objects) {
        return addInt(objects.length).addAll(objects);
    }

    Parts addEntries(Map<?, ?> map) {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            add(entry.getKey()).add(entry.getValue());
        }
        return this;
    }

    /** A primitive field that was given no value is null. */
    public Object[] valuesOf(WireField[] wanted) {
        Object[] values = new Object[wanted.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields.get(fields.containsKey(wanted[i]) ? wanted[i] : wanted[i].name);
        }
        return values;
    }

    /** The first class that adds data adds it all. */
    public List<Object> takeItems() {
        List<Object> all = items;
        items = new ArrayList<>();
        return all;
    }

    public Parts withBytes(ByteArrayOutputStream received) {
        bytes = received == null ? null : new DataInputStream(new ByteArrayInputStream(received.toByteArray()));
        return this;
    }

    <T> T get(String name, Class<T> type) throws InvalidObjectException {
        Object value = fields.get(name);
        WireField.checkValue(value, form.name, name, type, form.name);
        if (value != null && value.getClass().isArray()) {
            allowance.spend(Array.getLength(value));
        }
        return type.cast(value);
    }

    /** Takes a field whose value counts in the object's hash. */
    <T> T member(String name, Class<T> type) throws InvalidObjectException {
        return weighed(get(name, type));
    }

    /** Takes a string that will be parsed or copied. */
    String text(String name) throws InvalidObjectException {
        String text = get(name, String.class);
        allowance.spend(text == null ? 0 : text.length());
        return text;
    }

    @SuppressWarnings("unchecked")
    <T> T getOr(String name, T fallback) {
        return (T) fields.getOrDefault(name, fallback);
    }

    int getInt(String name) {
        return getOr(name, 0);
    }

    long getLong(String name) {
        return getOr(name, 0L);
    }

    boolean is(String name) {
        return getOr(name, false);
    }

    DataInputStream data() {
        return bytes != null ? bytes : (bytes = new DataInputStream(new ByteArrayInputStream(new byte[0])));
    }

    boolean hasNext() {
        return taken < items.size();
    }

    Object next() throws IOException {
        if (!hasNext()) {
            throw allowance.endOfObjects();
        }
        return weighed(items.get(taken++));
    }

    /** Takes an object that will be hashed or compared. */
    Object nextKey() throws IOException {
        return key(next());
    }

    Object key(Object key) throws InvalidObjectException {
        spend(allowance.weightOf(key));
        runsProgram = true;
        return key;
    }

    <T> T weighed(T member) {
        weight += allowance.weightOf(member);
        return member;
    }

    void spend(long steps) throws InvalidObjectException {
        allowance.spend(steps);
    }

    /** Checks a count of groups of objects against what has arrived, so that room can be made for them. */
    int count(int claimed, int groupSize) throws IOException {
        if (claimed < 0) {
            throw new InvalidObjectException("Invalid size: " + claimed);
        } else if ((long) claimed * groupSize > items.size() - taken) {
            throw allowance.endOfObjects();
        }
        return claimed;
    }

    /** Takes so many objects, as the JDK would into an array of which it tells the stream's filter. */
    Object[] nextArray(int claimed) throws IOException {
        checkArray(Object[].class, Math.max(claimed, 0));
        Object[] elements = new Object[count(claimed, 1)];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = next();
        }
        return elements;
    }

    void checkArray(Class<?> type, int length) throws IOException {
        if (length > 0) {
            allowance.checkArray(type, length);
        }
    }

    void recordWeight(Object object) {
        if (weight > 1 && Allowance.hashesItsParts(object)) {
            allowance.setWeight(object, weight);
        }
    }
}
