package java.nio;

/** A buffer over an array of shorts, or the bytes of a {@link ByteBuffer}. */
public class ShortBuffer extends Buffer implements Comparable<ShortBuffer> {
    private final short[] elements = (short[]) storage;

    private ShortBuffer(short[] array) {
        super(array, array.length, false, false);
    }

    ShortBuffer(ByteBuffer bytes) {
        super(bytes, Short.BYTES);
    }

    private ShortBuffer(ShortBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    @Override
    final Buffer part(int index, int length, boolean isReadOnly) {
        return new ShortBuffer(this, index, length, isReadOnly);
    }

    private short load(int index) {
        return elements != null ? elements[offset + index] : viewed.shortAt((offset + index) * Short.BYTES);
    }

    private ShortBuffer store(int index, short value) {
        if (elements != null) {
            elements[offset + index] = value;
        } else {
            viewed.setShort((offset + index) * Short.BYTES, value);
        }
        return this;
    }

    public static ShortBuffer allocate(int capacity) {
        return wrap(new short[checkCapacity(capacity)]);
    }

    public static ShortBuffer wrap(short[] array) {
        return new ShortBuffer(array);
    }

    public static ShortBuffer wrap(short[] array, int start, int length) {
        return (ShortBuffer) wrap(array).select(start, length);
    }

    @Override
    final int width() {
        return Short.BYTES;
    }

    @Override
    final Object newArray(int length) {
        return new short[length];
    }

    @Override
    final int compareAt(int index, Buffer other, int otherIndex) {
        return Short.compare(load(index), ((ShortBuffer) other).load(otherIndex));
    }

    @Override
    final int hashAt(int index) {
        return load(index);
    }

    @Override
    public ShortBuffer slice() {
        return (ShortBuffer) part(position, remaining(), readOnly);
    }

    @Override
    public ShortBuffer slice(int index, int length) {
        return (ShortBuffer) checkedPart(index, length);
    }

    @Override
    public ShortBuffer duplicate() {
        return (ShortBuffer) twin(readOnly);
    }

    public ShortBuffer asReadOnlyBuffer() {
        return (ShortBuffer) twin(true);
    }

    public ShortBuffer compact() {
        return (ShortBuffer) moveRemainingToStart();
    }

    @Override
    public final short[] array() {
        return (short[]) exposedArray();
    }

    public short get() {
        return load(take(1));
    }

    public short get(int index) {
        return load(readable(index, 1));
    }

    public ShortBuffer get(short[] target) {
        return get(target, 0, target.length);
    }

    public ShortBuffer get(short[] target, int start, int length) {
        return (ShortBuffer) getSpan(target, target.length, start, length);
    }

    public ShortBuffer get(int index, short[] target) {
        return get(index, target, 0, target.length);
    }

    public ShortBuffer get(int index, short[] target, int start, int length) {
        return (ShortBuffer) getSpanAt(index, target, target.length, start, length);
    }

    public ShortBuffer put(short value) {
        return store(reserve(1), value);
    }

    public ShortBuffer put(int index, short value) {
        return store(writable(index, 1), value);
    }

    public final ShortBuffer put(short[] source) {
        return put(source, 0, source.length);
    }

    public ShortBuffer put(short[] source, int start, int length) {
        return (ShortBuffer) putSpan(source, source.length, start, length);
    }

    public ShortBuffer put(int index, short[] source) {
        return put(index, source, 0, source.length);
    }

    public ShortBuffer put(int index, short[] source, int start, int length) {
        return (ShortBuffer) putSpanAt(index, source, source.length, start, length);
    }

    public ShortBuffer put(ShortBuffer source) {
        return (ShortBuffer) putRemaining(source);
    }

    public ShortBuffer put(int index, ShortBuffer source, int start, int length) {
        return (ShortBuffer) putPartAt(index, source, start, length);
    }

    @Override
    public final ShortBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public final ShortBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public final ShortBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public final ShortBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public final ShortBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public final ShortBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public final ShortBuffer rewind() {
        super.rewind();
        return this;
    }

    public int mismatch(ShortBuffer other) {
        return firstDifference(other);
    }

    @Override
    public int compareTo(ShortBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ShortBuffer && hasSameRemaining((ShortBuffer) other);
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
        return describe("ShortBuffer");
    }
}
