package java.net;

import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.net.OptionTable;
import java.kvm.net.TcpImpl;
import java.nio.channels.SocketChannel;
import java.util.Objects;
import java.util.Set;

/** One end of a TCP connection. It keeps the state and checks the arguments, and a {@link SocketImpl} does the work. */
public class Socket implements Closeable {
    private static SocketImplFactory factory;

    private SocketImpl impl;
    private boolean isCreated;
    private boolean isBound;
    private boolean isConnected;
    private boolean isClosed;
    private boolean hasInputEnded;
    private boolean hasOutputEnded;
    private InputStream input;
    private OutputStream output;

    public Socket() {
        impl = newImpl(null);
    }

    public Socket(Proxy proxy) {
        if (proxy == null) {
            throw new IllegalArgumentException("Invalid Proxy");
        }
        impl = newImpl(proxy);
    }

    protected Socket(SocketImpl impl) throws SocketException {
        this.impl = impl;
    }

    public Socket(String host, int port) throws UnknownHostException, IOException {
        this(named(host, port), null);
    }

    public Socket(InetAddress address, int port) throws IOException {
        this(new InetSocketAddress(Objects.requireNonNull(address), port), null);
    }

    public Socket(String host, int port, InetAddress localAddress, int localPort) throws IOException {
        this(named(host, port), new InetSocketAddress(localAddress, localPort));
    }

    public Socket(InetAddress address, int port, InetAddress localAddress, int localPort) throws IOException {
        this(new InetSocketAddress(Objects.requireNonNull(address), port),
                new InetSocketAddress(localAddress, localPort));
    }

    @Deprecated
    public Socket(String host, int port, boolean stream) throws IOException {
        this(host, checkStream(port, stream));
    }

    @Deprecated
    public Socket(InetAddress address, int port, boolean stream) throws IOException {
        this(address, checkStream(port, stream));
    }

    private Socket(SocketAddress remote, SocketAddress local) throws IOException {
        this();
        try {
            if (local != null) {
                bind(local);
            }
            connect(remote);
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        }
    }

    private static InetSocketAddress named(String host, int port) {
        return new InetSocketAddress(host == null ? "" : host, port);
    }

    private static int checkStream(int port, boolean stream) {
        if (!stream) {
            throw new IllegalArgumentException("Socket constructor does not support creation of datagram sockets");
        }
        return port;
    }

    private static SocketImpl newImpl(Proxy proxy) {
        boolean isDirect = proxy == null || proxy.type() == Proxy.Type.DIRECT;
        return factory != null && isDirect ? factory.createSocketImpl() : new TcpImpl(OptionTable.STREAM, proxy);
    }

    @Deprecated
    public static synchronized void setSocketImplFactory(SocketImplFactory newFactory) throws IOException {
        if (factory != null) {
            throw new SocketException("factory already defined");
        }
        factory = newFactory;
    }

    /** Becomes the next client of a listener. */
    void acceptFrom(SocketImpl listener) throws IOException {
        if (impl == null) {
            impl = newImpl(null);
        }
        listener.accept(impl);
        isCreated = isBound = isConnected = true;
    }

    private SocketImpl impl() throws SocketException {
        if (isClosed()) {
            throw new SocketException("Socket is closed");
        }
        if (!isCreated) {
            impl = impl != null ? impl : newImpl(null);
            create(impl);
            isCreated = true;
        }
        return impl;
    }

    static void create(SocketImpl impl) throws SocketException {
        try {
            impl.create(true);
        } catch (SocketException failure) {
            throw failure;
        } catch (IOException failure) {
            throw new SocketException(failure.getMessage(), failure);
        }
    }

    private SocketImpl connectedImpl() throws SocketException {
        SocketImpl open = impl();
        if (!isConnected()) {
            throw new SocketException("Socket is not connected");
        }
        return open;
    }

    public void connect(SocketAddress endpoint) throws IOException {
        connect(endpoint, 0);
    }

