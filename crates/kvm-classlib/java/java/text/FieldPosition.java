package java.text;

/** Asks a format where it has put one part of its text. */
public class FieldPosition {
    private final int field;
    private int beginIndex;
    private int endIndex;

    public FieldPosition(int field) {
        this.field = field;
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
        if (which == field) {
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
        return field == that.field && beginIndex == that.beginIndex && endIndex == that.endIndex;
    }

    @Override
    public int hashCode() {
        return field << 24 | beginIndex << 16 | endIndex;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[field=" + field + ",attribute=null,beginIndex=" + beginIndex + ",endIndex="
                + endIndex + ']';
    }
}
