package java.kvm.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;

/** A connection with one stream each way over one channel. */
class ChannelConnection extends Streams {
    /** Enough to make the single-byte reads of a DataInputStream cheap, and little for a thousand clients. */
    private static final int BUFFER_SIZE = 64;

    final Channel channel;

    ChannelConnection(Channel channel, int mode) {
        super(mode);
        this.channel = channel;
    }

    @Override
    public InputStream openInputStream() throws IOException {
        checkMode(Connector.READ);
        channel.join(Channel.INPUT);
        return new ChannelInput(channel, BUFFER_SIZE);
    }

    @Override
    public final OutputStream openOutputStream() throws IOException {
        checkMode(Connector.WRITE);
        channel.join(Channel.OUTPUT);
        return new ChannelOutput(channel);
    }

    @Override
    public final void close() {
        channel.leave(Channel.CONNECTION);
    }
}
