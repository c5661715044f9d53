package java.text;

/** Asks a format where it has put one part of its text. */
public class FieldPosition {
    private final Format.Field attribute;
    private final int field;
    private int beginIndex;
    private int endIndex;

    public FieldPosition(int field) {
        this(null, field);
    }

    public FieldPosition(Format.Field attribute) {
        this(attribute, -1);
    }

    public FieldPosition(Format.Field attribute, int field) {
        this.attribute = attribute;
        this.field = field;
    }

    public Format.Field getFieldAttribute() {
        return attribute;
    }

    public int getField() {
        return field;
    }

    public int getBeginIndex() {
        return beginIndex;
    }

    public void setBeginIndex(int index) {
        beginIndex = index;
    }

    public int getEndIndex() {
        return endIndex;
    }

    public void setEndIndex(int index) {
        endIndex = index;
    }

    /** Takes note of where a field is, if that is the one asked for. */
    void found(int which, int begin, int end) {
        if (which == field && attribute == null) {
            beginIndex = begin;
            endIndex = end;
        }
    }

    void clear() {
        beginIndex = endIndex = 0;
    }

    /** Only then need a format touch the constants of attributes. */
    boolean wantsAttributes() {
        return attribute != null;
    }

    /** The same for an attribute, of which the first range counts. */
    void found(AttributedCharacterIterator.Attribute key, Object value, int begin, int end) {
        if (key == attribute && beginIndex == endIndex) {
            beginIndex = begin;
            endIndex = end;
        }
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof FieldPosition)) {
            return false;
        }
        FieldPosition that = (FieldPosition) other;
        return attribute == that.attribute && field == that.field && beginIndex == that.beginIndex
                && endIndex == that.endIndex;
    }

    @Override
    public int hashCode() {
        return field << 24 | beginIndex << 16 | endIndex;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[field=" + field + ",attribute=" + attribute + ",beginIndex=" + beginIndex
                + ",endIndex=" + endIndex + ']';
    }
}
