package java.util.zip;

import java.kvm.Ranges;
import java.nio.ByteBuffer;
import java.util.Objects;

/** What an inflater or a deflater has been given and has not used yet. It is not copied. */
final class Input {
    private static final int COPIED_PIECE = 1024;

    /** After {@link #load}, the next bytes. */
    byte[] bytes = {};
    int offset;
    int length;
    /** Where they come from, if not from an array. Its position follows what has been used. */
    private ByteBuffer buffer;

    void set(byte[] array, int start, int count) {
        Ranges.checkArraySpan(start, count, array.length);
        bytes = array;
        offset = start;
        length = count;
        buffer = null;
    }

    void set(ByteBuffer source) {
        buffer = Objects.requireNonNull(source);
    }

    void clear() {
        set(new byte[0], 0, 0);
    }

    int remaining() {
        return buffer == null ? length : buffer.remaining();
    }

    /** Tells whether it has loaded all that remains. */
    boolean load() {
        if (buffer == null) {
            return true;
        }
        if (buffer.hasArray()) {
            bytes = buffer.array();
            offset = buffer.arrayOffset() + buffer.position();
            length = buffer.remaining();
        } else {
            bytes = new byte[Math.min(buffer.remaining(), COPIED_PIECE)];
            offset = 0;
            length = bytes.length;
            buffer.duplicate().get(bytes);
        }
        return length == buffer.remaining();
    }

    void advance(int count) {
        offset += count;
        length -= count;
        if (buffer != null) {
            buffer.position(buffer.position() + count);
        }
    }

    /** Takes one byte. */
    int next() {
        if (buffer != null) {
            return buffer.get() & 0xFF;
        }
        length--;
        return bytes[offset++] & 0xFF;
    }

    /** A copy of what remains of a buffer. */
    static byte[] copyOf(ByteBuffer source) {
        byte[] all = new byte[source.remaining()];
        source.duplicate().get(all);
        return all;
    }
}
