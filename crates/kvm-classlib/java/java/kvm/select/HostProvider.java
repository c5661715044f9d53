package java.kvm.select;

import java.io.IOException;
import java.kvm.io.HostSocket;
import java.net.ProtocolFamily;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import java.util.Objects;

/** The library's own selectors and channels. */
public final class HostProvider extends SelectorProvider {
    private static HostSocket open(int kind, ProtocolFamily family) throws IOException {
        if (Objects.requireNonNull(family) != StandardProtocolFamily.INET && family != StandardProtocolFamily.INET6) {
            throw new UnsupportedOperationException("Protocol family not supported: " + family.name());
        }
        return new HostSocket(family == StandardProtocolFamily.INET ? kind + HostSocket.IPV4_ONLY : kind, "a socket");
    }

    @Override
    public DatagramChannel openDatagramChannel() throws IOException {
        return openDatagramChannel(StandardProtocolFamily.INET6);
    }

    @Override
    public DatagramChannel openDatagramChannel(ProtocolFamily family) throws IOException {
        return new UdpChannel(this, open(HostSocket.DATAGRAMS, family), family);
    }

    @Override
    public SocketChannel openSocketChannel() throws IOException {
        return openSocketChannel(StandardProtocolFamily.INET6);
    }

    @Override
    public SocketChannel openSocketChannel(ProtocolFamily family) throws IOException {
        return new TcpChannel(this, open(HostSocket.STREAM, family), family);
    }

    @Override
    public ServerSocketChannel openServerSocketChannel() throws IOException {
        return openServerSocketChannel(StandardProtocolFamily.INET6);
    }

    @Override
    public ServerSocketChannel openServerSocketChannel(ProtocolFamily family) throws IOException {
        return new ListenerChannel(this, open(HostSocket.STREAM, family), family);
    }

    @Override
    public Pipe openPipe() {
        return new MemoryPipe(this);
    }

    @Override
    public AbstractSelector openSelector() {
        return new HostSelector(this);
    }
}
