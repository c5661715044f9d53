package java.kvm.select;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.kvm.io.HostSocket;
import java.kvm.io.Network;
import java.kvm.net.OptionTable;
import java.kvm.net.TcpImpl;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;
import java.nio.ByteBuffer;
import java.nio.channels.AlreadyConnectedException;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.ConnectionPendingException;
import java.nio.channels.IllegalBlockingModeException;
import java.nio.channels.NoConnectionPendingException;
import java.nio.channels.NotYetConnectedException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.SelectorProvider;
import java.util.Set;

/** One end of a TCP connection. */
final class TcpChannel extends SocketChannel implements Selectable {
    private final SocketState state;
    private final HostSocket socket;
    private final Object writing = new Object();
    private Socket view;

    TcpChannel(SelectorProvider provider, HostSocket socket, ProtocolFamily family) {
        super(provider);
        this.socket = socket;
        state = new SocketState(this, socket, family);
    }

    @Override
    public int possibleOps() {
        return socket.remote != null ? SelectionKey.OP_READ | SelectionKey.OP_WRITE
                : socket.dialled != null ? SelectionKey.OP_CONNECT : 0;
    }

    @Override
    public SocketChannel bind(SocketAddress local) throws IOException {
        if (state.open().dialled != null) {
            throw new ConnectionPendingException();
        }
        state.bind(local);
        return this;
    }

    @Override
    public boolean connect(SocketAddress remote) throws IOException {
        InetSocketAddress peer = state.checked(remote);
        if (state.open().remote != null) {
            throw new AlreadyConnectedException();
        }
        if (socket.dialled != null) {
            throw new ConnectionPendingException();
        }
        // Some programs wait for OP_CONNECT whatever this gives, so one that does not block is left pending.
        return connecting((deadline, blocks) -> {
            socket.beginConnecting(peer);
            return blocks && socket.finishConnecting(deadline, true);
        });
    }

    @Override
    public boolean finishConnect() throws IOException {
        if (state.open().remote != null) {
            return true;
        }
        if (socket.dialled == null) {
            throw new NoConnectionPendingException();
        }
        return connecting(socket::finishConnecting);
    }

    private boolean connecting(SocketState.Attempt<Boolean> step) throws IOException {
        try {
            boolean isDone = state.attempt(step);
            state.registrations.refresh();
            return isDone;
        } catch (IOException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public boolean isConnected() {
        return socket.remote != null && !socket.isClosed;
    }

    @Override
    public boolean isConnectionPending() {
        return socket.dialled != null && !socket.isClosed;
    }

    private HostSocket connected() throws IOException {
        if (state.open().remote == null) {
            throw new NotYetConnectedException();
        }
        return socket;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        return (int) read(new ByteBuffer[] {target}, 0, 1);
    }

    @Override
    public long read(ByteBuffer[] targets, int first, int count) throws IOException {
        connected();
        Window window = Window.toFill(targets, first, count, SocketState.WINDOW);
        int result = state.attempt(
                (deadline, blocks) -> socket.read(window.bytes, window.offset, window.length, deadline, blocks));
        return result == Network.NOT_READY ? 0 : window.filled(result);
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        return (int) write(new ByteBuffer[] {source}, 0, 1);
    }

    /** Goes on until all is written, or until the socket has no room and the channel does not block. */
    @Override
    public long write(ByteBuffer[] sources, int first, int count) throws IOException {
        if (connected().hasOutputEnded) {
            throw new AsynchronousCloseException();
        }
        synchronized (writing) {
            for (long total = 0; true;) {
                Window window = Window.toDrain(sources, first, count, SocketState.WINDOW);
                int result = window.length == 0 ? Network.NOT_READY : state.attempt(
                        (deadline, blocks) ->
                                socket.write(window.bytes, window.offset, window.length, deadline, blocks));
                if (result == Network.NOT_READY) {
                    return total;
                }
                total += window.drained(result);
            }
        }
    }

    @Override
    public SocketChannel shutdownInput() throws IOException {
        connected().endInput();
        return this;
    }

    @Override
    public SocketChannel shutdownOutput() throws IOException {
        connected().endOutput();
        return this;
    }

    @Override
    public SocketAddress getRemoteAddress() throws IOException {
        return state.open().remote != null ? socket.remote : socket.dialled;
    }

    @Override
    public Socket socket() {
        try {
            return view != null ? view : (view = new View());
        } catch (SocketException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public SocketAddress getLocalAddress() throws IOException {
        return state.open().local;
    }

    @Override
    public <T> SocketChannel setOption(SocketOption<T> option, T value) throws IOException {
        OptionTable.STREAM.set(state.open(), option, value);
        return this;
    }

    @Override
    public <T> T getOption(SocketOption<T> option) throws IOException {
        return OptionTable.STREAM.get(state.open(), option);
    }

    @Override
    public Set<SocketOption<?>> supportedOptions() {
        return OptionTable.STREAM.supported;
    }

    @Override
    public Registrations registrations() {
        return state.registrations;
    }

    @Override
    public HostSocket hostSocket() {
        return socket;
    }

    @Override
    protected void implConfigureBlocking(boolean blocks) {
    }

    @Override
    protected void implCloseSelectableChannel() {
        socket.close();
    }

    @Override
    public String toString() {
        String local = socket.local == null ? "" : " local=" + socket.local;
        return "java.nio.channels.SocketChannel[" + (!isOpen() ? "closed"
                : socket.remote != null ? "connected" + local + " remote=" + socket.remote
                : socket.dialled != null ? "connection-pending" + local + " remote=" + socket.dialled
                : "unconnected" + local) + "]";
    }

    private final class View extends Socket {
        View() throws SocketException {
            super(new TcpImpl(OptionTable.STREAM, socket, TcpChannel.this::isBlocking));
        }

        @Override
        public SocketChannel getChannel() {
            return TcpChannel.this;
        }

        @Override
        public void connect(SocketAddress endpoint, int timeout) throws IOException {
            if (!isBlocking()) {
                throw new IllegalBlockingModeException();
            }
            super.connect(endpoint, timeout);
        }

        @Override
        public boolean isConnected() {
            return socket.remote != null;
        }

        @Override
        public boolean isBound() {
            return socket.local != null;
        }

        @Override
        public boolean isInputShutdown() {
            return socket.hasInputEnded;
        }

        @Override
        public boolean isOutputShutdown() {
            return socket.hasOutputEnded;
        }

        @Override
        public void close() throws IOException {
            TcpChannel.this.close();
        }
    }
}
