package java.kvm.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The input stream of a channel. */
final class ChannelInput extends InputStream {
    private final Channel channel;
    /** Only reads of a single byte fill it. */
    private final byte[] buffer;
    private int position;
    private int limit;

    ChannelInput(Channel channel, int bufferSize) {
        this.channel = channel;
        buffer = new byte[bufferSize];
    }

    @Override
    public synchronized int read() throws IOException {
        if (position >= limit) {
            limit = channel.read(buffer, 0, buffer.length);
            position = 0;
        }
        return position < limit ? buffer[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = position < limit ? takeBuffered(bytes, offset, length) : 0;
        return count > 0 || length == 0 ? count : channel.read(bytes, offset, length);
    }

    private synchronized int takeBuffered(byte[] bytes, int offset, int length) {
        int count = Math.min(length, buffered());
        System.arraycopy(buffer, position, bytes, offset, count);
        position += count;
        return count;
    }

    private int buffered() {
        return Math.max(limit - position, 0);
    }

    @Override
    public long skip(long count) throws IOException {
        return buffered() == 0 && channel.skip(count) ? count : super.skip(count);
    }

    @Override
    public int available() throws IOException {
        return (int) Math.min((long) channel.available() + buffered(), Integer.MAX_VALUE);
    }

    /** Takes no lock, since a thread that waits for input may hold it. */
    @Override
    public void close() {
        limit = 0;
        channel.leave(Channel.INPUT);
    }
}
