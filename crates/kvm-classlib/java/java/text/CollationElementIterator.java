package java.text;

import java.util.ArrayList;
import java.util.List;

/** Moves through the elements that a collator gives a text. */
public final class CollationElementIterator {
    public static final int NULLORDER = -1;

    private final RuleBasedCollator collator;
    private int[] elements;
    /** For each element, where its characters end in the text as it was given. */
    private final List<Integer> ends = new ArrayList<>();
    private int next;

    CollationElementIterator(RuleBasedCollator collator, String text) {
        this.collator = collator;
        setText(text);
    }

    public void setText(String text) {
        String parts = collator.decomposed(text);
        ends.clear();
        elements = collator.table.of(parts, ends);
        for (int i = 0, given = 0, made = 0; parts != text && i < elements.length; ends.set(i++, given)) {
            for (int start; made < ends.get(i)
                    && given < text.length(); made += collator.decomposed(text.substring(start, given)).length()) {
                start = given;
                given = text.offsetByCodePoints(given, 1);
            }
        }
        next = 0;
    }

    public void setText(CharacterIterator text) {
        setText(AttributedString.textOf(text, text.getBeginIndex(), text.getEndIndex()));
    }

    public void reset() {
        next = 0;
    }

    private int masked(int element) {
        int strength = collator.getStrength();
        return element & (strength == Collator.PRIMARY ? 0xFFFF0000 : strength == Collator.SECONDARY ? 0xFFFFFF00 : -1);
    }

    public int next() {
        return next < elements.length ? masked(elements[next++]) : NULLORDER;
    }

    public int previous() {
        return next > 0 ? masked(elements[--next]) : NULLORDER;
    }

    public int getOffset() {
        return next == 0 ? 0 : ends.get(next - 1);
    }

    public void setOffset(int offset) {
        next = 0;
        while (next < elements.length && ends.get(next) <= offset) {
            next++;
        }
    }

    public int getMaxExpansion(int order) {
        return collator.table.elements.values().stream().filter(each -> each[each.length - 1] == order).mapToInt(each ->
                each.length).max().orElse(1);
    }

    public static final int primaryOrder(int order) {
        return order >>> 16;
    }

    public static final short secondaryOrder(int order) {
        return (short) (order >>> 8 & 0xFF);
    }

    public static final short tertiaryOrder(int order) {
        return (short) (order & 0xFF);
    }
}
