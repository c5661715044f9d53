package java.nio;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.kvm.io.OpenFile;

/**
 * A mapping of a file. Each access reads or writes the file itself, so nothing is ever stale or unwritten, and a file
 * that
 * shrinks is an error and no crash.
 */
final class FileBuffer extends MappedByteBuffer {
    private final OpenFile file;
    private final long start;

    FileBuffer(OpenFile file, long start, int size, boolean readOnly) {
        super(null, size, readOnly);
        this.file = file;
        this.start = start;
    }

    private FileBuffer(FileBuffer whole, int index, int length, boolean readOnly) {
        super(whole, index, length, readOnly);
        file = whole.file;
        start = whole.start;
    }

    @Override
    Buffer part(int index, int length, boolean isReadOnly) {
        return new FileBuffer(this, index, length, isReadOnly);
    }

    @Override
    void copyOut(int index, Object target, int at, int count) {
        try {
            if (file.readAt(start + offset + index, (byte[]) target, at, count) < count) {
                throw new InternalError("A mapped file has become shorter than its mapping");
            }
        } catch (IOException failure) {
            throw new InternalError("A mapped file cannot be read", failure);
        }
    }

    @Override
    void copyIn(int index, Object source, int at, int count) {
        try {
            file.writeAt(start + offset + index, (byte[]) source, at, count);
        } catch (IOException failure) {
            throw new InternalError("A mapped file cannot be written", failure);
        }
    }

    private long read(int index, int width) {
        byte[] bytes = new byte[width];
        copyOut(index, bytes, 0, width);
        long value = 0;
        for (int i = 0; i < width; i++) {
            value = value << 8 | bytes[littleEndian ? width - 1 - i : i] & 0xFF;
        }
        return value;
    }

    private ByteBuffer write(int index, int width, long value) {
        byte[] bytes = new byte[width];
        for (int i = 0; i < width; i++, value >>= 8) {
            bytes[littleEndian ? i : width - 1 - i] = (byte) value;
        }
        copyIn(index, bytes, 0, width);
        return this;
    }

    @Override
    byte load(int index) {
        return (byte) read(index, Byte.BYTES);
    }

    @Override
    ByteBuffer store(int index, byte value) {
        return write(index, Byte.BYTES, value);
    }

    @Override
    short shortAt(int index) {
        return (short) read(index, Short.BYTES);
    }

    @Override
    ByteBuffer setShort(int index, int value) {
        return write(index, Short.BYTES, value);
    }

    @Override
    int intAt(int index) {
        return (int) read(index, Integer.BYTES);
    }

    @Override
    ByteBuffer setInt(int index, int value) {
        return write(index, Integer.BYTES, value);
    }

    @Override
    long longAt(int index) {
        return read(index, Long.BYTES);
    }

    @Override
    ByteBuffer setLong(int index, long value) {
        return write(index, Long.BYTES, value);
    }

    @Override
    void transfer(int index, Object array, int first, int count, int width, boolean isStore) {
        byte[] piece = new byte[Math.min(count * width, PIECE)];
        for (int done = 0; done < count; done += PIECE / width) {
            int length = Math.min(count - done, PIECE / width) * width;
            if (!isStore) {
                copyOut(index + done * width, piece, 0, length);
            }
            convert(piece, 0, length, array, first + done, width, littleEndian, isStore);
            if (isStore) {
                copyIn(index + done * width, piece, 0, length);
            }
        }
    }

    @Override
    void settle() {
        try {
            if (!readOnly) {
                file.sync(false);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
