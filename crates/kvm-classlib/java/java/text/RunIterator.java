package java.text;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Moves through a part of an {@link AttributedString}. */
final class RunIterator implements AttributedCharacterIterator {
    private final AttributedString source;
    private final int beginIndex;
    private final int endIndex;
    private int index;

    RunIterator(AttributedString source, int begin, int end) {
        this.source = source;
        index = beginIndex = begin;
        endIndex = end;
    }

    public int getBeginIndex() {
        return beginIndex;
    }

    public int getEndIndex() {
        return endIndex;
    }

    public int getIndex() {
        return index;
    }

    public char current() {
        return index == endIndex ? DONE : source.text.charAt(index);
    }

    public char first() {
        return setIndex(beginIndex);
    }

    public char last() {
        return setIndex(Math.max(endIndex - 1, beginIndex));
    }

    public char next() {
        return setIndex(Math.min(index + 1, endIndex));
    }

    public char previous() {
        return index > beginIndex ? setIndex(index - 1) : DONE;
    }

    public char setIndex(int position) {
        if (position < beginIndex || position > endIndex) {
            throw new IllegalArgumentException("Invalid index");
        }
        index = position;
        return current();
    }

    private Map<Attribute, Object> at(int position) {
        return source.runs.floorEntry(position).getValue();
    }

    /** Where the values of the keys change, in the whole text. Null keys stand for any change. */
    private int edge(Set<? extends Attribute> keys, boolean isForward) {
        Map<Attribute, Object> here = at(index);
        int edge = source.runs.floorKey(index);
        while (true) {
            Integer next = isForward ? source.runs.higherKey(edge) : source.runs.lowerKey(edge);
            if (next == null) {
                return isForward ? source.text.length() : 0;
            }
            if (keys == null || keys.stream().anyMatch(key -> !Objects.equals(here.get(key), at(next).get(key)))) {
                return isForward ? next : edge;
            }
            edge = next;
        }
    }

    public int getRunStart() {
        return getRunStart((Set<Attribute>) null);
    }

    public int getRunStart(Attribute key) {
        return getRunStart(Collections.singleton(key));
    }

    public int getRunStart(Set<? extends Attribute> keys) {
        return index == endIndex ? index : Math.max(edge(keys, false), beginIndex);
    }

    public int getRunLimit() {
        return getRunLimit((Set<Attribute>) null);
    }

    public int getRunLimit(Attribute key) {
        return getRunLimit(Collections.singleton(key));
    }

    public int getRunLimit(Set<? extends Attribute> keys) {
        return index == endIndex ? index : Math.min(edge(keys, true), endIndex);
    }

    /** An annotation holds only for the whole of its range. */
    private boolean isCut(Attribute key) {
        Set<Attribute> keys = Collections.singleton(key);
        return at(index).get(key) instanceof Annotation
                && (edge(keys, false) < beginIndex || edge(keys, true) > endIndex);
    }

    public Object getAttribute(Attribute key) {
        return index == endIndex || isCut(key) ? null : at(index).get(key);
    }

    public Map<Attribute, Object> getAttributes() {
        Map<Attribute, Object> all = new LinkedHashMap<>(index == endIndex ? Collections.<Attribute, Object>emptyMap()
                : at(index));
        all.keySet().removeIf(this::isCut);
        return all;
    }

    public Set<Attribute> getAllAttributeKeys() {
        Set<Attribute> keys = new LinkedHashSet<>();
        source.runs.subMap(source.runs.floorKey(beginIndex),
                endIndex).values().forEach(run -> keys.addAll(run.keySet()));
        return keys;
    }

    @Override
    public Object clone() {
        RunIterator copy = new RunIterator(source, beginIndex, endIndex);
        copy.index = index;
        return copy;
    }

    @Override
    public boolean equals(Object other) {
        RunIterator that = other instanceof RunIterator ? (RunIterator) other : null;
        return that != null && source == that.source && index == that.index && beginIndex == that.beginIndex
                && endIndex == that.endIndex;
    }

    @Override
    public int hashCode() {
        return source.text.hashCode() ^ index ^ beginIndex ^ endIndex;
    }
}
