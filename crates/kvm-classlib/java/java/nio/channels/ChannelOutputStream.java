package java.nio.channels;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Writes a channel, which must be one that waits. */
final class ChannelOutputStream extends OutputStream {
    private final WritableByteChannel channel;

    ChannelOutputStream(WritableByteChannel channel) {
        this.channel = channel;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        Channels.checkBlocking(channel);
        for (ByteBuffer source = ByteBuffer.wrap(bytes, offset, length); source.hasRemaining();) {
            if (channel.write(source) <= 0) {
                throw new RuntimeException("no bytes written");
            }
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
