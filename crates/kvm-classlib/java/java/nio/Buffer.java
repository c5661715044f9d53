package java.nio;

import java.util.Objects;

/**
 * A cursor over a fixed number of elements, in which mark &le; position &le; limit &le; capacity.
 *
 * <p>All that does not name the type of an element is here. Direct buffers are in the heap too, and hide their array.
 */
public abstract class Buffer {
    private static final int NO_MARK = -1;

    /** The array of elements, or null if they are elsewhere. */
    final Object storage;
    /** The bytes that hold the elements of a view, with their order, or null. */
    final ByteBuffer viewed;
    /** Where the first element is, counted in elements. */
    final int offset;
    final boolean readOnly;
    final boolean direct;
    private final int capacity;
    int mark = NO_MARK;
    int position;
    int limit;

    Buffer(Object storage, int capacity, boolean readOnly, boolean direct) {
        this(storage, null, 0, capacity, readOnly, direct);
    }

    /** A view of all of {@code bytes}, which nothing else may hold. */
    Buffer(ByteBuffer bytes, int width) {
        this(null, bytes, 0, bytes.capacity() / width, bytes.readOnly, bytes.direct);
    }

    /** A part of another buffer. */
    Buffer(Buffer whole, int index, int capacity, boolean readOnly) {
        this(whole.storage, whole.viewed, whole.offset + index, capacity, readOnly, whole.direct);
    }

    private Buffer(Object storage, ByteBuffer viewed, int offset, int capacity, boolean readOnly, boolean direct) {
        this.storage = storage;
        this.viewed = viewed;
        this.offset = offset;
        this.capacity = capacity;
        this.readOnly = readOnly;
        this.direct = direct;
        limit = capacity;
    }

    /** A buffer of the same kind that shares some elements. */
    abstract Buffer part(int index, int length, boolean isReadOnly);

    /** The bytes in an element. */
    abstract int width();

    abstract Object newArray(int length);

    abstract int compareAt(int index, Buffer other, int otherIndex);

    abstract int hashAt(int index);

    public abstract Object array();

    public abstract Buffer slice();

    public abstract Buffer slice(int index, int length);

    public abstract Buffer duplicate();

    public boolean isReadOnly() {
        return readOnly;
    }

    public boolean isDirect() {
        return direct;
    }

    public boolean hasArray() {
        return storage != null && !direct && !readOnly;
    }

    public int arrayOffset() {
        exposedArray();
        return offset;
    }

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public final int limit() {
        return limit;
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }

    public Buffer position(int newPosition) {
        if (newPosition > limit | newPosition < 0) {
            throw outside("newPosition", newPosition, "limit", limit);
        }
        return move(newPosition, limit);
    }

    public Buffer limit(int newLimit) {
        if (newLimit > capacity | newLimit < 0) {
            throw outside("newLimit", newLimit, "capacity", capacity);
        }
        return move(Math.min(position, newLimit), newLimit);
    }

    private static IllegalArgumentException outside(String name, int value, String boundName, int bound) {
        return new IllegalArgumentException(value < 0 ? name + " < 0: (" + value + " < 0)"
                : name + " > " + boundName + ": (" + value + " > " + bound + ")");
    }

    static int checkCapacity(int capacity) {
        if (capacity < 0) {
            throw outside("capacity", capacity, null, 0);
        }
        return capacity;
    }

