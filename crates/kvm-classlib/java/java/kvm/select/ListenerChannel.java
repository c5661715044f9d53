package java.kvm.select;

import java.io.IOException;
import java.kvm.io.HostSocket;
import java.kvm.io.Network;
import java.kvm.net.OptionTable;
import java.kvm.net.TcpImpl;
import java.net.ProtocolFamily;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;
import java.net.SocketTimeoutException;
import java.nio.channels.IllegalBlockingModeException;
import java.nio.channels.NotYetBoundException;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.SelectorProvider;
import java.util.Set;

/** Listens for TCP connections. */
final class ListenerChannel extends ServerSocketChannel implements Selectable {
    private final SocketState state;
    private final HostSocket socket;
    private ServerSocket view;

    ListenerChannel(SelectorProvider provider, HostSocket socket, ProtocolFamily family) throws IOException {
        super(provider);
        this.socket = socket;
        state = new SocketState(this, socket, family);
        OptionTable.prepareListener(socket);
    }

    @Override
    public int possibleOps() {
        return socket.local != null ? SelectionKey.OP_ACCEPT : 0;
    }

    @Override
    public ServerSocketChannel bind(SocketAddress local, int backlog) throws IOException {
        state.bind(local);
        socket.listen(backlog);
        state.registrations.refresh();
        return this;
    }

    @Override
    public SocketChannel accept() throws IOException {
        return accept(0);
    }

    private SocketChannel accept(int timeout) throws IOException {
        if (state.open().local == null) {
            throw new NotYetBoundException();
        }
        HostSocket client = state.attempt(
                (deadline, blocks) -> socket.accept(blocks ? Network.deadline(timeout) : deadline, blocks));
        return client == null ? null : new TcpChannel(provider(), client, state.family);
    }

    @Override
    public ServerSocket socket() {
        return view != null ? view : (view = new View());
    }

    @Override
    public SocketAddress getLocalAddress() throws IOException {
        return state.open().local;
    }

    @Override
    public <T> ServerSocketChannel setOption(SocketOption<T> option, T value) throws IOException {
        OptionTable.LISTENER.set(state.open(), option, value);
        return this;
    }

    @Override
    public <T> T getOption(SocketOption<T> option) throws IOException {
        return OptionTable.LISTENER.get(state.open(), option);
    }

    @Override
    public Set<SocketOption<?>> supportedOptions() {
        return OptionTable.LISTENER.supported;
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
        return "java.nio.channels.ServerSocketChannel["
                + (!isOpen() ? "closed" : socket.local == null ? "unbound" : socket.local) + "]";
    }

    private final class View extends ServerSocket {
        View() {
            super(new TcpImpl(OptionTable.LISTENER, socket, ListenerChannel.this::isBlocking));
        }

        @Override
        public ServerSocketChannel getChannel() {
            return ListenerChannel.this;
        }

        @Override
        public void bind(SocketAddress address, int backlog) throws IOException {
            super.bind(address, backlog);
            state.registrations.refresh();
        }

        @Override
        public Socket accept() throws IOException {
            if (!isBound()) {
                throw new SocketException("Socket is not bound yet");
            }
            SocketChannel client = ListenerChannel.this.accept(socket.timeout);
            if (client == null && !isBlocking()) {
                throw new IllegalBlockingModeException();
            }
            if (client == null) {
                throw new SocketTimeoutException("Accept timed out");
            }
            return client.socket();
        }

        @Override
        public boolean isBound() {
            return socket.local != null;
        }

        @Override
        public void close() throws IOException {
            ListenerChannel.this.close();
        }
    }
}
