package java.kvm.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.http.Tunnel;
import java.kvm.io.HostSocket;
import java.kvm.io.Network;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketImpl;
import java.net.SocketOption;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.channels.IllegalBlockingModeException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * The platform's TCP, under a {@code Socket} or a {@code ServerSocket}. Only a virtual thread's waits can be
 * interrupted.
 */
public final class TcpImpl extends SocketImpl {
    private final OptionTable options;
    /** Null to ask the default selector. */
    private final Proxy proxy;
    /** Null until something needs it. */
    private HostSocket socket;
    /** Null unless this is the view of a channel. */
    private final BooleanSupplier isBlocking;
    private final Object writing = new Object();
    private boolean isClosed;

    public TcpImpl(OptionTable options, Proxy proxy) {
        this.options = options;
        this.proxy = proxy;
        isBlocking = null;
    }

    /** The view of a channel's socket. */
    public TcpImpl(OptionTable options, HostSocket socket, BooleanSupplier isBlocking) {
        this.options = options;
        this.socket = socket;
        this.isBlocking = isBlocking;
        proxy = Proxy.NO_PROXY;
    }

    private HostSocket socket() throws SocketException {
        return socket != null ? socket : socket("a socket");
    }

    private synchronized HostSocket socket(String purpose) throws SocketException {
        if (isClosed) {
            throw new SocketException("Socket closed");
        }
        if (socket == null) {
            socket = new HostSocket(HostSocket.STREAM, purpose);
            if (options == OptionTable.LISTENER) {
                OptionTable.prepareListener(socket);
            }
        }
        return socket;
    }

    /** Checks that a wait is allowed, and tells whether an interrupt ends it. */
    private boolean beginWait() {
        if (isBlocking != null && !isBlocking.getAsBoolean()) {
            throw new IllegalBlockingModeException();
        }
        return isBlocking != null || Thread.currentThread().isVirtual();
    }

    /** The platform's socket is made when it is first used, so that a denial can name the address. */
    @Override
    protected void create(boolean stream) {
    }

    @Override
    protected void connect(String host, int port) throws IOException {
        connect(new InetSocketAddress(host, port), 0);
    }

    @Override
    protected void connect(InetAddress host, int port) throws IOException {
        connect(new InetSocketAddress(host, port), 0);
    }

    @Override
    protected void connect(SocketAddress endpoint, int timeout) throws IOException {
        InetSocketAddress target = (InetSocketAddress) endpoint;
        Proxy route = proxy != null ? proxy : SystemProxies.forSocket(target);
        if (route.type() == Proxy.Type.DIRECT) {
            dial(target, timeout);
            target = socket.remote;
        } else {
            InetSocketAddress gate = SystemProxies.addressOf(route);
            dial(gate, timeout);
            int usual = socket.timeout;
            socket.timeout = timeout;
            if (route.type() == Proxy.Type.SOCKS) {
                Socks.connect(getInputStream(), getOutputStream(), gate, target);
            } else {
                Tunnel.open(getInputStream(), getOutputStream(), target.getHostString(), target.getPort());
            }
            socket.timeout = usual;
        }
        address = target.getAddress();
        port = target.getPort();
    }

    private void dial(InetSocketAddress peer, int timeout) throws IOException {
        if (peer.isUnresolved()) {
            throw new UnknownHostException(peer.getHostName());
        }
        socket(peer.getAddress().getHostAddress() + ":" + peer.getPort()).beginConnecting(peer);
        if (!socket.finishConnecting(Network.deadline(timeout), beginWait())) {
            throw new SocketTimeoutException("Connect timed out");
        }
    }

    @Override
    protected void bind(InetAddress host, int port) throws IOException {
        socket(host.getHostAddress() + ":" + port).bind(new InetSocketAddress(host, port));
        address = host;
    }

    @Override
    protected void listen(int backlog) throws IOException {
        socket().listen(backlog);
    }

