package java.time.format;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;

/** The values of parsed fields. Resolving asks for some forty standard fields, so those are found without hashing. */
final class FieldValues extends AbstractMap<TemporalField, Long> {
    private static final ChronoField[] STANDARD = ChronoField.values();

    private final Long[] standard = new Long[STANDARD.length];
    /** A bit for each standard field that is present, by its ordinal. */
    private int present;
    private Map<TemporalField, Long> others = Collections.emptyMap();

    @Override
    public int size() {
        return Integer.bitCount(present) + others.size();
    }

    @Override
    public boolean isEmpty() {
        return present == 0 && others.isEmpty();
    }

    @Override
    public boolean containsKey(Object field) {
        return field instanceof ChronoField ? (present >> ((ChronoField) field).ordinal() & 1) != 0
                : others.containsKey(field);
    }

    @Override
    public Long get(Object field) {
        return field instanceof ChronoField ? standard[((ChronoField) field).ordinal()] : others.get(field);
    }

    @Override
    public Long put(TemporalField field, Long value) {
        if (!(field instanceof ChronoField)) {
            others = others instanceof LinkedHashMap ? others : new LinkedHashMap<>();
            return others.put(field, value);
        }
        int index = ((ChronoField) field).ordinal();
        Long old = standard[index];
        standard[index] = value;
        present |= 1 << index;
        return old;
    }

    @Override
    public Long remove(Object field) {
        if (!(field instanceof ChronoField)) {
            return others.isEmpty() ? null : others.remove(field);
        }
        int index = ((ChronoField) field).ordinal();
        Long old = standard[index];
        standard[index] = null;
        present &= ~(1 << index);
        return old;
    }

    /** A copy, so the map may change while it is gone through. */
    TemporalField[] fields() {
        TemporalField[] fields = new TemporalField[size()];
        int count = 0;
        for (int left = present; left != 0; left &= left - 1) {
            fields[count++] = STANDARD[Integer.numberOfTrailingZeros(left)];
        }
        for (TemporalField field : others.keySet()) {
            fields[count++] = field;
        }
        return fields;
    }

    @Override
    public Set<Entry<TemporalField, Long>> entrySet() {
        return new AbstractSet<Entry<TemporalField, Long>>() {
            @Override
            public int size() {
                return FieldValues.this.size();
            }
            @Override
            public Iterator<Entry<TemporalField, Long>> iterator() {
                return new Entries();
            }
        };
    }

    private final class Entries implements Iterator<Entry<TemporalField, Long>> {
        private final TemporalField[] fields = fields();
        private int passed;

        @Override
        public boolean hasNext() {
            return passed < fields.length;
        }

        @Override
        public Entry<TemporalField, Long> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return new SimpleEntry<TemporalField, Long>(fields[passed], get(fields[passed++])) {
                @Override
                public Long setValue(Long value) {
                    put(getKey(), value);
                    return super.setValue(value);
                }
            };
        }

        @Override
        public void remove() {
            if (passed == 0) {
                throw new IllegalStateException();
            }
            FieldValues.this.remove(fields[passed - 1]);
        }
    }
}
