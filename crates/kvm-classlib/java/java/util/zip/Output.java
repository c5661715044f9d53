package java.util.zip;

import java.kvm.nio.DirectBuffer;
import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;

/** Where a codec writes what goes to a buffer: the buffer's own array, or a copy if it hides that. */
final class Output {
    final byte[] bytes;
    final int offset;
    private final ByteBuffer buffer;

    Output(ByteBuffer buffer) {
        if (buffer.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        this.buffer = buffer;
        if (buffer instanceof DirectBuffer) {
            bytes = ((DirectBuffer) buffer).memory();
            offset = ((DirectBuffer) buffer).memoryOffset() + buffer.position();
        } else {
            bytes = buffer.hasArray() ? buffer.array() : new byte[buffer.remaining()];
            offset = buffer.hasArray() ? buffer.arrayOffset() + buffer.position() : 0;
        }
    }

    int advance(int count) {
        if (buffer.hasArray() || buffer instanceof DirectBuffer) {
            buffer.position(buffer.position() + count);
        } else {
            buffer.put(bytes, 0, count);
        }
        return count;
    }
}
