package java.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The levels that Unicode's bidirectional algorithm gives to a paragraph. */
public final class Bidi {
    public static final int DIRECTION_LEFT_TO_RIGHT = 0;
    public static final int DIRECTION_RIGHT_TO_LEFT = 1;
    public static final int DIRECTION_DEFAULT_LEFT_TO_RIGHT = -2;
    public static final int DIRECTION_DEFAULT_RIGHT_TO_LEFT = -1;

    private final byte[] kinds;
    private final byte[] levels;
    private final int baseLevel;
    /** Where each run starts, and then the length. */
    private final int[] starts;

    public Bidi(String paragraph, int flags) {
        this(given(paragraph, "paragraph").toCharArray(), 0, null, 0, paragraph.length(), flags);
    }

    /** The attributes that would set directions belong to AWT, so only the text counts. */
    public Bidi(AttributedCharacterIterator paragraph) {
        this(AttributedString.textOf(given(paragraph, "paragraph"), paragraph.getBeginIndex(), paragraph.getEndIndex()),
                DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    }

    public Bidi(char[] text, int textStart, byte[] embeddings, int embeddingStart, int length, int flags) {
        this(new BidiLevels(slice(text, textStart, embeddings, embeddingStart, length), flags));
    }

    private Bidi(BidiLevels found) {
        this(found.kinds, found.levels, found.base);
    }

    private Bidi(byte[] kinds, byte[] levels, int baseLevel) {
        this.kinds = kinds;
        this.levels = levels;
        this.baseLevel = baseLevel;
        BidiLevels.resetSpaces(kinds, levels, baseLevel);
        starts = IntStream.rangeClosed(0, levels.length).filter(at -> at == 0 || at == levels.length
                || levels[at] != levels[at - 1]).toArray();
    }

    private static <T> T given(T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException(name + " is null");
        }
        return value;
    }

    private static void checkRange(int start, int count, int length) {
        if (start < 0 || count < 0 || count > length - start) {
            throw new IllegalArgumentException("bad range: " + start + " length: " + count + " for length: " + length);
        }
    }

    private static String slice(char[] text, int start, byte[] embeddings, int embeddingStart, int length) {
        checkRange(start, length, given(text, "text").length);
        checkRange(embeddings == null ? 0 : embeddingStart, length, embeddings == null ? length : embeddings.length);
        if (embeddings != null && IntStream.range(0, length).anyMatch(i -> embeddings[embeddingStart + i] != 0)) {
            throw new UnsupportedOperationException("kvm lacks levels of embedding that are given apart from the text");
        }
        return new String(text, start, length);
    }

    public Bidi createLineBidi(int start, int limit) {
        checkRange(start, limit - start, levels.length);
        return new Bidi(Arrays.copyOfRange(kinds, start, limit), Arrays.copyOfRange(levels, start, limit), baseLevel);
    }

    private boolean isAll(int direction) {
        return levels.length == 0 ? baseLevel == direction
                : IntStream.range(0, starts.length - 1).allMatch(run -> levels[starts[run]] % 2 == direction);
    }

    public boolean isLeftToRight() {
        return isAll(DIRECTION_LEFT_TO_RIGHT);
    }

    public boolean isRightToLeft() {
        return isAll(DIRECTION_RIGHT_TO_LEFT);
    }

    public boolean isMixed() {
        return !isLeftToRight() && !isRightToLeft();
    }

    public int getLength() {
        return levels.length;
    }

    public boolean baseIsLeftToRight() {
        return baseLevel == 0;
    }

    public int getBaseLevel() {
        return baseLevel;
    }

    public int getLevelAt(int offset) {
        return offset < 0 || offset >= levels.length ? baseLevel : levels[offset];
    }

    public int getRunCount() {
        return starts.length - 1;
    }

    private int checked(int run) {
        checkRange(run, 1, Math.max(getRunCount(), 1));
        return run;
    }

    public int getRunLevel(int run) {
        return getLevelAt(getRunStart(run));
    }

    public int getRunStart(int run) {
        return starts[checked(run)];
    }

    public int getRunLimit(int run) {
        return starts[Math.min(checked(run) + 1, starts.length - 1)];
    }

    public static boolean requiresBidi(char[] text, int start, int limit) {
        checkRange(start, limit - start, text.length);
        return new String(text, start, limit - start).codePoints().anyMatch(BidiLevels::turnsText);
    }

    public static void reorderVisually(byte[] levels, int levelStart, Object[] objects, int objectStart, int count) {
        checkRange(levelStart, count, levels.length);
        checkRange(objectStart, count, objects.length);
        List<Object> order = Arrays.asList(objects).subList(objectStart, objectStart + count);
        for (int level = IntStream.range(0,
                count).map(i -> levels[levelStart + i]).max().orElse(0); level > 0; level--) {
            for (int start = 0, end = 0; start < count; start = ++end) {
                while (end < count && levels[levelStart + end] >= level) {
                    end++;
                }
                Collections.reverse(order.subList(start, end));
            }
        }
    }

    @Override
    public String toString() {
        return getClass().getName() + "[base level: " + baseLevel + ", levels: " + Arrays.toString(levels) + ']';
    }
}
