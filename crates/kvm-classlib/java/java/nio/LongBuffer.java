package java.nio;

/** A buffer over an array of longs, or the bytes of a {@link ByteBuffer}. */
public class LongBuffer extends Buffer implements Comparable<LongBuffer> {
    private final long[] elements = (long[]) storage;

    private LongBuffer(long[] array) {
        super(array, array.length, false, false);
    }

    LongBuffer(ByteBuffer bytes) {
        super(bytes, Long.BYTES);
    }

    private LongBuffer(LongBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    @Override
    final Buffer part(int index, int length, boolean isReadOnly) {
        return new LongBuffer(this, index, length, isReadOnly);
    }

    private long load(int index) {
        return elements != null ? elements[offset + index] : viewed.longAt((offset + index) * Long.BYTES);
    }

    private LongBuffer store(int index, long value) {
        if (elements != null) {
            elements[offset + index] = value;
        } else {
            viewed.setLong((offset + index) * Long.BYTES, value);
        }
        return this;
    }

    public static LongBuffer allocate(int capacity) {
        return wrap(new long[checkCapacity(capacity)]);
    }

    public static LongBuffer wrap(long[] array) {
        return new LongBuffer(array);
    }

    public static LongBuffer wrap(long[] array, int start, int length) {
        return (LongBuffer) wrap(array).select(start, length);
    }

    @Override
    final int width() {
        return Long.BYTES;
    }

    @Override
    final Object newArray(int length) {
        return new long[length];
    }

    @Override
    final int compareAt(int index, Buffer other, int otherIndex) {
        return Long.compare(load(index), ((LongBuffer) other).load(otherIndex));
    }

    @Override
    final int hashAt(int index) {
        return (int) load(index);
    }

    @Override
    public LongBuffer slice() {
        return (LongBuffer) part(position, remaining(), readOnly);
    }

    @Override
    public LongBuffer slice(int index, int length) {
        return (LongBuffer) checkedPart(index, length);
    }

    @Override
    public LongBuffer duplicate() {
        return (LongBuffer) twin(readOnly);
    }

    public LongBuffer asReadOnlyBuffer() {
        return (LongBuffer) twin(true);
    }

    public LongBuffer compact() {
        return (LongBuffer) moveRemainingToStart();
    }

    @Override
    public final long[] array() {
        return (long[]) exposedArray();
    }

    public long get() {
        return load(take(1));
    }

    public long get(int index) {
        return load(readable(index, 1));
    }

    public LongBuffer get(long[] target) {
        return get(target, 0, target.length);
    }

    public LongBuffer get(long[] target, int start, int length) {
        return (LongBuffer) getSpan(target, target.length, start, length);
    }

    public LongBuffer get(int index, long[] target) {
        return get(index, target, 0, target.length);
    }

    public LongBuffer get(int index, long[] target, int start, int length) {
        return (LongBuffer) getSpanAt(index, target, target.length, start, length);
    }

    public LongBuffer put(long value) {
        return store(reserve(1), value);
    }

    public LongBuffer put(int index, long value) {
        return store(writable(index, 1), value);
    }

    public final LongBuffer put(long[] source) {
        return put(source, 0, source.length);
    }

    public LongBuffer put(long[] source, int start, int length) {
        return (LongBuffer) putSpan(source, source.length, start, length);
    }

    public LongBuffer put(int index, long[] source) {
        return put(index, source, 0, source.length);
    }

    public LongBuffer put(int index, long[] source, int start, int length) {
        return (LongBuffer) putSpanAt(index, source, source.length, start, length);
    }

    public LongBuffer put(LongBuffer source) {
        return (LongBuffer) putRemaining(source);
    }

    public LongBuffer put(int index, LongBuffer source, int start, int length) {
        return (LongBuffer) putPartAt(index, source, start, length);
    }

    @Override
    public final LongBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public final LongBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public final LongBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public final LongBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public final LongBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public final LongBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public final LongBuffer rewind() {
        super.rewind();
        return this;
    }

    public int mismatch(LongBuffer other) {
        return firstDifference(other);
    }

    @Override
    public int compareTo(LongBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LongBuffer && hasSameRemaining((LongBuffer) other);
    }

    @Override
    public int hashCode() {
        return hashRemaining();
    }

    public ByteOrder order() {
        return elementOrder();
    }

    @Override
    public String toString() {
        return describe("LongBuffer");
    }
}
