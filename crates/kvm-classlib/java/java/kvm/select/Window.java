package java.kvm.select;

import java.nio.ByteBuffer;
import java.util.Objects;

/** Some of the bytes that remain in a row of buffers, in one array: the first buffer's own, if that will do. */
final class Window {
    private final ByteBuffer[] buffers;
    private final int first;
    private final int end;
    private final boolean isCopy;

    final byte[] bytes;
    final int offset;
    final int length;

    private Window(ByteBuffer[] buffers, int first, int count, int most) {
        Objects.checkFromIndexSize(first, count, buffers.length);
        this.buffers = buffers;
        this.first = first;
        end = first + count;
        long total = 0;
        for (int i = first; i < end; i++) {
            total += buffers[i].remaining();
        }
        length = (int) Math.min(total, most);
        isCopy = count == 0 || !buffers[first].hasArray() || buffers[first].remaining() < length;
        bytes = isCopy ? new byte[length] : buffers[first].array();
        offset = isCopy ? 0 : buffers[first].arrayOffset() + buffers[first].position();
    }

    static Window toFill(ByteBuffer[] buffers, int first, int count, int most) {
        Window window = new Window(buffers, first, count, most);
        for (int i = first; i < window.end; i++) {
            if (buffers[i].isReadOnly()) {
                throw new IllegalArgumentException("Read-only buffer");
            }
        }
        return window;
    }

    static Window toDrain(ByteBuffer[] buffers, int first, int count, int most) {
        Window window = new Window(buffers, first, count, most);
        for (int i = first, done = 0; window.isCopy && done < window.length; i++) {
            int part = Math.min(buffers[i].remaining(), window.length - done);
            buffers[i].get(buffers[i].position(), window.bytes, done, part);
            done += part;
        }
        return window;
    }

    /** Passes on the result of a read, after moving so many bytes into the buffers. */
    int filled(int count) {
        for (int i = first, done = 0; isCopy && done < count; i++) {
            int part = Math.min(buffers[i].remaining(), count - done);
            buffers[i].put(bytes, done, part);
            done += part;
        }
        return isCopy ? count : drained(count);
    }

    /** Passes on the result of a write, after moving the buffers past so many bytes. */
    int drained(int count) {
        for (int i = first, done = 0; done < count; i++) {
            int part = Math.min(buffers[i].remaining(), count - done);
            buffers[i].position(buffers[i].position() + part);
            done += part;
        }
        return count;
    }
}