    @Override
    protected void accept(SocketImpl target) throws IOException {
        if (!(target instanceof TcpImpl)) {
            throw new IOException("The platform's server socket cannot accept with a " + target.getClass());
        }
        HostSocket accepted = socket().accept(Network.deadline(socket.timeout), beginWait());
        if (accepted == null) {
            throw new SocketTimeoutException("Accept timed out");
        }
        TcpImpl client = (TcpImpl) target;
        if (client.socket != null) {
            client.socket.close();
        }
        client.socket = accepted;
        client.address = accepted.remote.getAddress();
        client.port = accepted.remote.getPort();
    }

    @Override
    protected InetAddress getInetAddress() {
        InetSocketAddress known = isBlocking == null ? null
                : options == OptionTable.LISTENER ? socket.local : socket.remote;
        return known == null ? address : known.getAddress();
    }

    @Override
    protected int getPort() {
        return isBlocking == null || socket.remote == null ? port : socket.remote.getPort();
    }

    @Override
    protected int getLocalPort() {
        return socket == null || socket.local == null ? 0 : socket.local.getPort();
    }

    @Override
    protected InputStream getInputStream() {
        return new InputStream() {
            private final byte[] one = new byte[1];

            @Override
            public synchronized int read() throws IOException {
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                Objects.checkFromIndexSize(offset, length, bytes.length);
                int count = length == 0 ? 0
                        : socket.read(bytes, offset, length, Network.deadline(socket.timeout), beginWait());
                if (count == Network.NOT_READY) {
                    throw new SocketTimeoutException("Read timed out");
                }
                return count;
            }

            @Override
            public int available() throws IOException {
                return socket.available();
            }
        };
    }

    @Override
    protected OutputStream getOutputStream() {
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                Objects.checkFromIndexSize(offset, length, bytes.length);
                synchronized (writing) {
                    for (int done = 0; done < length;) {
                        done += socket.write(bytes, offset + done, length - done, Network.FOR_EVER, beginWait());
                    }
                }
            }
        };
    }

    @Override
    protected int available() throws IOException {
        return socket().available();
    }

    @Override
    protected synchronized void close() {
        isClosed = true;
        if (socket != null) {
            socket.close();
        }
    }

    /** Whether an interrupt has closed it. */
    public boolean isClosed() {
        return socket != null && socket.isClosed;
    }

    @Override
    protected void shutdownInput() throws IOException {
        socket().endInput();
    }

    @Override
    protected void shutdownOutput() throws IOException {
        socket().endOutput();
    }

    @Override
    protected boolean supportsUrgentData() {
        return true;
    }

    @Override
    protected void sendUrgentData(int data) throws IOException {
        socket().sendUrgent(data);
    }

    @Override
    public void setOption(int id, Object value) throws SocketException {
        if (id == SO_TIMEOUT) {
            socket().timeout = (Integer) value;
        } else if (id == SO_OOBINLINE) {
            socket().setOption(HostSocket.URGENT_INLINE, (Boolean) value ? 1 : 0);
        } else {
            options.set(socket(), OptionTable.standard(id), id == SO_LINGER && value instanceof Boolean ? -1 : value);
        }
    }

    @Override
    public Object getOption(int id) throws SocketException {
        switch (id) {
            case SO_TIMEOUT: return socket().timeout;
            case SO_OOBINLINE: return socket().option(HostSocket.URGENT_INLINE) != 0;
            case SO_BINDADDR: return socket().local == null ? null : socket.local.getAddress();
            default: return options.get(socket(), OptionTable.standard(id));
        }
    }

    @Override
    protected <T> void setOption(SocketOption<T> option, T value) throws IOException {
        options.set(socket(), option, value);
    }

    @Override
    protected <T> T getOption(SocketOption<T> option) throws IOException {
        return options.get(socket(), option);
    }

    @Override
    protected Set<SocketOption<?>> supportedOptions() {
        return options.supported;
    }
}