    public void connect(SocketAddress endpoint, int timeout) throws IOException {
        if (endpoint == null) {
            throw new IllegalArgumentException("connect: The address can't be null");
        }
        if (timeout < 0) {
            throw new IllegalArgumentException("connect: timeout can't be negative");
        }
        SocketImpl open = impl();
        if (isConnected()) {
            throw new SocketException("Already connected");
        }
        InetSocketAddress remote = InetSocketAddress.from(endpoint);
        try {
            open.connect(remote, timeout);
        } catch (IOException failure) {
            close();
            throw failure;
        }
        isBound = isConnected = true;
    }

    public void bind(SocketAddress address) throws IOException {
        SocketImpl open = impl();
        if (isBound()) {
            throw new SocketException("Already bound");
        }
        InetSocketAddress local = InetSocketAddress.toBind(address);
        open.bind(local.getAddress(), local.getPort());
        isBound = true;
    }

    public InetAddress getInetAddress() {
        return isConnected() ? impl.getInetAddress() : null;
    }

    public int getPort() {
        return isConnected() ? impl.getPort() : 0;
    }

    public InetAddress getLocalAddress() {
        try {
            InetAddress local = isBound() ? (InetAddress) impl().getOption(SocketOptions.SO_BINDADDR) : null;
            return local == null || local.isAnyLocalAddress() ? InetAddress.anyLocal() : local;
        } catch (SocketException closed) {
            return InetAddress.anyLocal();
        }
    }

    public int getLocalPort() {
        return isBound() ? impl.getLocalPort() : -1;
    }

    public SocketAddress getRemoteSocketAddress() {
        return isConnected() ? new InetSocketAddress(getInetAddress(), getPort()) : null;
    }

    public SocketAddress getLocalSocketAddress() {
        return isBound() ? new InetSocketAddress(getLocalAddress(), getLocalPort()) : null;
    }

    public SocketChannel getChannel() {
        return null;
    }

    public InputStream getInputStream() throws IOException {
        SocketImpl open = connectedImpl();
        if (isInputShutdown()) {
            throw new SocketException("Socket input is shutdown");
        }
        if (input == null) {
            input = new FilterInputStream(open.getInputStream()) {
                @Override
                public void close() throws IOException {
                    Socket.this.close();
                }
            };
        }
        return input;
    }

