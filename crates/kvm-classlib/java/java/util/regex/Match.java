package java.util.regex;

import java.util.Map;
import java.util.Objects;

/** A match that later searches leave alone. */
final class Match implements MatchResult {
    private final String text;
    /** The start and end of each group, or null if there was no match. */
    private final int[] bounds;
    private final Pattern pattern;

    Match(String text, int[] bounds, Pattern pattern) {
        this.text = text;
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
        return start < 0 ? null : text.substring(start, end(group));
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
