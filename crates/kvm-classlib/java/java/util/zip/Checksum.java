package java.util.zip;

import java.nio.ByteBuffer;

/** A running check value of bytes. */
public interface Checksum {
    void update(int oneByte);

    void update(byte[] bytes, int offset, int length);

    default void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    default void update(ByteBuffer buffer) {
        if (buffer.hasArray()) {
            update(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
            buffer.position(buffer.limit());
            return;
        }
        byte[] piece = new byte[Math.min(buffer.remaining(), 4096)];
        while (buffer.hasRemaining()) {
            int count = Math.min(buffer.remaining(), piece.length);
            buffer.get(piece, 0, count);
            update(piece, 0, count);
        }
    }

    long getValue();

    void reset();
}
