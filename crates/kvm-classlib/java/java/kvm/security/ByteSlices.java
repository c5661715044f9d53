package java.kvm.security;

import java.nio.ByteBuffer;

/** Gives a buffer's bytes to an engine that takes arrays. */
public final class ByteSlices {
    private static final int PIECE = 4096;

    private ByteSlices() {}

    public interface Sink<X extends Exception> {
        void accept(byte[] bytes, int offset, int length) throws X;
    }

    public static <X extends Exception> void drain(ByteBuffer buffer, Sink<X> sink) throws X {
        if (buffer.hasArray() && buffer.hasRemaining()) {
            sink.accept(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
            buffer.position(buffer.limit());
        }
        while (buffer.hasRemaining()) {
            byte[] piece = new byte[Math.min(buffer.remaining(), PIECE)];
            buffer.get(piece);
            sink.accept(piece, 0, piece.length);
        }
    }

    public static boolean isSlice(byte[] bytes, int offset, int length) {
        return bytes != null && (offset | length) >= 0 && length <= bytes.length - offset;
    }
}
