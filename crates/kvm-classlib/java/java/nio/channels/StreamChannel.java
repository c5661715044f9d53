package java.nio.channels;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.spi.AbstractInterruptibleChannel;

/** A channel over a stream, which gets copies of the bytes and so never sees the rest of a buffer. */
abstract class StreamChannel extends AbstractInterruptibleChannel {
    private static final int PIECE = 8192;

    private final Closeable stream;
    private byte[] piece = new byte[0];

    StreamChannel(Closeable stream) {
        this.stream = stream;
    }

    /** Moves at most {@code length} bytes through {@code bytes}, and gives their number, or -1 at the end. */
    abstract int move(ByteBuffer buffer, byte[] bytes, int length) throws IOException;

    abstract boolean isReady() throws IOException;

    final int transfer(ByteBuffer buffer) throws IOException {
        if (!isOpen()) {
            throw new ClosedChannelException();
        }
        synchronized (this) {
            int total = 0;
            while (buffer.hasRemaining() && (total == 0 || isReady())) {
                int count = movePiece(buffer, Math.min(buffer.remaining(), PIECE));
                if (count < 0) {
                    return total == 0 ? -1 : total;
                }
                total += count;
            }
            return total;
        }
    }

    private int movePiece(ByteBuffer buffer, int length) throws IOException {
        if (piece.length < length) {
            piece = new byte[length];
        }
        int count = 0;
        try {
            begin();
            return count = move(buffer, piece, length);
        } finally {
            end(count > 0);
        }
    }

    @Override
    protected final void implCloseChannel() throws IOException {
        stream.close();
    }

    static final class Input extends StreamChannel implements ReadableByteChannel {
        private final InputStream in;

        Input(InputStream in) {
            super(in);
            this.in = in;
        }

        @Override
        public int read(ByteBuffer target) throws IOException {
            if (target.isReadOnly() && isOpen()) {
                throw new IllegalArgumentException();
            }
            return transfer(target);
        }

        @Override
        int move(ByteBuffer target, byte[] bytes, int length) throws IOException {
            int count = in.read(bytes, 0, length);
            target.put(bytes, 0, Math.max(count, 0));
            return count;
        }

        @Override
        boolean isReady() throws IOException {
            return in.available() > 0;
        }
    }

    static final class Output extends StreamChannel implements WritableByteChannel {
        private final OutputStream out;

        Output(OutputStream out) {
            super(out);
            this.out = out;
        }

        @Override
        public int write(ByteBuffer source) throws IOException {
            return transfer(source);
        }

        @Override
        int move(ByteBuffer source, byte[] bytes, int length) throws IOException {
            source.get(bytes, 0, length);
            out.write(bytes, 0, length);
            return length;
        }

        @Override
        boolean isReady() {
            return true;
        }
    }
}
