package java.nio;

import java.kvm.io.OpenFile;
import java.kvm.nio.DirectBuffer;

/** A direct buffer, which is in the heap like any other. */
final class DirectByteBuffer extends MappedByteBuffer implements DirectBuffer {
    DirectByteBuffer(int capacity) {
        super(new byte[capacity], capacity, false);
    }

    private DirectByteBuffer(DirectByteBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
    }

    @Override
    Buffer part(int index, int length, boolean isReadOnly) {
        return new DirectByteBuffer(this, index, length, isReadOnly);
    }

    @Override
    public byte[] memory() {
        return (byte[]) storage;
    }

    @Override
    public int memoryOffset() {
        return offset;
    }

    @Override
    public MappedByteBuffer mapping(OpenFile file, long start, int size, boolean isReadOnly) {
        return new FileBuffer(file, start, size, isReadOnly);
    }
}
