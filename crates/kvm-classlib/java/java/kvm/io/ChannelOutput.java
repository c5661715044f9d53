package java.kvm.io;

import java.io.IOException;
import java.io.OutputStream;

/** The output stream of a channel. It has no buffer, so a program that forgets to flush loses nothing. */
final class ChannelOutput extends OutputStream {
    private final Channel channel;

    ChannelOutput(Channel channel) {
        this.channel = channel;
    }

    @Override
    public void write(int b) throws IOException {
        channel.write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        channel.write(bytes, offset, length);
    }

    @Override
    public void close() {
        channel.leave(Channel.OUTPUT);
    }
}
