package java.util.regex;

import java.util.Map;
import java.util.Objects;

/** A match that later searches leave alone. */
final class Match implements MatchResult {
    /** At least what the groups cover, from {@link #offset} on. */
    private final String text;
    private final int offset;
    /** The start and end of each group, or null if there was no match. */
    private final int[] bounds;
    private final Pattern pattern;

    Match(CharSequence whole, int[] bounds, Pattern pattern) {
        int first = 0;
        if (whole instanceof String || bounds == null) {
            text = bounds == null ? null : (String) whole;
        } else {
            int last = first = Math.max(bounds[0], 0);
            for (int bound : bounds) {
                first = bound < 0 ? first : Math.min(first, bound);
                last = Math.max(last, bound);
            }
            text = whole.subSequence(first, last).toString();
        }
        offset = first;
        this.bounds = bounds;
        this.pattern = pattern;
    }

    /** The index of a group's start among the bounds. */
    static int indexOf(int group, boolean matched, int groupCount) {
        if (!matched) {
            throw new IllegalStateException("No match found");
        }
        if (group < 0 || group > groupCount) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        return 2 * group;
    }

    static int numberOf(String name, MatchResult match) {
        Integer number = match.namedGroups().get(Objects.requireNonNull(name, "Group name"));
        if (number == null) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return number;
    }

    @Override
    public int start() {
        return start(0);
    }

    @Override
    public int start(int group) {
        return bounds[indexOf(group, bounds != null, pattern.groupCount)];
    }

    @Override
    public int end() {
        return end(0);
    }

    @Override
    public int end(int group) {
        return bounds[indexOf(group, bounds != null, pattern.groupCount) + 1];
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int group) {
        int start = start(group);
        return start < 0 ? null : text.substring(start - offset, end(group) - offset);
    }

    @Override
    public int groupCount() {
        return pattern.groupCount;
    }

    @Override
    public Map<String, Integer> namedGroups() {
        return pattern.namedGroups();
    }

    @Override
    public boolean hasMatch() {
        return bounds != null;
    }
}
