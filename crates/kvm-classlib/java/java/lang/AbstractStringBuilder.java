package java.lang;

import java.kvm.Ranges;
import java.util.Objects;

/**
 * What StringBuilder and StringBuffer share. The commonest appends are written out in both of them, since one more
 * call would add a third to their cost.
 */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    static final int SPARE_CAPACITY = 16;

    char[] value;
    int count;

    AbstractStringBuilder(int capacity) {
        value = new char[capacity];
    }

    public int capacity() {
        return value.length;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > value.length) {
            grow(capacity);
        }
    }

    public void trimToSize() {
        if (count < value.length) {
            resize(count);
        }
    }

    public void setLength(int length) {
        if (length < 0) {
            throw new StringIndexOutOfBoundsException(length);
        }
        char[] chars = length > value.length ? grow(length) : value;
        for (int i = count; i < length; i++) {
            chars[i] = 0;
        }
        count = length;
    }

    public void setCharAt(int index, char c) {
        if (index < 0 || index >= count) {
            throw Ranges.badStringIndex(index, count);
        }
        value[index] = c;
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int start, int end) {
        return Character.codePointCount(this, start, end);
    }

    public int offsetByCodePoints(int index, int codePointOffset) {
        return Character.offsetByCodePoints(this, index, codePointOffset);
    }

    public void getChars(int start, int end, char[] target, int targetStart) {
        Ranges.checkStringRange(start, end, count);
        Objects.checkFromToIndex(targetStart, targetStart + end - start, target.length);
        System.arraycopy(value, start, target, targetStart, end - start);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        Ranges.checkStringRange(start, end, count);
        return Chars.slice(value, start, end);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public int indexOf(String part, int from) {
        return Chars.indexOf(value, part.value, from, count);
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, Integer.MAX_VALUE);
    }

    public int lastIndexOf(String part, int from) {
        return Chars.lastIndexOf(value, part.value, from, count);
    }

    /** Makes room for {@code needed} characters. A negative number is a sum that overflowed. */
    final char[] grow(int needed) {
        if (needed < 0) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        int doubled = value.length * 2 + 2;
        return resize(doubled > needed ? doubled : needed);
    }

    private char[] resize(int capacity) {
        char[] chars = new char[capacity];
        System.arraycopy(value, 0, chars, 0, count);
        return value = chars;
    }

    /** Turns the checked range {@code [start, end)} into a gap of {@code length} characters. */
    private char[] openGap(int start, int end, int length) {
        int newCount = count - (end - start) + length;
        char[] chars = newCount < 0 || newCount > value.length ? grow(newCount) : value;
        if (end < count) {
            System.arraycopy(chars, end, chars, start + length, count - end);
        }
        count = newCount;
        return chars;
    }

    final void appendChars(char[] source, int offset, int length) {
        Objects.checkFromToIndex(offset, offset + length, source.length);
        int start = count;
        System.arraycopy(source, offset, openGap(start, start, length), start, length);
    }

    final void insertChars(int index, char[] source, int offset, int length) {
        Ranges.checkStringRange(index, count, count);
        Ranges.checkStringRange(offset, offset + length, source.length);
        System.arraycopy(source, offset, openGap(index, index, length), index, length);
    }

    final void insertSequence(int index, CharSequence text, int start, int end) {
        CharSequence source = text == null ? "null" : text;
        Ranges.checkStringRange(index, count, count);
        Objects.checkFromToIndex(start, end, source.length());
        int length = end - start;
        if (source instanceof String) {
            System.arraycopy(((String) source).value, start, openGap(index, index, length), index, length);
            return;
        }
        // The source may be this builder or may throw, so it is read before anything moves.
        char[] copy = new char[length];
        if (source instanceof AbstractStringBuilder) {
            ((AbstractStringBuilder) source).getChars(start, end, copy, 0);
        } else {
            for (int i = 0; i < length; i++) {
                copy[i] = source.charAt(start + i);
            }
        }
        insertChars(index, copy, 0, length);
    }

    final void insertSequence(int index, CharSequence text) {
        CharSequence source = text == null ? "null" : text;
        // Another thread may shorten a StringBuffer between two calls, so its contents are taken in one.
        if (source instanceof AbstractStringBuilder) {
            source = source.toString();
        }
        insertSequence(index, source, 0, source.length());
    }

    /** An end past the last character means the end. */
    final void replaceRange(int start, int end, String text) {
        int clampedEnd = end > count ? count : end;
        Ranges.checkStringRange(start, clampedEnd, count);
        char[] source = text.value;
        System.arraycopy(source, 0, openGap(start, clampedEnd, source.length), start, source.length);
    }

    final void removeCharAt(int index) {
        Ranges.checkStringIndex(index, count);
        openGap(index, index + 1, 0);
    }

    /** Reverses the characters, but keeps each surrogate pair in order. */
    final void reverseCodePoints() {
        char[] chars = value;
        int seenBits = 0;
        for (int left = 0, right = count - 1; left < right; left++, right--) {
            char first = chars[left];
            char last = chars[right];
            chars[left] = last;
            chars[right] = first;
            seenBits |= first | last;
        }
        if (seenBits < Character.MIN_SURROGATE) {
            return;
        }
        for (int i = 1; i < count; i++) {
            char low = chars[i - 1];
            if (Character.isSurrogatePair(chars[i], low)) {
                chars[i - 1] = chars[i];
                chars[i++] = low;
            }
        }
    }
}
