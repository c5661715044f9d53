package java.lang;

import java.io.Serializable;
import java.kvm.Ranges;

/** A string that can be changed, under its own monitor. */
public final class StringBuffer extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() {
        super(SPARE_CAPACITY);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(text.value.length + SPARE_CAPACITY);
        append(text);
    }

    public StringBuffer(CharSequence text) {
        super(text.length() + SPARE_CAPACITY);
        append(text);
    }

    @Override
    public synchronized int length() {
        return count;
    }

    @Override
    public synchronized char charAt(int index) {
        if (index < 0 || index >= count) {
            throw Ranges.badStringIndex(index, count);
        }
        return value[index];
    }

    @Override
    public synchronized String toString() {
        return Chars.slice(value, 0, count);
    }

    @Override
    public synchronized int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }

    public synchronized StringBuffer append(String text) {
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
    public synchronized StringBuffer append(char c) {
        char[] chars = value;
        int end = count;
        if (end >= chars.length) {
            chars = grow(end + 1);
        }
        chars[end] = c;
        count = end + 1;
        return this;
    }

    public synchronized StringBuffer append(int number) {
        char[] chars = value;
        int end = Chars.putDecimal(chars, count, number);
        if (end > chars.length) {
            Chars.putDecimal(grow(end), count, number);
        }
        count = end;
        return this;
    }

    public synchronized StringBuffer append(long number) {
        char[] chars = value;
        int end = Chars.putDecimal(chars, count, number);
        if (end > chars.length) {
            Chars.putDecimal(grow(end), count, number);
        }
        count = end;
        return this;
    }

    public StringBuffer append(Object object) {
        return append(object == null ? null : object.toString());
    }

    public StringBuffer append(boolean truth) {
        return append(String.valueOf(truth));
    }

    public StringBuffer append(float number) {
        return append(Float.toString(number));
    }

    public StringBuffer append(double number) {
        return append(Double.toString(number));
    }

    public StringBuffer append(StringBuffer buffer) {
        return append((Object) buffer);
    }

    public StringBuffer append(char[] chars) {
        return append(chars, 0, chars.length);
    }

    public synchronized StringBuffer append(char[] chars, int offset, int length) {
        appendChars(chars, offset, length);
        return this;
    }

    @Override
    public synchronized StringBuffer append(CharSequence text) {
        if (text instanceof String) {
            return append((String) text);
        }
        insertSequence(count, text);
        return this;
    }

    @Override
    public synchronized StringBuffer append(CharSequence text, int start, int end) {
        insertSequence(count, text, start, end);
        return this;
    }

    public StringBuffer appendCodePoint(int codePoint) {
        return (char) codePoint == codePoint ? append((char) codePoint) : append(Character.toChars(codePoint));
    }

    public StringBuffer repeat(int codePoint, int times) {
        return append(Character.toString(codePoint).repeat(times));
    }

    public StringBuffer repeat(CharSequence text, int times) {
        return append(String.valueOf(text).repeat(times));
    }

    public StringBuffer insert(int index, String text) {
        char[] source = (text == null ? "null" : text).value;
        return insert(index, source, 0, source.length);
    }

    public StringBuffer insert(int index, Object object) {
        return insert(index, String.valueOf(object));
    }

    public StringBuffer insert(int index, boolean truth) {
        return insert(index, String.valueOf(truth));
    }

    public StringBuffer insert(int index, char c) {
        return insert(index, String.valueOf(c));
    }

    public StringBuffer insert(int index, int number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuffer insert(int index, long number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuffer insert(int index, float number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuffer insert(int index, double number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuffer insert(int index, char[] chars) {
        return insert(index, chars, 0, chars.length);
    }

    public synchronized StringBuffer insert(int index, char[] chars, int offset, int length) {
        insertChars(index, chars, offset, length);
        return this;
    }

    public synchronized StringBuffer insert(int index, CharSequence text) {
        insertSequence(index, text);
        return this;
    }

    public synchronized StringBuffer insert(int index, CharSequence text, int start, int end) {
        insertSequence(index, text, start, end);
        return this;
    }

    public StringBuffer delete(int start, int end) {
        return replace(start, end, "");
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        removeCharAt(index);
        return this;
    }

    public synchronized StringBuffer replace(int start, int end, String text) {
        replaceRange(start, end, text);
        return this;
    }

    public synchronized StringBuffer reverse() {
        reverseCodePoints();
        return this;
    }

    @Override
    public synchronized int capacity() {
        return super.capacity();
    }

    @Override
    public synchronized void ensureCapacity(int capacity) {
        super.ensureCapacity(capacity);
    }

    @Override
    public synchronized void trimToSize() {
        super.trimToSize();
    }

    @Override
    public synchronized void setLength(int length) {
        super.setLength(length);
    }

    @Override
    public synchronized void setCharAt(int index, char c) {
        super.setCharAt(index, c);
    }

    @Override
    public synchronized int codePointAt(int index) {
        return super.codePointAt(index);
    }

    @Override
    public synchronized int codePointBefore(int index) {
        return super.codePointBefore(index);
    }

    @Override
    public synchronized int codePointCount(int start, int end) {
        return super.codePointCount(start, end);
    }

    @Override
    public synchronized int offsetByCodePoints(int index, int codePointOffset) {
        return super.offsetByCodePoints(index, codePointOffset);
    }

    @Override
    public synchronized void getChars(int start, int end, char[] target, int targetStart) {
        super.getChars(start, end, target, targetStart);
    }

    @Override
    public synchronized String substring(int start) {
        return super.substring(start);
    }

    @Override
    public synchronized String substring(int start, int end) {
        return super.substring(start, end);
    }

    @Override
    public synchronized int indexOf(String part, int from) {
        return super.indexOf(part, from);
    }

    @Override
    public synchronized int lastIndexOf(String part, int from) {
        return super.lastIndexOf(part, from);
    }
}
