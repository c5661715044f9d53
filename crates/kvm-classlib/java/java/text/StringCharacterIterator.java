package java.text;

/** Moves to and fro in a part of a string. */
public final class StringCharacterIterator implements CharacterIterator {
    private String text;
    private int begin;
    private int end;
    private int index;

    public StringCharacterIterator(String text) {
        this(text, 0);
    }

    public StringCharacterIterator(String text, int position) {
        this(text, 0, text.length(), position);
    }

    public StringCharacterIterator(String text, int begin, int end, int position) {
        if (end > text.length() || begin < 0 || begin > end) {
            throw new IllegalArgumentException("Invalid substring range");
        }
        if (position < begin || position > end) {
            throw new IllegalArgumentException("Invalid position");
        }
        this.text = text;
        this.begin = begin;
        this.end = end;
        index = position;
    }

    public void setText(String text) {
        end = text.length();
        this.text = text;
        begin = index = 0;
    }

    public char first() {
        return setIndex(begin);
    }

    public char last() {
        return setIndex(Math.max(begin, end - 1));
    }

    public char setIndex(int position) {
        if (position < begin || position > end) {
            throw new IllegalArgumentException("Invalid index");
        }
        index = position;
        return current();
    }

    public char current() {
        return index < end ? text.charAt(index) : DONE;
    }

    public char next() {
        return index < end ? setIndex(index + 1) : DONE;
    }

    public char previous() {
        return index > begin ? setIndex(index - 1) : DONE;
    }

    public int getBeginIndex() {
        return begin;
    }

    public int getEndIndex() {
        return end;
    }

    public int getIndex() {
        return index;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof StringCharacterIterator)) {
            return false;
        }
        StringCharacterIterator that = (StringCharacterIterator) other;
        return text.equals(that.text) && index == that.index && begin == that.begin && end == that.end;
    }

    @Override
    public int hashCode() {
        return text.hashCode() ^ index ^ begin ^ end;
    }

    @Override
    public Object clone() {
        return new StringCharacterIterator(text, begin, end, index);
    }
}