    public OutputStream getOutputStream() throws IOException {
        SocketImpl open = connectedImpl();
        if (isOutputShutdown()) {
            throw new SocketException("Socket output is shutdown");
        }
        if (output == null) {
            output = new FilterOutputStream(open.getOutputStream()) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    out.write(bytes, offset, length);
                }

                @Override
                public void close() throws IOException {
                    Socket.this.close();
                }
            };
        }
        return output;
    }

    public void sendUrgentData(int data) throws IOException {
        if (!impl().supportsUrgentData()) {
            throw new SocketException("Urgent data not supported");
        }
        impl.sendUrgentData(data);
    }

    public void shutdownInput() throws IOException {
        SocketImpl open = connectedImpl();
        if (isInputShutdown()) {
            throw new SocketException("Socket input is already shutdown");
        }
        open.shutdownInput();
        hasInputEnded = true;
    }

    public void shutdownOutput() throws IOException {
        SocketImpl open = connectedImpl();
        if (isOutputShutdown()) {
            throw new SocketException("Socket output is already shutdown");
        }
        open.shutdownOutput();
        hasOutputEnded = true;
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

    public boolean isConnected() {
        return isConnected;
    }

    public boolean isBound() {
        return isBound;
    }

    public boolean isClosed() {
        return isClosed || impl instanceof TcpImpl && ((TcpImpl) impl).isClosed();
    }

    public boolean isInputShutdown() {
        return hasInputEnded;
    }

    public boolean isOutputShutdown() {
        return hasOutputEnded;
    }

    static int check(boolean isValid, int value, String complaint) {
        if (!isValid) {
            throw new IllegalArgumentException(complaint);
        }
        return value;
    }

    public void setTcpNoDelay(boolean on) throws SocketException {
        impl().setOption(SocketOptions.TCP_NODELAY, on);
    }

    public boolean getTcpNoDelay() throws SocketException {
        return (Boolean) impl().getOption(SocketOptions.TCP_NODELAY);
    }

    public void setSoLinger(boolean on, int seconds) throws SocketException {
        impl().setOption(SocketOptions.SO_LINGER,
                on ? (Object) check(seconds >= 0, Math.min(seconds, 65535), "invalid value for SO_LINGER") : false);
    }

    public int getSoLinger() throws SocketException {
        Object seconds = impl().getOption(SocketOptions.SO_LINGER);
        return seconds instanceof Integer ? (Integer) seconds : -1;
    }

    public void setOOBInline(boolean on) throws SocketException {
        impl().setOption(SocketOptions.SO_OOBINLINE, on);
    }

    public boolean getOOBInline() throws SocketException {
        return (Boolean) impl().getOption(SocketOptions.SO_OOBINLINE);
    }

    public void setSoTimeout(int timeout) throws SocketException {
        impl().setOption(SocketOptions.SO_TIMEOUT, check(timeout >= 0, timeout, "timeout can't be negative"));
    }

    public int getSoTimeout() throws SocketException {
        return number(impl(), SocketOptions.SO_TIMEOUT);
    }

    /** A program's own implementation may give null. */
    static int number(SocketImpl impl, int id) throws SocketException {
        Object value = impl.getOption(id);
        return value instanceof Integer ? (Integer) value : 0;
    }

    public void setSendBufferSize(int size) throws SocketException {
        impl().setOption(SocketOptions.SO_SNDBUF, check(size > 0, size, "negative send size"));
    }

    public int getSendBufferSize() throws SocketException {
        return number(impl(), SocketOptions.SO_SNDBUF);
    }

    public void setReceiveBufferSize(int size) throws SocketException {
        impl().setOption(SocketOptions.SO_RCVBUF, check(size > 0, size, "invalid receive size"));
    }

    public int getReceiveBufferSize() throws SocketException {
        return number(impl(), SocketOptions.SO_RCVBUF);
    }

    public void setKeepAlive(boolean on) throws SocketException {
        impl().setOption(SocketOptions.SO_KEEPALIVE, on);
    }

    public boolean getKeepAlive() throws SocketException {
        return (Boolean) impl().getOption(SocketOptions.SO_KEEPALIVE);
    }

    public void setTrafficClass(int bits) throws SocketException {
        impl().setOption(SocketOptions.IP_TOS, check(bits >>> 8 == 0, bits, "tc is not in range 0 -- 255"));
    }

    public int getTrafficClass() throws SocketException {
        return number(impl(), SocketOptions.IP_TOS);
    }

    public void setReuseAddress(boolean on) throws SocketException {
        impl().setOption(SocketOptions.SO_REUSEADDR, on);
    }

    public boolean getReuseAddress() throws SocketException {
        return (Boolean) impl().getOption(SocketOptions.SO_REUSEADDR);
    }

    /** TCP has no use for them. */
    public void setPerformancePreferences(int connectionTime, int latency, int bandwidth) {
    }

    public <T> Socket setOption(SocketOption<T> option, T value) throws IOException {
        Objects.requireNonNull(option);
        impl().setOption(option, value);
        return this;
    }

    public <T> T getOption(SocketOption<T> option) throws IOException {
        Objects.requireNonNull(option);
        return impl().getOption(option);
    }

    public Set<SocketOption<?>> supportedOptions() {
        return impl == null ? OptionTable.STREAM.supported : impl.supportedOptions();
    }

    @Override
    public String toString() {
        return !isConnected() ? "Socket[unconnected]"
                : "Socket[addr=" + getInetAddress() + ",port=" + getPort() + ",localport=" + getLocalPort() + "]";
    }
}
