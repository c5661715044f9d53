package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.kvm.net.OptionTable;
import java.kvm.net.TcpImpl;
import java.nio.channels.ServerSocketChannel;
import java.util.Objects;
import java.util.Set;

/** Listens for TCP connections. */
public class ServerSocket implements Closeable {
    private static SocketImplFactory factory;

    private final SocketImpl impl;
    private boolean isCreated;
    private boolean isBound;
    private boolean isClosed;

    protected ServerSocket(SocketImpl impl) {
        this.impl = Objects.requireNonNull(impl);
    }

    public ServerSocket() throws IOException {
        this(newImpl(OptionTable.LISTENER));
    }

    public ServerSocket(int port) throws IOException {
        this(port, 0, null);
    }

    public ServerSocket(int port, int backlog) throws IOException {
        this(port, backlog, null);
    }

    public ServerSocket(int port, int backlog, InetAddress address) throws IOException {
        this();
        Socket.check(port >>> 16 == 0, port, "Port value out of range: " + port);
        try {
            bind(new InetSocketAddress(address, port), backlog);
        } catch (IOException failure) {
            close();
            throw failure;
        }
    }

    private static SocketImpl newImpl(OptionTable options) {
        return factory != null ? factory.createSocketImpl() : new TcpImpl(options, Proxy.NO_PROXY);
    }

    @Deprecated
    public static synchronized void setSocketFactory(SocketImplFactory newFactory) throws IOException {
        if (factory != null) {
            throw new SocketException("factory already defined");
        }
        factory = newFactory;
    }

    private SocketImpl impl() throws SocketException {
        if (isClosed()) {
            throw new SocketException("Socket is closed");
        }
        if (!isCreated) {
            Socket.create(impl);
            isCreated = true;
        }
        return impl;
    }

    public void bind(SocketAddress address) throws IOException {
        bind(address, 0);
    }

    public void bind(SocketAddress address, int backlog) throws IOException {
        SocketImpl open = impl();
        if (isBound()) {
            throw new SocketException("Already bound");
        }
        InetSocketAddress local = InetSocketAddress.toBind(address);
        open.bind(local.getAddress(), local.getPort());
        open.listen(backlog < 1 ? 50 : backlog);
        isBound = true;
    }

    public Socket accept() throws IOException {
        impl();
        if (!isBound()) {
            throw new SocketException("Socket is not bound yet");
        }
        Socket client = new Socket(newImpl(OptionTable.STREAM));
        implAccept(client);
        return client;
    }

    protected final void implAccept(Socket client) throws IOException {
        client.acceptFrom(impl());
    }

    public InetAddress getInetAddress() {
        return isBound() ? impl.getInetAddress() : null;
    }

    public int getLocalPort() {
        return isBound() ? impl.getLocalPort() : -1;
    }

    public SocketAddress getLocalSocketAddress() {
        return isBound() ? new InetSocketAddress(getInetAddress(), getLocalPort()) : null;
    }

    public ServerSocketChannel getChannel() {
        return null;
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            isClosed = true;
            if (isCreated) {
                impl.close();
            }
        }
    }

    public boolean isBound() {
        return isBound;
    }

    public boolean isClosed() {
        return isClosed || impl instanceof TcpImpl && ((TcpImpl) impl).isClosed();
    }

    public void setSoTimeout(int timeout) throws SocketException {
        impl().setOption(SocketOptions.SO_TIMEOUT, Socket.check(timeout >= 0, timeout, "timeout < 0"));
    }

    public int getSoTimeout() throws IOException {
        return Socket.number(impl(), SocketOptions.SO_TIMEOUT);
    }

    public void setReuseAddress(boolean on) throws SocketException {
        impl().setOption(SocketOptions.SO_REUSEADDR, on);
    }

    public boolean getReuseAddress() throws SocketException {
        return (Boolean) impl().getOption(SocketOptions.SO_REUSEADDR);
    }

    public void setReceiveBufferSize(int size) throws SocketException {
        impl().setOption(SocketOptions.SO_RCVBUF, Socket.check(size > 0, size, "negative receive size"));
    }

    public int getReceiveBufferSize() throws SocketException {
        return Socket.number(impl(), SocketOptions.SO_RCVBUF);
    }

    /** TCP has no use for them. */
    public void setPerformancePreferences(int connectionTime, int latency, int bandwidth) {
    }

    public <T> ServerSocket setOption(SocketOption<T> option, T value) throws IOException {
        Objects.requireNonNull(option);
        impl().setOption(option, value);
        return this;
    }

    public <T> T getOption(SocketOption<T> option) throws IOException {
        Objects.requireNonNull(option);
        return impl().getOption(option);
    }

    public Set<SocketOption<?>> supportedOptions() {
        return impl.supportedOptions();
    }

    @Override
    public String toString() {
        return !isBound() ? "ServerSocket[unbound]"
                : "ServerSocket[addr=" + getInetAddress() + ",localport=" + getLocalPort() + "]";
    }
}
