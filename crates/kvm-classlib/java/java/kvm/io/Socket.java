package java.kvm.io;

import java.io.IOException;
import javax.microedition.io.SocketConnection;

/** Either end of a TCP connection. */
final class Socket extends ChannelConnection implements SocketConnection {
    Socket(Channel channel, int mode) {
        super(channel, mode);
    }

    @Override
    public void setSocketOption(byte option, int value) throws IOException {
        if (value < 0) {
            throw new IllegalArgumentException("Negative value of a socket option: " + value);
        }
        channel.option(checkOption(option), value);
    }

    @Override
    public int getSocketOption(byte option) throws IOException {
        return channel.option(checkOption(option), -1);
    }

    private static int checkOption(byte option) {
        if (option < DELAY || option > SNDBUF) {
            throw new IllegalArgumentException("Unknown socket option: " + option);
        }
        return option;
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
    public String getAddress() throws IOException {
        return channel.address(Channel.PEER).host;
    }

    @Override
    public int getPort() throws IOException {
        return channel.address(Channel.PEER).port;
    }
}
