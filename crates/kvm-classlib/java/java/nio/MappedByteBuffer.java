package java.nio;

import java.util.Objects;

/** A direct buffer. Unless it is a {@link FileBuffer}, it has no file to write to. */
public abstract class MappedByteBuffer extends ByteBuffer {
    MappedByteBuffer(byte[] array, int capacity, boolean readOnly) {
        super(array, capacity, readOnly, true);
    }

    MappedByteBuffer(MappedByteBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    /** Waits until the storage has what was written. */
    void settle() {}

    public final boolean isLoaded() {
        return true;
    }

    public final MappedByteBuffer load() {
        return this;
    }

    public final MappedByteBuffer force() {
        settle();
        return this;
    }

    public final MappedByteBuffer force(int index, int length) {
        if (storage == null) {
            Objects.checkFromIndexSize(index, length, capacity());
        }
        return force();
    }

    @Override
    public MappedByteBuffer slice() {
        return (MappedByteBuffer) super.slice();
    }

    @Override
    public MappedByteBuffer slice(int index, int length) {
        return (MappedByteBuffer) super.slice(index, length);
    }

    @Override
    public MappedByteBuffer duplicate() {
        return (MappedByteBuffer) super.duplicate();
    }

    @Override
    public MappedByteBuffer compact() {
        return (MappedByteBuffer) super.compact();
    }

    @Override
    public final MappedByteBuffer position(int newPosition) {
        super.position(newPosition);
        return this;
    }

    @Override
    public final MappedByteBuffer limit(int newLimit) {
        super.limit(newLimit);
        return this;
    }

    @Override
    public final MappedByteBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public final MappedByteBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public final MappedByteBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public final MappedByteBuffer flip() {
        super.flip();
        return this;
    }

    @Override
    public final MappedByteBuffer rewind() {
        super.rewind();
        return this;
    }
}
