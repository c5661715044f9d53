package java.nio.channels;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Reads a channel, which must be one that waits. */
final class ChannelInputStream extends InputStream {
    private final ReadableByteChannel channel;
    private final byte[] single = new byte[1];

    ChannelInputStream(ReadableByteChannel channel) {
        this.channel = channel;
    }

    @Override
    public synchronized int read() throws IOException {
        return read(single, 0, 1) == 1 ? single[0] & 0xFF : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        Channels.checkBlocking(channel);
        return length == 0 ? 0 : channel.read(ByteBuffer.wrap(bytes, offset, length));
    }

    @Override
    public int available() throws IOException {
        if (!(channel instanceof SeekableByteChannel)) {
            return 0;
        }
        SeekableByteChannel file = (SeekableByteChannel) channel;
        return (int) Math.max(0, Math.min(file.size() - file.position(), Integer.MAX_VALUE));
    }

    @Override
    public synchronized long skip(long count) throws IOException {
        if (!(channel instanceof SeekableByteChannel)) {
            return super.skip(count);
        }
        SeekableByteChannel file = (SeekableByteChannel) channel;
        long position = file.position();
        long skipped = count > 0 ? Math.min(count, file.size() - position) : Math.max(count, -position);
        file.position(position + skipped);
        return skipped;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
