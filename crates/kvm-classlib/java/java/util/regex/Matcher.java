package java.util.regex;

import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Searches one text with a pattern. It must be reset once the text has changed. */
public final class Matcher implements MatchResult {
    private final Engine engine = new Engine();
    private Pattern pattern;
    private CharSequence input;
    /** The input itself if it is a string or a builder, and otherwise a copy. */
    private CharSequence text;
    private boolean matched;
    /** Whether the next search must step over the end of the last match, which was empty. */
    private boolean wasEmpty;
    /** The bounds of the last match, which outlast its groups. */
    private int lastStart;
    private int lastEnd;
    private int appended;
    private int changes;

    Matcher(Pattern pattern, CharSequence input) {
        usePattern(pattern);
        reset(input);
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher usePattern(Pattern pattern) {
        if (pattern == null) {
            throw new IllegalArgumentException("Pattern cannot be null");
        }
        this.pattern = pattern;
        engine.load(pattern.program);
        changes++;
        return this;
    }

    public Matcher reset(CharSequence input) {
        this.input = input;
        return reset();
    }

    public Matcher reset() {
        if (input instanceof StringBuilder || input instanceof StringBuffer) {
            text = input;
            engine.text = Engine.charsOf((Appendable) input);
            engine.length = Math.min(input.length(), engine.text.length);
        } else if (text != input || text == null) {
            String whole = input.toString();
            text = whole;
            engine.text = Engine.charsOf(whole);
            engine.length = whole.length();
        }
        engine.regionStart = engine.clusterStart = 0;
        engine.regionEnd = engine.length;
        engine.previousEnd = -1;
        matched = wasEmpty = false;
        lastEnd = appended = 0;
        changes++;
        return this;
    }

    public Matcher region(int start, int end) {
        int length = input.length();
        if (start < 0 || start > length) {
            throw new IndexOutOfBoundsException("start");
        }
        if (end < 0 || end > length) {
            throw new IndexOutOfBoundsException("end");
        }
        if (start > end) {
            throw new IndexOutOfBoundsException("start > end");
        }
        reset();
        engine.regionStart = start;
        engine.regionEnd = end;
        return this;
    }

    public int regionStart() {
        return engine.regionStart;
    }

    public int regionEnd() {
        return engine.regionEnd;
    }

    public boolean hasTransparentBounds() {
        return engine.transparent;
    }

    public Matcher useTransparentBounds(boolean transparent) {
        engine.transparent = transparent;
        return this;
    }

    public boolean hasAnchoringBounds() {
        return engine.anchoring;
    }

    public Matcher useAnchoringBounds(boolean anchoring) {
        engine.anchoring = anchoring;
        return this;
    }

    public boolean matches() {
        return record(engine.matchAtStart(true));
    }

    public boolean lookingAt() {
        return record(engine.matchAtStart(false));
    }

    public boolean find() {
        int start = Math.max(wasEmpty ? lastEnd + 1 : lastEnd, engine.regionStart);
        if (start > engine.regionEnd) {
            // As on HotSpot, the match stands, without its groups.
            engine.clearGroups();
            return false;
        }
        return record(engine.search(start));
    }

    public boolean find(int start) {
        if (start < 0 || start > input.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        reset();
        return record(engine.search(start));
    }

    private boolean record(boolean found) {
        matched = found;
        wasEmpty = found && engine.registers[0] == engine.registers[1];
        if (found) {
            lastStart = engine.registers[0];
            lastEnd = engine.registers[1];
        }
        engine.previousEnd = lastEnd;
        changes++;
        return found;
    }

    public boolean hitEnd() {
        return engine.hitEnd;
    }

    public boolean requireEnd() {
        return engine.requireEnd;
    }

    public boolean hasMatch() {
        return matched;
    }

    private void requireMatch() {
        Match.indexOf(0, matched, 0);
    }

    @Override
    public int start() {
        requireMatch();
        return lastStart;
    }

    @Override
    public int start(int group) {
        return engine.registers[Match.indexOf(group, matched, pattern.groupCount)];
    }

    public int start(String name) {
        return start(numberOf(name));
    }

    @Override
    public int end() {
        requireMatch();
        return lastEnd;
    }

    @Override
    public int end(int group) {
        return engine.registers[Match.indexOf(group, matched, pattern.groupCount) + 1];
    }

    public int end(String name) {
        return end(numberOf(name));
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int group) {
        int index = Match.indexOf(group, matched, pattern.groupCount);
        int[] bounds = engine.registers;
        return bounds[index] < 0 ? null : text.subSequence(bounds[index], bounds[index + 1]).toString();
    }

    public String group(String name) {
        return group(numberOf(name));
    }

    private int numberOf(String name) {
        Objects.requireNonNull(name, "Group name");
        requireMatch();
        return Match.numberOf(name, this);
    }

    @Override
    public Map<String, Integer> namedGroups() {
        return pattern.namedGroups();
    }

    @Override
    public int groupCount() {
        return pattern.groupCount;
    }

    public MatchResult toMatchResult() {
        return new Match(text, matched ? Arrays.copyOf(engine.registers, 2 * pattern.groupCount + 2) : null, pattern);
    }

    public Stream<MatchResult> results() {
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<MatchResult>(Long.MAX_VALUE, traits) {
            @Override
            public boolean tryAdvance(Consumer<? super MatchResult> action) {
                if (!find()) {
                    return false;
                }
                int before = changes;
                action.accept(toMatchResult());
                checkUnchanged(before);
                return true;
            }
        }, false);
    }

    void checkUnchanged(int changesBefore) {
        if (changes != changesBefore) {
            throw new ConcurrentModificationException();
        }
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        out.append(piece);
        return this;
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        int start = start();
        String expanded = Replacement.expand(replacement, this);
        out.append(text, appended, start).append(expanded);
        appended = lastEnd;
        changes++;
        return this;
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(text, appended, text.length());
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(text, appended, text.length());
    }

    public String replaceAll(String replacement) {
        return replace(replacement, null, true);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), true);
    }

    public String replaceFirst(String replacement) {
        return replace(Objects.requireNonNull(replacement, "replacement"), null, false);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), false);
    }

    private String replace(String replacement, Function<MatchResult, String> replacer, boolean all) {
        if (!reset().find()) {
            return text.toString();
        }
        StringBuilder out = new StringBuilder(text.length());
        do {
            if (replacer != null) {
                int before = changes;
                replacement = replacer.apply(this);
                checkUnchanged(before);
            }
            appendReplacement(out, replacement);
        } while (all && find());
        return appendTail(out).toString();
    }

    @Override
    public String toString() {
        String last = matched && group() != null ? group() : "";
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart() + "," + regionEnd()
                + " lastmatch=" + last + "]";
    }
}
