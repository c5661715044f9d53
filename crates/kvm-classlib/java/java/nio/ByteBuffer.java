package java.nio;

import java.util.Objects;

/** A buffer over part of an array of bytes. */
public class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;
    private final int offset;
    private final boolean readOnly;
    private boolean littleEndian;

    private ByteBuffer(byte[] bytes, int offset, int capacity, boolean readOnly) {
        super(capacity);
        this.bytes = bytes;
        this.offset = offset;
        this.readOnly = readOnly;
    }

    public static ByteBuffer allocate(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity < 0: (" + capacity + " < 0)");
        }
        return wrap(new byte[capacity]);
    }

    public static ByteBuffer wrap(byte[] bytes) {
        return new ByteBuffer(bytes, 0, bytes.length, false);
    }

    public static ByteBuffer wrap(byte[] bytes, int start, int length) {
        Objects.checkFromIndexSize(start, length, bytes.length);
        return wrap(bytes).position(start).limit(start + length);
    }

    public ByteBuffer slice() {
        return slice(position, remaining());
    }

    public ByteBuffer slice(int index, int length) {
        return new ByteBuffer(bytes, place(index, length), length, readOnly);
    }

    public ByteBuffer duplicate() {
        return view(readOnly);
    }

    public ByteBuffer asReadOnlyBuffer() {
        return view(true);
    }

    private ByteBuffer view(boolean isReadOnly) {
        ByteBuffer view = new ByteBuffer(bytes, offset, capacity(), isReadOnly).position(position).limit(limit);
        view.mark = mark;
        return view;
    }

    @Override
    public boolean isReadOnly() {
        return readOnly;
    }

    @Override
    public boolean isDirect() {
        return false;
    }

    @Override
    public final boolean hasArray() {
        return !readOnly;
    }

    @Override
    public final byte[] array() {
        checkWritable();
        return bytes;
    }

    @Override
    public final int arrayOffset() {
        checkWritable();
        return offset;
    }

    public final ByteOrder order() {
        return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    public final ByteBuffer order(ByteOrder order) {
        littleEndian = order != ByteOrder.BIG_ENDIAN;
        return this;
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

    public ByteBuffer compact() {
        int count = remaining();
        System.arraycopy(bytes, offset + position, array(), offset, count);
        return clear().position(count);
    }

    private void checkWritable() {
        if (readOnly) {
            throw new ReadOnlyBufferException();
        }
    }

    // The next four each return the place in the array of so many bytes, which they have checked.

    private int take(int count) {
        if (count > limit - position) {
            throw new BufferUnderflowException();
        }
        return offset + (position += count) - count;
    }

    private int reserve(int count) {
        checkWritable();
        if (count > limit - position) {
            throw new BufferOverflowException();
        }
        return offset + (position += count) - count;
    }

    private int place(int index, int count) {
        return offset + Objects.checkFromIndexSize(index, count, limit);
    }

    private int writablePlace(int index, int count) {
        checkWritable();
        return place(index, count);
    }

    private long read(int place, int count) {
        long value = 0;
        for (int i = 0; i < count; i++) {
            value = value << 8 | bytes[place + (littleEndian ? count - 1 - i : i)] & 0xFF;
        }
        return value;
    }

    private ByteBuffer write(int place, int count, long value) {
        for (int i = 0; i < count; i++, value >>= 8) {
            bytes[place + (littleEndian ? i : count - 1 - i)] = (byte) value;
        }
        return this;
    }

    public byte get() {
        return bytes[take(1)];
    }

    public byte get(int index) {
        return bytes[place(index, 1)];
    }

    public ByteBuffer get(byte[] target) {
        return get(target, 0, target.length);
    }

    public ByteBuffer get(byte[] target, int start, int length) {
        Objects.checkFromIndexSize(start, length, target.length);
        System.arraycopy(bytes, take(length), target, start, length);
        return this;
    }

    public ByteBuffer put(byte value) {
        bytes[reserve(1)] = value;
        return this;
    }

    public ByteBuffer put(int index, byte value) {
        bytes[writablePlace(index, 1)] = value;
        return this;
    }

    public final ByteBuffer put(byte[] source) {
        return put(source, 0, source.length);
    }

    public ByteBuffer put(byte[] source, int start, int length) {
        checkWritable();
        Objects.checkFromIndexSize(start, length, source.length);
        System.arraycopy(source, start, bytes, reserve(length), length);
        return this;
    }

    public ByteBuffer put(ByteBuffer source) {
        checkWritable();
        if (source == this) {
            throw new IllegalArgumentException("The source buffer is this buffer");
        }
        int count = source.remaining();
        int place = reserve(count);
        System.arraycopy(source.bytes, source.take(count), bytes, place, count);
        return this;
    }

    public char getChar() {
        return (char) read(take(Character.BYTES), Character.BYTES);
    }

    public char getChar(int index) {
        return (char) read(place(index, Character.BYTES), Character.BYTES);
    }

    public ByteBuffer putChar(char value) {
        return write(reserve(Character.BYTES), Character.BYTES, value);
    }

    public ByteBuffer putChar(int index, char value) {
        return write(writablePlace(index, Character.BYTES), Character.BYTES, value);
    }

    public short getShort() {
        return (short) read(take(Short.BYTES), Short.BYTES);
    }

    public short getShort(int index) {
        return (short) read(place(index, Short.BYTES), Short.BYTES);
    }

    public ByteBuffer putShort(short value) {
        return write(reserve(Short.BYTES), Short.BYTES, value);
    }

    public ByteBuffer putShort(int index, short value) {
        return write(writablePlace(index, Short.BYTES), Short.BYTES, value);
    }

    public int getInt() {
        return (int) read(take(Integer.BYTES), Integer.BYTES);
    }

    public int getInt(int index) {
        return (int) read(place(index, Integer.BYTES), Integer.BYTES);
    }

    public ByteBuffer putInt(int value) {
        return write(reserve(Integer.BYTES), Integer.BYTES, value);
    }

    public ByteBuffer putInt(int index, int value) {
        return write(writablePlace(index, Integer.BYTES), Integer.BYTES, value);
    }

    public long getLong() {
        return read(take(Long.BYTES), Long.BYTES);
    }

    public long getLong(int index) {
        return read(place(index, Long.BYTES), Long.BYTES);
    }

    public ByteBuffer putLong(long value) {
        return write(reserve(Long.BYTES), Long.BYTES, value);
    }

    public ByteBuffer putLong(int index, long value) {
        return write(writablePlace(index, Long.BYTES), Long.BYTES, value);
    }

    public float getFloat() {
        return Float.intBitsToFloat((int) read(take(Float.BYTES), Float.BYTES));
    }

    public float getFloat(int index) {
        return Float.intBitsToFloat((int) read(place(index, Float.BYTES), Float.BYTES));
    }

    public ByteBuffer putFloat(float value) {
        return write(reserve(Float.BYTES), Float.BYTES, Float.floatToRawIntBits(value));
    }

    public ByteBuffer putFloat(int index, float value) {
        return write(writablePlace(index, Float.BYTES), Float.BYTES, Float.floatToRawIntBits(value));
    }

    public double getDouble() {
        return Double.longBitsToDouble(read(take(Double.BYTES), Double.BYTES));
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(read(place(index, Double.BYTES), Double.BYTES));
    }

    public ByteBuffer putDouble(double value) {
        return write(reserve(Double.BYTES), Double.BYTES, Double.doubleToRawLongBits(value));
    }

    public ByteBuffer putDouble(int index, double value) {
        return write(writablePlace(index, Double.BYTES), Double.BYTES, Double.doubleToRawLongBits(value));
    }

    @Override
    public int compareTo(ByteBuffer other) {
        for (int i = 0, common = Math.min(remaining(), other.remaining()); i < common; i++) {
            int order = get(position + i) - other.get(other.position + i);
            if (order != 0) {
                return order;
            }
        }
        return remaining() - other.remaining();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ByteBuffer && compareTo((ByteBuffer) other) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = limit - 1; i >= position; i--) {
            hash = 31 * hash + bytes[offset + i];
        }
        return hash;
    }

    @Override
    public String toString() {
        return "java.nio.ByteBuffer[pos=" + position + " lim=" + limit + " cap=" + capacity() + "]";
    }
}
