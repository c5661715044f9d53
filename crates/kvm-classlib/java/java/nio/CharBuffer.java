package java.nio;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.IntStream;

/** A buffer over an array of chars, a text, or the bytes of a {@link ByteBuffer}. */
public class CharBuffer extends Buffer implements Comparable<CharBuffer>, Appendable, CharSequence, Readable {
    private final char[] elements = (char[]) storage;
    private CharSequence text;

    private CharBuffer(char[] array) {
        super(array, array.length, false, false);
    }

    CharBuffer(ByteBuffer bytes) {
        super(bytes, Character.BYTES);
    }

    private CharBuffer(CharBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
        text = whole.text;
    }

    private CharBuffer(CharSequence text) {
        super(null, text.length(), true, false);
        this.text = text;
    }

    @Override
    final Buffer part(int index, int length, boolean isReadOnly) {
        return new CharBuffer(this, index, length, isReadOnly);
    }

    private char load(int index) {
        return elements != null ? elements[offset + index] : text != null ? text.charAt(offset + index)
                : (char) viewed.shortAt((offset + index) * Character.BYTES);
    }

    private CharBuffer store(int index, char value) {
        if (elements != null) {
            elements[offset + index] = value;
        } else {
            viewed.setShort((offset + index) * Character.BYTES, value);
        }
        return this;
    }

    public static CharBuffer allocate(int capacity) {
        return wrap(new char[checkCapacity(capacity)]);
    }

    public static CharBuffer wrap(char[] array) {
        return new CharBuffer(array);
    }

    public static CharBuffer wrap(char[] array, int start, int length) {
        return (CharBuffer) wrap(array).select(start, length);
    }

    @Override
    final int width() {
        return Character.BYTES;
    }

    @Override
    final Object newArray(int length) {
        return new char[length];
    }

    @Override
    final int compareAt(int index, Buffer other, int otherIndex) {
        return Character.compare(load(index), ((CharBuffer) other).load(otherIndex));
    }

    @Override
    final int hashAt(int index) {
        return load(index);
    }

    @Override
    public CharBuffer slice() {
        return (CharBuffer) part(position, remaining(), readOnly);
    }

    @Override
    public CharBuffer slice(int index, int length) {
        return (CharBuffer) checkedPart(index, length);
    }

    @Override
    public CharBuffer duplicate() {
        return (CharBuffer) twin(readOnly);
    }

    public CharBuffer asReadOnlyBuffer() {
        return (CharBuffer) twin(true);
    }

    public CharBuffer compact() {
        return (CharBuffer) moveRemainingToStart();
    }

    @Override
    public final char[] array() {
        return (char[]) exposedArray();
    }

    public char get() {
        return load(take(1));
    }

    public char get(int index) {
        return load(readable(index, 1));
    }

    public CharBuffer get(char[] target) {
        return get(target, 0, target.length);
    }

    public CharBuffer get(char[] target, int start, int length) {
        return (CharBuffer) getSpan(target, target.length, start, length);
    }

    public CharBuffer get(int index, char[] target) {
        return get(index, target, 0, target.length);
    }

    public CharBuffer get(int index, char[] target, int start, int length) {
        return (CharBuffer) getSpanAt(index, target, target.length, start, length);
    }

    public CharBuffer put(char value) {
        return store(reserve(1), value);
    }

    public CharBuffer put(int index, char value) {
        return store(writable(index, 1), value);
    }

    public final CharBuffer put(char[] source) {
        return put(source, 0, source.length);
    }

    public CharBuffer put(char[] source, int start, int length) {
        return (CharBuffer) putSpan(source, source.length, start, length);
    }

    public CharBuffer put(int index, char[] source) {
        return put(index, source, 0, source.length);
    }

    public CharBuffer put(int index, char[] source, int start, int length) {
        return (CharBuffer) putSpanAt(index, source, source.length, start, length);
    }

    public CharBuffer put(CharBuffer source) {
        return (CharBuffer) putRemaining(source);
    }

    public CharBuffer put(int index, CharBuffer source, int start, int length) {
        return (CharBuffer) putPartAt(index, source, start, length);
    }

    @Override
    public final CharBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public final CharBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public final CharBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public final CharBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public final CharBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public final CharBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public final CharBuffer rewind() {
        super.rewind();
        return this;
    }

    public int mismatch(CharBuffer other) {
        return firstDifference(other);
    }

    @Override
    public int compareTo(CharBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CharBuffer && hasSameRemaining((CharBuffer) other);
    }

    @Override
    public int hashCode() {
        return hashRemaining();
    }

    public ByteOrder order() {
        return elementOrder();
    }

    public static CharBuffer wrap(CharSequence text) {
        return new CharBuffer(text);
    }

    public static CharBuffer wrap(CharSequence text, int start, int end) {
        return (CharBuffer) wrap(text).select(start, end - start);
    }

    @Override
    final void copyOut(int index, Object target, int start, int count) {
        if (text == null) {
            super.copyOut(index, target, start, count);
        } else if (text instanceof String) {
            ((String) text).getChars(offset + index, offset + index + count, (char[]) target, start);
        } else {
            char[] chars = (char[]) target;
            for (int i = 0; i < count; i++) {
                chars[start + i] = text.charAt(offset + index + i);
            }
        }
    }

    public final CharBuffer put(String source) {
        return put(source, 0, source.length());
    }

    public CharBuffer put(String source, int start, int end) {
        checkWritable();
        Objects.checkFromIndexSize(start, end - start, source.length());
        int index = reserve(end - start);
        if (elements != null) {
            source.getChars(start, end, elements, offset + index);
        } else {
            copyIn(index, source.substring(start, end).toCharArray(), 0, end - start);
        }
        return this;
    }

    @Override
    public CharBuffer append(CharSequence source) {
        return put(String.valueOf(source));
    }

    @Override
    public CharBuffer append(CharSequence source, int start, int end) {
        return put((source == null ? "null" : source).subSequence(start, end).toString());
    }

    @Override
    public CharBuffer append(char value) {
        return put(value);
    }

    @Override
    public int read(CharBuffer target) throws IOException {
        if (!hasRemaining()) {
            return -1;
        }
        int count = Math.min(remaining(), target.remaining());
        if (count > 0) {
            target.put(target == this ? this : slice(position, count));
            position += count;
        }
        return count;
    }

    @Override
    public final int length() {
        return remaining();
    }

    @Override
    public final boolean isEmpty() {
        return !hasRemaining();
    }

    @Override
    public final char charAt(int index) {
        if (index < 0 || index >= limit - position) {
            throw new IndexOutOfBoundsException();
        }
        return load(position + index);
    }

    public void getChars(int start, int end, char[] target, int targetStart) {
        Objects.checkFromToIndex(start, end, remaining());
        get(position + start, target, targetStart, end - start);
    }

    @Override
    public CharBuffer subSequence(int start, int end) {
        Objects.checkFromToIndex(start, end, remaining());
        return (CharBuffer) part(0, capacity(), readOnly).select(position + start, end - start);
    }

    @Override
    public IntStream chars() {
        return CharSequence.super.chars();
    }

    @Override
    public String toString() {
        if (elements != null) {
            return new String(elements, offset + position, remaining());
        }
        char[] chars = new char[remaining()];
        copyOut(position, chars, 0, chars.length);
        return new String(chars);
    }
}
