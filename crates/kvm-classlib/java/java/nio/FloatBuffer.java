package java.nio;

/** A buffer over an array of floats, or the bytes of a {@link ByteBuffer}. */
public class FloatBuffer extends Buffer implements Comparable<FloatBuffer> {
    private final float[] elements = (float[]) storage;

    private FloatBuffer(float[] array) {
        super(array, array.length, false, false);
    }

    FloatBuffer(ByteBuffer bytes) {
        super(bytes, Float.BYTES);
    }

    private FloatBuffer(FloatBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    @Override
    final Buffer part(int index, int length, boolean isReadOnly) {
        return new FloatBuffer(this, index, length, isReadOnly);
    }

    private float load(int index) {
        return elements != null ? elements[offset + index]
                : Float.intBitsToFloat(viewed.intAt((offset + index) * Float.BYTES));
    }

    private FloatBuffer store(int index, float value) {
        if (elements != null) {
            elements[offset + index] = value;
        } else {
            viewed.setInt((offset + index) * Float.BYTES, Float.floatToRawIntBits(value));
        }
        return this;
    }

    public static FloatBuffer allocate(int capacity) {
        return wrap(new float[checkCapacity(capacity)]);
    }

    public static FloatBuffer wrap(float[] array) {
        return new FloatBuffer(array);
    }

    public static FloatBuffer wrap(float[] array, int start, int length) {
        return (FloatBuffer) wrap(array).select(start, length);
    }

    @Override
    final int width() {
        return Float.BYTES;
    }

    @Override
    final Object newArray(int length) {
        return new float[length];
    }

    @Override
    final int compareAt(int index, Buffer other, int otherIndex) {
        float own = load(index);
        float theirs = ((FloatBuffer) other).load(otherIndex);
        return own == theirs ? 0 : Float.compare(own, theirs);
    }

    @Override
    final int hashAt(int index) {
        return (int) load(index);
    }

    @Override
    public FloatBuffer slice() {
        return (FloatBuffer) part(position, remaining(), readOnly);
    }

    @Override
    public FloatBuffer slice(int index, int length) {
        return (FloatBuffer) checkedPart(index, length);
    }

    @Override
    public FloatBuffer duplicate() {
        return (FloatBuffer) twin(readOnly);
    }

    public FloatBuffer asReadOnlyBuffer() {
        return (FloatBuffer) twin(true);
    }

    public FloatBuffer compact() {
        return (FloatBuffer) moveRemainingToStart();
    }

    @Override
    public final float[] array() {
        return (float[]) exposedArray();
    }

    public float get() {
        return load(take(1));
    }

    public float get(int index) {
        return load(readable(index, 1));
    }

    public FloatBuffer get(float[] target) {
        return get(target, 0, target.length);
    }

    public FloatBuffer get(float[] target, int start, int length) {
        return (FloatBuffer) getSpan(target, target.length, start, length);
    }

    public FloatBuffer get(int index, float[] target) {
        return get(index, target, 0, target.length);
    }

    public FloatBuffer get(int index, float[] target, int start, int length) {
        return (FloatBuffer) getSpanAt(index, target, target.length, start, length);
    }

    public FloatBuffer put(float value) {
        return store(reserve(1), value);
    }

    public FloatBuffer put(int index, float value) {
        return store(writable(index, 1), value);
    }

    public final FloatBuffer put(float[] source) {
        return put(source, 0, source.length);
    }

    public FloatBuffer put(float[] source, int start, int length) {
        return (FloatBuffer) putSpan(source, source.length, start, length);
    }

    public FloatBuffer put(int index, float[] source) {
        return put(index, source, 0, source.length);
    }

    public FloatBuffer put(int index, float[] source, int start, int length) {
        return (FloatBuffer) putSpanAt(index, source, source.length, start, length);
    }

    public FloatBuffer put(FloatBuffer source) {
        return (FloatBuffer) putRemaining(source);
    }

    public FloatBuffer put(int index, FloatBuffer source, int start, int length) {
        return (FloatBuffer) putPartAt(index, source, start, length);
    }

    @Override
    public final FloatBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public final FloatBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public final FloatBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public final FloatBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public final FloatBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public final FloatBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public final FloatBuffer rewind() {
        super.rewind();
        return this;
    }

    public int mismatch(FloatBuffer other) {
        return firstDifference(other);
    }

    @Override
    public int compareTo(FloatBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FloatBuffer && hasSameRemaining((FloatBuffer) other);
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
        return describe("FloatBuffer");
    }
}
