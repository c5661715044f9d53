package java.text;

import java.util.BitSet;

/** Moves between {@link Boundaries}. Its position is that of its text. */
final class RuledBreakIterator extends BreakIterator {
    private final Boundaries rules;
    private CharacterIterator text = new StringCharacterIterator("");
    /** Counted from the start of the text. Null until they are needed, and never changed afterwards. */
    private BitSet boundaries;

    RuledBreakIterator(Boundaries rules) {
        this.rules = rules;
    }

    private BitSet boundaries() {
        if (boundaries == null) {
            int position = text.getIndex();
            StringBuilder characters = new StringBuilder();
            for (int at = text.getBeginIndex(); at < text.getEndIndex(); at++) {
                characters.append(text.setIndex(at));
            }
            text.setIndex(position);
            boundaries = rules.boundariesOf(characters.toString());
        }
        return boundaries;
    }

    private int moveTo(int offset) {
        text.setIndex(offset);
        return offset;
    }

    private void check(int offset) {
        if (offset < text.getBeginIndex() || offset > text.getEndIndex()) {
            throw new IllegalArgumentException("offset out of bounds");
        }
    }

    public int first() {
        return moveTo(text.getBeginIndex());
    }

    public int last() {
        return moveTo(text.getEndIndex());
    }

    public int current() {
        return text.getIndex();
    }

    public int next() {
        return following(current());
    }

    public int previous() {
        return preceding(current());
    }

    public int next(int count) {
        int boundary = current();
        for (; count != 0 && boundary != DONE; count -= Integer.signum(count)) {
            boundary = count > 0 ? next() : previous();
        }
        return boundary;
    }

    public int following(int offset) {
        check(offset);
        int begin = text.getBeginIndex();
        return moveTo(offset) == text.getEndIndex() ? DONE : moveTo(begin + boundaries().nextSetBit(offset - begin + 1));
    }

    @Override
    public int preceding(int offset) {
        check(offset);
        int begin = text.getBeginIndex();
        return moveTo(offset) == begin ? DONE : moveTo(begin + boundaries().previousSetBit(offset - begin - 1));
    }

    @Override
    public boolean isBoundary(int offset) {
        check(offset);
        return offset == text.getBeginIndex() || following(offset - 1) == offset;
    }

    public CharacterIterator getText() {
        return text;
    }

    public void setText(CharacterIterator text) {
        text.first();
        this.text = text;
        boundaries = null;
    }

    @Override
    public Object clone() {
        RuledBreakIterator copy = (RuledBreakIterator) super.clone();
        copy.text = (CharacterIterator) text.clone();
        return copy;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RuledBreakIterator && rules == ((RuledBreakIterator) other).rules
                && text.equals(((RuledBreakIterator) other).text);
    }

    @Override
    public int hashCode() {
        return rules.toString().hashCode();
    }
}
