package java.kvm.io;

import java.io.IOException;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.StreamConnection;

/** A listening TCP socket. */
final class Listener implements ServerSocketConnection {
    private final Channel channel;
    private final int mode;

    Listener(Channel channel, int mode) {
        this.channel = channel;
        this.mode = mode;
    }

    @Override
    public StreamConnection acceptAndOpen() throws IOException {
        return new Socket(channel.accept(), mode);
    }

    @Override
    public String getLocalAddress() throws IOException {
        return channel.address(Channel.LOCAL).host;
    }

    @Override
    public int getLocalPort() throws IOException {
        return channel.address(Channel.LOCAL).port;
    }

    @Override
    public void close() {
        channel.leave(Channel.CONNECTION);
    }
}
