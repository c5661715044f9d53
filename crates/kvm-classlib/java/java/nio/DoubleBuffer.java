package java.nio;

/** A buffer over an array of doubles, or the bytes of a {@link ByteBuffer}. */
public class DoubleBuffer extends Buffer implements Comparable<DoubleBuffer> {
    private final double[] elements = (double[]) storage;

    private DoubleBuffer(double[] array) {
        super(array, array.length, false, false);
    }

    DoubleBuffer(ByteBuffer bytes) {
        super(bytes, Double.BYTES);
    }

    private DoubleBuffer(DoubleBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    @Override
    final Buffer part(int index, int length, boolean isReadOnly) {
        return new DoubleBuffer(this, index, length, isReadOnly);
    }

    private double load(int index) {
        return elements != null ? elements[offset + index]
                : Double.longBitsToDouble(viewed.longAt((offset + index) * Double.BYTES));
    }

    private DoubleBuffer store(int index, double value) {
        if (elements != null) {
            elements[offset + index] = value;
        } else {
            viewed.setLong((offset + index) * Double.BYTES, Double.doubleToRawLongBits(value));
        }
        return this;
    }

    public static DoubleBuffer allocate(int capacity) {
        return wrap(new double[checkCapacity(capacity)]);
    }

    public static DoubleBuffer wrap(double[] array) {
        return new DoubleBuffer(array);
    }

    public static DoubleBuffer wrap(double[] array, int start, int length) {
        return (DoubleBuffer) wrap(array).select(start, length);
    }

    @Override
    final int width() {
        return Double.BYTES;
    }

    @Override
    final Object newArray(int length) {
        return new double[length];
    }

    @Override
    final int compareAt(int index, Buffer other, int otherIndex) {
        double own = load(index);
        double theirs = ((DoubleBuffer) other).load(otherIndex);
        return own == theirs ? 0 : Double.compare(own, theirs);
    }

    @Override
    final int hashAt(int index) {
        return (int) load(index);
    }

    @Override
    public DoubleBuffer slice() {
        return (DoubleBuffer) part(position, remaining(), readOnly);
    }

    @Override
    public DoubleBuffer slice(int index, int length) {
        return (DoubleBuffer) checkedPart(index, length);
    }

    @Override
    public DoubleBuffer duplicate() {
        return (DoubleBuffer) twin(readOnly);
    }

    public DoubleBuffer asReadOnlyBuffer() {
        return (DoubleBuffer) twin(true);
    }

    public DoubleBuffer compact() {
        return (DoubleBuffer) moveRemainingToStart();
    }

    @Override
    public final double[] array() {
        return (double[]) exposedArray();
    }

    public double get() {
        return load(take(1));
    }

    public double get(int index) {
        return load(readable(index, 1));
    }

    public DoubleBuffer get(double[] target) {
        return get(target, 0, target.length);
    }

    public DoubleBuffer get(double[] target, int start, int length) {
        return (DoubleBuffer) getSpan(target, target.length, start, length);
    }

    public DoubleBuffer get(int index, double[] target) {
        return get(index, target, 0, target.length);
    }

    public DoubleBuffer get(int index, double[] target, int start, int length) {
        return (DoubleBuffer) getSpanAt(index, target, target.length, start, length);
    }

    public DoubleBuffer put(double value) {
        return store(reserve(1), value);
    }

    public DoubleBuffer put(int index, double value) {
        return store(writable(index, 1), value);
    }

    public final DoubleBuffer put(double[] source) {
        return put(source, 0, source.length);
    }

    public DoubleBuffer put(double[] source, int start, int length) {
        return (DoubleBuffer) putSpan(source, source.length, start, length);
    }

    public DoubleBuffer put(int index, double[] source) {
        return put(index, source, 0, source.length);
    }

    public DoubleBuffer put(int index, double[] source, int start, int length) {
        return (DoubleBuffer) putSpanAt(index, source, source.length, start, length);
    }

    public DoubleBuffer put(DoubleBuffer source) {
        return (DoubleBuffer) putRemaining(source);
    }

    public DoubleBuffer put(int index, DoubleBuffer source, int start, int length) {
        return (DoubleBuffer) putPartAt(index, source, start, length);
    }

    @Override
    public final DoubleBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public final DoubleBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public final DoubleBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public final DoubleBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public final DoubleBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public final DoubleBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public final DoubleBuffer rewind() {
        super.rewind();
        return this;
    }

    public int mismatch(DoubleBuffer other) {
        return firstDifference(other);
    }

    @Override
    public int compareTo(DoubleBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DoubleBuffer && hasSameRemaining((DoubleBuffer) other);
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
        return describe("DoubleBuffer");
    }
}
