package java.text;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A text whose characters have attributes. */
public class AttributedString {
    final String text;
    /** The attributes of each run, by where it starts. */
    final TreeMap<Integer, Map<AttributedCharacterIterator.Attribute, Object>> runs = new TreeMap<>();

    public AttributedString(String text) {
        this.text = Objects.requireNonNull(text);
        runs.put(0, new LinkedHashMap<>());
    }

    public AttributedString(String text, Map<? extends AttributedCharacterIterator.Attribute, ?> attributes) {
        this(text);
        if (text.isEmpty() && !attributes.isEmpty()) {
            throw new IllegalArgumentException("Can't add attribute to 0-length text");
        }
        runs.get(0).putAll(attributes);
    }

    public AttributedString(AttributedCharacterIterator from) {
        this(from, from.getBeginIndex(), from.getEndIndex(), null);
    }

    public AttributedString(AttributedCharacterIterator from, int begin, int end) {
        this(from, begin, end, null);
    }

    public AttributedString(AttributedCharacterIterator from, int begin, int end,
            AttributedCharacterIterator.Attribute[] wanted) {
        this(textOf(from, begin, end));
        for (AttributedCharacterIterator.Attribute key : from.getAllAttributeKeys()) {
            for (int at = begin, limit; at < end
                    && (wanted == null || Arrays.asList(wanted).contains(key)); at = limit) {
                from.setIndex(at);
                limit = from.getRunLimit(key);
                Object value = from.getAttribute(key);
                if (value != null && !(value instanceof Annotation && (from.getRunStart(key) < begin || limit > end))) {
                    put(key, value, at - begin, Math.min(limit, end) - begin);
                }
            }
        }
    }

    static String textOf(CharacterIterator from, int begin, int end) {
        if (begin < from.getBeginIndex() || end > from.getEndIndex() || begin > end) {
            throw new IllegalArgumentException("Invalid substring range");
        }
        StringBuilder text = new StringBuilder(end - begin);
        for (int at = begin; at < end; at++) {
            text.append(from.setIndex(at));
        }
        return text.toString();
    }

    private void check(int begin, int end, int least) {
        if (begin < 0 || end > text.length() || end < begin + least) {
            throw new IllegalArgumentException("Invalid substring range");
        }
    }

    public void addAttribute(AttributedCharacterIterator.Attribute attribute, Object value) {
        Objects.requireNonNull(attribute);
        if (text.isEmpty()) {
            throw new IllegalArgumentException("Can't add attribute to 0-length text");
        }
        put(attribute, value, 0, text.length());
    }

    public void addAttribute(AttributedCharacterIterator.Attribute attribute, Object value, int begin, int end) {
        Objects.requireNonNull(attribute);
        check(begin, end, 1);
        put(attribute, value, begin, end);
    }

    public void addAttributes(Map<? extends AttributedCharacterIterator.Attribute, ?> attributes, int begin, int end) {
        boolean isEmpty = attributes.isEmpty();
        check(begin, end, 0);
        if (begin == end && !isEmpty) {
            throw new IllegalArgumentException("Can't add attribute to 0-length text");
        }
        attributes.forEach((key, value) -> put(key, value, begin, end));
    }

    private void split(int at) {
        if (at < text.length() && !runs.containsKey(at)) {
            runs.put(at, new LinkedHashMap<>(runs.floorEntry(at).getValue()));
        }
    }

    final synchronized void put(AttributedCharacterIterator.Attribute key, Object value, int begin, int end) {
        split(begin);
        split(end);
        runs.subMap(begin, end).values().forEach(attributes -> attributes.put(key, value));
    }

    public AttributedCharacterIterator getIterator() {
        return getIterator(null);
    }

    public AttributedCharacterIterator getIterator(AttributedCharacterIterator.Attribute[] wanted) {
        return getIterator(wanted, 0, text.length());
    }

    /** It shows all attributes, which the specification allows. */
    public AttributedCharacterIterator getIterator(AttributedCharacterIterator.Attribute[] wanted, int begin, int end) {
        check(begin, end, 0);
        return new RunIterator(this, begin, end);
    }
}
