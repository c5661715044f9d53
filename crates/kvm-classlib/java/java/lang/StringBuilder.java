package java.lang;

import java.io.Serializable;
import java.kvm.Ranges;

/** A string that can be changed, for use by one thread. */
public final class StringBuilder extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() {
        super(SPARE_CAPACITY);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text.value.length + SPARE_CAPACITY);
        append(text);
    }

    public StringBuilder(CharSequence text) {
        super(text.length() + SPARE_CAPACITY);
        append(text);
    }

    @Override
    public int length() {
        return count;
    }

    @Override
    public char charAt(int index) {
        if (index < 0 || index >= count) {
            throw Ranges.badStringIndex(index, count);
        }
        return value[index];
    }

    @Override
    public String toString() {
        return Chars.slice(value, 0, count);
    }

    @Override
    public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }

    public StringBuilder append(String text) {
        char[] source = (text == null ? "null" : text).value;
        char[] chars = value;
        int start = count;
        int length = source.length;
        if (length > chars.length - start) {
            chars = grow(start + length);
        }
        if (length > Chars.FEW) {
            System.arraycopy(source, 0, chars, start, length);
        } else {
            for (int i = 0; i < length; i++) {
                chars[start + i] = source[i];
            }
        }
        count = start + length;
        return this;
    }

    @Override
    public StringBuilder append(char c) {
        char[] chars = value;
        int end = count;
        if (end >= chars.length) {
            chars = grow(end + 1);
        }
        chars[end] = c;
        count = end + 1;
        return this;
    }

    public StringBuilder append(int number) {
        char[] chars = value;
        int end = Chars.putDecimal(chars, count, number);
        if (end > chars.length) {
            Chars.putDecimal(grow(end), count, number);
        }
        count = end;
        return this;
    }

    public StringBuilder append(long number) {
        char[] chars = value;
        int end = Chars.putDecimal(chars, count, number);
        if (end > chars.length) {
            Chars.putDecimal(grow(end), count, number);
        }
        count = end;
        return this;
    }

    public StringBuilder append(Object object) {
        return append(object == null ? null : object.toString());
    }

    public StringBuilder append(boolean truth) {
        return append(String.valueOf(truth));
    }

    public StringBuilder append(float number) {
        return append(Float.toString(number));
    }

    public StringBuilder append(double number) {
        return append(Double.toString(number));
    }

    public StringBuilder append(StringBuffer buffer) {
        return append((Object) buffer);
    }

    public StringBuilder append(char[] chars) {
        return append(chars, 0, chars.length);
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        appendChars(chars, offset, length);
        return this;
    }

    @Override
    public StringBuilder append(CharSequence text) {
        if (text instanceof String) {
            return append((String) text);
        }
        insertSequence(count, text);
        return this;
    }

    @Override
    public StringBuilder append(CharSequence text, int start, int end) {
        insertSequence(count, text, start, end);
        return this;
    }

    public StringBuilder appendCodePoint(int codePoint) {
        return (char) codePoint == codePoint ? append((char) codePoint) : append(Character.toChars(codePoint));
    }

    public StringBuilder repeat(int codePoint, int times) {
        return append(Character.toString(codePoint).repeat(times));
    }

    public StringBuilder repeat(CharSequence text, int times) {
        return append(String.valueOf(text).repeat(times));
    }

    public StringBuilder insert(int index, String text) {
        char[] source = (text == null ? "null" : text).value;
        return insert(index, source, 0, source.length);
    }

    public StringBuilder insert(int index, Object object) {
        return insert(index, String.valueOf(object));
    }

    public StringBuilder insert(int index, boolean truth) {
        return insert(index, String.valueOf(truth));
    }

    public StringBuilder insert(int index, char c) {
        return insert(index, String.valueOf(c));
    }

    public StringBuilder insert(int index, int number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuilder insert(int index, long number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuilder insert(int index, float number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuilder insert(int index, double number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuilder insert(int index, char[] chars) {
        return insert(index, chars, 0, chars.length);
    }

    public StringBuilder insert(int index, char[] chars, int offset, int length) {
        insertChars(index, chars, offset, length);
        return this;
    }

    public StringBuilder insert(int index, CharSequence text) {
        insertSequence(index, text);
        return this;
    }

    public StringBuilder insert(int index, CharSequence text, int start, int end) {
        insertSequence(index, text, start, end);
        return this;
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int index) {
        removeCharAt(index);
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        replaceRange(start, end, text);
        return this;
    }

    public StringBuilder reverse() {
        reverseCodePoints();
        return this;
    }
}
