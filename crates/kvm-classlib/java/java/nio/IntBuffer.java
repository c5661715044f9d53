package java.nio;

/** A buffer over an array of ints, or the bytes of a {@link ByteBuffer}. */
public class IntBuffer extends Buffer implements Comparable<IntBuffer> {
    private final int[] elements = (int[]) storage;

    private IntBuffer(int[] array) {
        super(array, array.length, false, false);
    }

    IntBuffer(ByteBuffer bytes) {
        super(bytes, Integer.BYTES);
    }

    private IntBuffer(IntBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    @Override
    final Buffer part(int index, int length, boolean isReadOnly) {
        return new IntBuffer(this, index, length, isReadOnly);
    }

    private int load(int index) {
        return elements != null ? elements[offset + index] : viewed.intAt((offset + index) * Integer.BYTES);
    }

    private IntBuffer store(int index, int value) {
        if (elements != null) {
            elements[offset + index] = value;
        } else {
            viewed.setInt((offset + index) * Integer.BYTES, value);
        }
        return this;
    }

    public static IntBuffer allocate(int capacity) {
        return wrap(new int[checkCapacity(capacity)]);
    }

    public static IntBuffer wrap(int[] array) {
        return new IntBuffer(array);
    }

    public static IntBuffer wrap(int[] array, int start, int length) {
        return (IntBuffer) wrap(array).select(start, length);
    }

    @Override
    final int width() {
        return Integer.BYTES;
    }

    @Override
    final Object newArray(int length) {
        return new int[length];
    }

    @Override
    final int compareAt(int index, Buffer other, int otherIndex) {
        return Integer.compare(load(index), ((IntBuffer) other).load(otherIndex));
    }

    @Override
    final int hashAt(int index) {
        return load(index);
    }

    @Override
    public IntBuffer slice() {
        return (IntBuffer) part(position, remaining(), readOnly);
    }

    @Override
    public IntBuffer slice(int index, int length) {
        return (IntBuffer) checkedPart(index, length);
    }

    @Override
    public IntBuffer duplicate() {
        return (IntBuffer) twin(readOnly);
    }

    public IntBuffer asReadOnlyBuffer() {
        return (IntBuffer) twin(true);
    }

    public IntBuffer compact() {
        return (IntBuffer) moveRemainingToStart();
    }

    @Override
    public final int[] array() {
        return (int[]) exposedArray();
    }

    public int get() {
        return load(take(1));
    }

    public int get(int index) {
        return load(readable(index, 1));
    }

    public IntBuffer get(int[] target) {
        return get(target, 0, target.length);
    }

    public IntBuffer get(int[] target, int start, int length) {
        return (IntBuffer) getSpan(target, target.length, start, length);
    }

    public IntBuffer get(int index, int[] target) {
        return get(index, target, 0, target.length);
    }

    public IntBuffer get(int index, int[] target, int start, int length) {
        return (IntBuffer) getSpanAt(index, target, target.length, start, length);
    }

    public IntBuffer put(int value) {
        return store(reserve(1), value);
    }

    public IntBuffer put(int index, int value) {
        return store(writable(index, 1), value);
    }

    public final IntBuffer put(int[] source) {
        return put(source, 0, source.length);
    }

    public IntBuffer put(int[] source, int start, int length) {
        return (IntBuffer) putSpan(source, source.length, start, length);
    }

    public IntBuffer put(int index, int[] source) {
        return put(index, source, 0, source.length);
    }

    public IntBuffer put(int index, int[] source, int start, int length) {
        return (IntBuffer) putSpanAt(index, source, source.length, start, length);
    }

    public IntBuffer put(IntBuffer source) {
        return (IntBuffer) putRemaining(source);
    }

    public IntBuffer put(int index, IntBuffer source, int start, int length) {
        return (IntBuffer) putPartAt(index, source, start, length);
    }

    @Override
    public final IntBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public final IntBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public final IntBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public final IntBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public final IntBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public final IntBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public final IntBuffer rewind() {
        super.rewind();
        return this;
    }

    public int mismatch(IntBuffer other) {
        return firstDifference(other);
    }

    @Override
    public int compareTo(IntBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntBuffer && hasSameRemaining((IntBuffer) other);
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
        return describe("IntBuffer");
    }
}
