package java.nio;

/** A buffer over part of an array of bytes. {@link FileBuffer} overrides the methods that reach the array. */
public class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    /** The most bytes that one native takes. */
    static final int PIECE = 64 << 10;

    private final byte[] bytes = (byte[]) storage;
    boolean littleEndian;

    ByteBuffer(byte[] array, int capacity, boolean readOnly, boolean direct) {
        super(array, capacity, readOnly, direct);
    }

    ByteBuffer(ByteBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    @Override
    Buffer part(int index, int length, boolean isReadOnly) {
        return new ByteBuffer(this, index, length, isReadOnly);
    }

    byte load(int index) {
        return bytes[offset + index];
    }

    ByteBuffer store(int index, byte value) {
        bytes[offset + index] = value;
        return this;
    }

    short shortAt(int index) {
        byte[] b = bytes;
        int at = offset + index;
        return (short) (littleEndian ? b[at + 1] << 8 | b[at] & 0xFF : b[at] << 8 | b[at + 1] & 0xFF);
    }

    ByteBuffer setShort(int index, int value) {
        int at = offset + index;
        bytes[littleEndian ? at : at + 1] = (byte) value;
        bytes[littleEndian ? at + 1 : at] = (byte) (value >> 8);
        return this;
    }

    int intAt(int index) {
        byte[] b = bytes;
        int at = offset + index;
        return littleEndian ? b[at + 3] << 24 | (b[at + 2] & 0xFF) << 16 | (b[at + 1] & 0xFF) << 8 | b[at] & 0xFF
                : b[at] << 24 | (b[at + 1] & 0xFF) << 16 | (b[at + 2] & 0xFF) << 8 | b[at + 3] & 0xFF;
    }

    ByteBuffer setInt(int index, int value) {
        byte[] b = bytes;
        int step = littleEndian ? 1 : -1;
        int at = littleEndian ? offset + index : offset + index + 3;
        b[at] = (byte) value;
        b[at += step] = (byte) (value >> 8);
        b[at += step] = (byte) (value >> 16);
        b[at + step] = (byte) (value >> 24);
        return this;
    }

    long longAt(int index) {
        long first = intAt(index);
        long second = intAt(index + 4);
        return littleEndian ? second << 32 | first & 0xFFFFFFFFL : first << 32 | second & 0xFFFFFFFFL;
    }

    ByteBuffer setLong(int index, long value) {
        setInt(littleEndian ? index : index + 4, (int) value);
        return setInt(littleEndian ? index + 4 : index, (int) (value >> 32));
    }

    /** Copies {@code count} wider elements between the bytes at {@code index} and an array of them. */
    void transfer(int index, Object array, int start, int count, int width, boolean isStore) {
        for (int done = 0; done < count; done += PIECE / width) {
            int length = Math.min(count - done, PIECE / width) * width;
            convert(bytes, offset + index + done * width, length, array, start + done, width, littleEndian, isStore);
        }
    }

    static native void convert(byte[] bytes, int at, int length, Object array, int start, int width,
            boolean littleEndian, boolean isStore);

    @Override
    final int commonPrefix(Buffer other, int count) {
        byte[] own = bytes;
        byte[] theirs = (byte[]) other.storage;
        if (own == null || theirs == null) {
            return super.commonPrefix(other, count);
        }
        int same = 0;
        for (int found = PIECE; found == PIECE; same += found) {
            int length = Math.min(count - same, PIECE);
            found = countEqual(own, offset + position + same, theirs, other.offset + other.position + same, length);
        }
        return same;
    }

    private static native int countEqual(byte[] first, int start, byte[] second, int secondStart, int length);

    public static ByteBuffer allocateDirect(int capacity) {
        return new DirectByteBuffer(checkCapacity(capacity));
    }

    public static ByteBuffer allocate(int capacity) {
        return wrap(new byte[checkCapacity(capacity)]);
    }

    public static ByteBuffer wrap(byte[] array) {
        return new ByteBuffer(array, array.length, false, false);
    }

    public static ByteBuffer wrap(byte[] array, int start, int length) {
        return (ByteBuffer) wrap(array).select(start, length);
    }

    @Override
    final int width() {
        return Byte.BYTES;
    }

    @Override
    final Object newArray(int length) {
        return new byte[length];
    }

    @Override
    final int compareAt(int index, Buffer other, int otherIndex) {
        return Byte.compare(load(index), ((ByteBuffer) other).load(otherIndex));
    }

    @Override
    final int hashAt(int index) {
        return load(index);
    }

    @Override
    public ByteBuffer slice() {
        return (ByteBuffer) part(position, remaining(), readOnly);
    }

    @Override
    public ByteBuffer slice(int index, int length) {
        return (ByteBuffer) checkedPart(index, length);
    }

    @Override
    public ByteBuffer duplicate() {
        return (ByteBuffer) twin(readOnly);
    }

    public ByteBuffer asReadOnlyBuffer() {
        return (ByteBuffer) twin(true);
    }

    public ByteBuffer compact() {
        return (ByteBuffer) moveRemainingToStart();
    }

    @Override
    public final byte[] array() {
        return (byte[]) exposedArray();
    }

    public byte get() {
        return load(take(1));
    }

    public byte get(int index) {
        return load(readable(index, 1));
    }

    public ByteBuffer get(byte[] target) {
        return get(target, 0, target.length);
    }

    public ByteBuffer get(byte[] target, int start, int length) {
        return (ByteBuffer) getSpan(target, target.length, start, length);
    }

    public ByteBuffer get(int index, byte[] target) {
        return get(index, target, 0, target.length);
    }

    public ByteBuffer get(int index, byte[] target, int start, int length) {
        return (ByteBuffer) getSpanAt(index, target, target.length, start, length);
    }

    public ByteBuffer put(byte value) {
        return store(reserve(1), value);
    }

    public ByteBuffer put(int index, byte value) {
        return store(writable(index, 1), value);
    }

    public final ByteBuffer put(byte[] source) {
        return put(source, 0, source.length);
    }

    public ByteBuffer put(byte[] source, int start, int length) {
        return (ByteBuffer) putSpan(source, source.length, start, length);
    }

    public ByteBuffer put(int index, byte[] source) {
        return put(index, source, 0, source.length);
    }

    public ByteBuffer put(int index, byte[] source, int start, int length) {
        return (ByteBuffer) putSpanAt(index, source, source.length, start, length);
    }

    public ByteBuffer put(ByteBuffer source) {
        return (ByteBuffer) putRemaining(source);
    }

    public ByteBuffer put(int index, ByteBuffer source, int start, int length) {
        return (ByteBuffer) putPartAt(index, source, start, length);
    }

    @Override
    public ByteBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public ByteBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public ByteBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public ByteBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public ByteBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public ByteBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public ByteBuffer rewind() {
        super.rewind();
        return this;
    }

    public int mismatch(ByteBuffer other) {
        return firstDifference(other);
    }

    @Override
    public int compareTo(ByteBuffer other) {
        return compareRemaining(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ByteBuffer && hasSameRemaining((ByteBuffer) other);
    }

    @Override
    public int hashCode() {
        return hashRemaining();
    }

    @Override
    public String toString() {
        return describe("ByteBuffer");
    }

    public final ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    public final ByteBuffer order(ByteOrder order) {
        littleEndian = order != ByteOrder.BIG_ENDIAN;
        return this;
    }

    /** No program sees an address, so each direct buffer counts as starting on every boundary. */
    public final int alignmentOffset(int index, int unitSize) {
        if (index < 0) {
            throw new IllegalArgumentException("Index less than zero: " + index);
        }
        if (unitSize < 1 || (unitSize & unitSize - 1) != 0) {
            throw new IllegalArgumentException("Unit size not a power of two: " + unitSize);
        }
        if (unitSize > 1 && !direct) {
            throw new UnsupportedOperationException("Unit size unsupported for non-direct buffers: " + unitSize);
        }
        return offset + index & unitSize - 1;
    }

    public final ByteBuffer alignedSlice(int unitSize) {
        int start = position + (unitSize - alignmentOffset(position, unitSize) & unitSize - 1);
        int end = limit - alignmentOffset(limit, unitSize);
        return start > limit || end < position ? slice(position, 0) : slice(start, end - start);
    }

    public char getChar() {
        return (char) shortAt(take(Character.BYTES));
    }

    public char getChar(int index) {
        return (char) shortAt(readable(index, Character.BYTES));
    }

    public ByteBuffer putChar(char value) {
        return setShort(reserve(Character.BYTES), value);
    }

    public ByteBuffer putChar(int index, char value) {
        return setShort(writable(index, Character.BYTES), value);
    }

    public CharBuffer asCharBuffer() {
        return new CharBuffer(slice().order(order()));
    }

    public short getShort() {
        return shortAt(take(Short.BYTES));
    }

    public short getShort(int index) {
        return shortAt(readable(index, Short.BYTES));
    }

    public ByteBuffer putShort(short value) {
        return setShort(reserve(Short.BYTES), value);
    }

    public ByteBuffer putShort(int index, short value) {
        return setShort(writable(index, Short.BYTES), value);
    }

    public ShortBuffer asShortBuffer() {
        return new ShortBuffer(slice().order(order()));
    }

    public int getInt() {
        return intAt(take(Integer.BYTES));
    }

    public int getInt(int index) {
        return intAt(readable(index, Integer.BYTES));
    }

    public ByteBuffer putInt(int value) {
        return setInt(reserve(Integer.BYTES), value);
    }

    public ByteBuffer putInt(int index, int value) {
        return setInt(writable(index, Integer.BYTES), value);
    }

    public IntBuffer asIntBuffer() {
        return new IntBuffer(slice().order(order()));
    }

    public long getLong() {
        return longAt(take(Long.BYTES));
    }

    public long getLong(int index) {
        return longAt(readable(index, Long.BYTES));
    }

    public ByteBuffer putLong(long value) {
        return setLong(reserve(Long.BYTES), value);
    }

    public ByteBuffer putLong(int index, long value) {
        return setLong(writable(index, Long.BYTES), value);
    }

    public LongBuffer asLongBuffer() {
        return new LongBuffer(slice().order(order()));
    }

    public float getFloat() {
        return Float.intBitsToFloat(intAt(take(Float.BYTES)));
    }

    public float getFloat(int index) {
        return Float.intBitsToFloat(intAt(readable(index, Float.BYTES)));
    }

    public ByteBuffer putFloat(float value) {
        return setInt(reserve(Float.BYTES), Float.floatToRawIntBits(value));
    }

    public ByteBuffer putFloat(int index, float value) {
        return setInt(writable(index, Float.BYTES), Float.floatToRawIntBits(value));
    }

    public FloatBuffer asFloatBuffer() {
        return new FloatBuffer(slice().order(order()));
    }

    public double getDouble() {
        return Double.longBitsToDouble(longAt(take(Double.BYTES)));
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(longAt(readable(index, Double.BYTES)));
    }

    public ByteBuffer putDouble(double value) {
        return setLong(reserve(Double.BYTES), Double.doubleToRawLongBits(value));
    }

    public ByteBuffer putDouble(int index, double value) {
        return setLong(writable(index, Double.BYTES), Double.doubleToRawLongBits(value));
    }

    public DoubleBuffer asDoubleBuffer() {
        return new DoubleBuffer(slice().order(order()));
    }
}