    private Buffer move(int newPosition, int newLimit) {
        position = newPosition;
        limit = newLimit;
        if (mark > position) {
            mark = NO_MARK;
        }
        return this;
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark == NO_MARK) {
            throw new InvalidMarkException();
        }
        return move(mark, limit);
    }

    public Buffer clear() {
        limit = capacity;
        return rewind();
    }

    public Buffer flip() {
        limit = position;
        return rewind();
    }

    public Buffer rewind() {
        mark = NO_MARK;
        position = 0;
        return this;
    }

    /** Leaves only a span of a new buffer remaining. */
    final Buffer select(int start, int length) {
        if ((start | length) < 0 || length > capacity - start) {
            throw new IndexOutOfBoundsException();
        }
        return move(start, start + length);
    }

    final Buffer checkedPart(int index, int length) {
        return part(Objects.checkFromIndexSize(index, length, limit), length, readOnly);
    }

    final Buffer twin(boolean isReadOnly) {
        Buffer twin = part(0, capacity, isReadOnly);
        twin.mark = mark;
        return twin.move(position, limit);
    }

    final Object exposedArray() {
        if (storage == null || direct) {
            throw new UnsupportedOperationException();
        }
        checkWritable();
        return storage;
    }

    final void checkWritable() {
        if (readOnly) {
            throw new ReadOnlyBufferException();
        }
    }

    // The next four each return the index of so many elements, which they have checked.

    final int take(int count) {
        int index = position;
        if (count > limit - index) {
            throw new BufferUnderflowException();
        }
        position = index + count;
        return index;
    }

    final int reserve(int count) {
        int index = position;
        if (readOnly || count > limit - index) {
            throw readOnly ? new ReadOnlyBufferException() : new BufferOverflowException();
        }
        position = index + count;
        return index;
    }

    final int readable(int index, int count) {
        if (index < 0 || count > limit - index) {
            throw new IndexOutOfBoundsException();
        }
        return index;
    }

    final int writable(int index, int count) {
        if (readOnly || index < 0 || count > limit - index) {
            throw readOnly ? new ReadOnlyBufferException() : new IndexOutOfBoundsException();
        }
        return index;
    }

    /** Copies elements to an array of their type. The caller has checked both spans. */
    void copyOut(int index, Object target, int start, int count) {
        if (storage != null) {
            System.arraycopy(storage, offset + index, target, start, count);
        } else {
            viewed.transfer((offset + index) * width(), target, start, count, width(), false);
        }
    }

    /** The reverse of {@link #copyOut}. */
    void copyIn(int index, Object source, int start, int count) {
        if (storage != null) {
            System.arraycopy(source, start, storage, offset + index, count);
        } else {
            viewed.transfer((offset + index) * width(), source, start, count, width(), true);
        }
    }

    private void copyBetween(int index, Buffer source, int start, int count) {
        if (source.storage != null) {
            copyIn(index, source.storage, source.offset + start, count);
        } else if (storage != null) {
            source.copyOut(start, storage, offset + index, count);
        } else {
            // The two may overlap, in ways that cannot be seen from here.
            Object elements = newArray(count);
            source.copyOut(start, elements, 0, count);
            copyIn(index, elements, 0, count);
        }
    }

    final Buffer getSpan(Object target, int targetLength, int start, int count) {
        Objects.checkFromIndexSize(start, count, targetLength);
        copyOut(take(count), target, start, count);
        return this;
    }

    final Buffer getSpanAt(int index, Object target, int targetLength, int start, int count) {
        Objects.checkFromIndexSize(index, count, limit);
        copyOut(index, target, Objects.checkFromIndexSize(start, count, targetLength), count);
        return this;
    }

    final Buffer putSpan(Object source, int sourceLength, int start, int count) {
        checkWritable();
        Objects.checkFromIndexSize(start, count, sourceLength);
        copyIn(reserve(count), source, start, count);
        return this;
    }

    final Buffer putSpanAt(int index, Object source, int sourceLength, int start, int count) {
        checkWritable();
        Objects.checkFromIndexSize(index, count, limit);
        copyIn(index, source, Objects.checkFromIndexSize(start, count, sourceLength), count);
        return this;
    }

    final Buffer putRemaining(Buffer source) {
        checkWritable();
        if (source == this) {
            throw new IllegalArgumentException("The source buffer is this buffer");
        }
        int count = source.remaining();
        copyBetween(reserve(count), source, source.take(count), count);
        return this;
    }

    final Buffer putPartAt(int index, Buffer source, int start, int count) {
        checkWritable();
        Objects.checkFromIndexSize(index, count, limit);
        copyBetween(index, source, Objects.checkFromIndexSize(start, count, source.limit), count);
        return this;
    }

    final Buffer moveRemainingToStart() {
        checkWritable();
        int count = remaining();
        copyBetween(0, this, position, count);
        mark = NO_MARK;
        return move(count, capacity);
    }

    /** How many of the next {@code count} elements of both are equal before any differ. */
    int commonPrefix(Buffer other, int count) {
        int same = 0;
        while (same < count && compareAt(position + same, other, other.position + same) == 0) {
            same++;
        }
        return same;
    }

    final int firstDifference(Buffer other) {
        int same = commonPrefix(other, Math.min(remaining(), other.remaining()));
        return same == remaining() && same == other.remaining() ? -1 : same;
    }

    final boolean hasSameRemaining(Buffer other) {
        return remaining() == other.remaining() && commonPrefix(other, remaining()) == remaining();
    }

    final int compareRemaining(Buffer other) {
        int count = Math.min(remaining(), other.remaining());
        int same = commonPrefix(other, count);
        return same < count ? compareAt(position + same, other, other.position + same)
                : remaining() - other.remaining();
    }

    final int hashRemaining() {
        int hash = 1;
        for (int i = limit - 1; i >= position; i--) {
            hash = 31 * hash + hashAt(i);
        }
        return hash;
    }

    final ByteOrder elementOrder() {
        return viewed != null ? viewed.order() : ByteOrder.nativeOrder();
    }

    /** Names the class that such a buffer has on HotSpot, since programs print buffers. */
    final String describe(String kind) {
        String name = (direct ? "Direct" : viewed != null ? "ByteBufferAs" : "Heap") + kind + (readOnly ? "R" : "");
        if (viewed != null) {
            name += viewed.order() == ByteOrder.BIG_ENDIAN ? direct ? "S" : "B" : direct ? "U" : "L";
        }
        return "java.nio." + name + "[pos=" + position + " lim=" + limit + " cap=" + capacity + "]";
    }
}
