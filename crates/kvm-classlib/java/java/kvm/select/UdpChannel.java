package java.kvm.select;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.kvm.io.HostSocket;
import java.kvm.net.DatagramView;
import java.kvm.net.OptionTable;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;
import java.nio.ByteBuffer;
import java.nio.channels.AlreadyConnectedException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import java.nio.channels.MulticastChannel;
import java.nio.channels.NotYetConnectedException;
import java.nio.channels.spi.SelectorProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A UDP socket. */
final class UdpChannel extends DatagramChannel implements Selectable {
    private static final String NO_SOURCES = "Filtering the sources of a multicast group is not supported";

    private final SocketState state;
    private final HostSocket socket;
    private final List<Membership> memberships = new ArrayList<>();
    private DatagramSocket view;

    UdpChannel(SelectorProvider provider, HostSocket socket, ProtocolFamily family) {
        super(provider);
        this.socket = socket;
        state = new SocketState(this, socket, family);
    }

    @Override
    public int possibleOps() {
        return validOps();
    }

    @Override
    public DatagramChannel bind(SocketAddress local) throws IOException {
        state.bind(local);
        return this;
    }

    private HostSocket bound() throws IOException {
        if (state.open().local == null) {
            state.bind(null);
        }
        return socket;
    }

    private void checkConnected() throws IOException {
        if (state.open().remote == null) {
            throw new NotYetConnectedException();
        }
    }

    @Override
    public DatagramChannel connect(SocketAddress remote) throws IOException {
        InetSocketAddress peer = state.checked(remote);
        if (state.open().remote != null) {
            throw new AlreadyConnectedException();
        }
        if (peer.getPort() == 0) {
            throw new SocketException("Can't connect to port 0");
        }
        bound().associate(peer);
        return this;
    }

    @Override
    public DatagramChannel disconnect() throws IOException {
        if (isConnected()) {
            socket.dissociate();
        }
        return this;
    }

    @Override
    public boolean isConnected() {
        return socket.remote != null && !socket.isClosed;
    }

    @Override
    public SocketAddress getRemoteAddress() throws IOException {
        return state.open().remote;
    }

    /** Gives null if there is no datagram, and the channel does not block. */
    private DatagramPacket receive(ByteBuffer[] targets, int first, int count) throws IOException {
        Window window = Window.toFill(targets, first, count, SocketState.WINDOW);
        DatagramPacket packet = new DatagramPacket(window.bytes, window.offset, window.length);
        bound();
        if (!state.attempt((deadline, blocks) -> socket.receive(packet, window.length, deadline, blocks))) {
            return null;
        }
        window.filled(packet.getLength());
        return packet;
    }

    @Override
    public SocketAddress receive(ByteBuffer target) throws IOException {
        DatagramPacket packet = receive(new ByteBuffer[] {target}, 0, 1);
        return packet == null ? null : packet.getSocketAddress();
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        return (int) read(new ByteBuffer[] {target}, 0, 1);
    }

    @Override
    public long read(ByteBuffer[] targets, int first, int count) throws IOException {
        checkConnected();
        DatagramPacket packet = receive(targets, first, count);
        return packet == null ? 0 : packet.getLength();
    }

    /** What does not fit in a window is too long for a datagram, and so is the window. */
    private int send(ByteBuffer[] sources, int first, int count, InetSocketAddress peer) throws IOException {
        Window window = Window.toDrain(sources, first, count, SocketState.WINDOW);
        boolean isSent = state.attempt(
                (deadline, blocks) -> socket.send(window.bytes, window.offset, window.length, peer, deadline, blocks));
        return isSent ? window.drained(window.length) : 0;
    }

    @Override
    public int send(ByteBuffer source, SocketAddress target) throws IOException {
        InetSocketAddress peer = state.checked(target);
        if (bound().remote != null && !socket.remote.equals(peer)) {
            throw new AlreadyConnectedException();
        }
        if (peer.getPort() == 0) {
            throw new SocketException("Can't send to port 0");
        }
        return send(new ByteBuffer[] {source}, 0, 1, peer);
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        return (int) write(new ByteBuffer[] {source}, 0, 1);
    }

    @Override
    public long write(ByteBuffer[] sources, int first, int count) throws IOException {
        checkConnected();
        return send(sources, first, count, socket.remote);
    }

    @Override
    public DatagramSocket socket() {
        try {
            return view != null ? view : (view = new MulticastSocket(new DatagramView(socket, this)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public MembershipKey join(InetAddress group, NetworkInterface where) throws IOException {
        Objects.requireNonNull(where);
        if (!group.isMulticastAddress()) {
            throw new IllegalArgumentException("Group not a multicast address");
        }
        synchronized (memberships) {
            for (Membership known : memberships) {
                if (known.isValid() && known.group.equals(group) && known.where.equals(where)) {
                    return known;
                }
            }
            state.open().setMembership(group, where, true);
            Membership membership = new Membership(group, where);
            memberships.add(membership);
            return membership;
        }
    }

    @Override
    public MembershipKey join(InetAddress group, NetworkInterface where, InetAddress source) {
        throw new UnsupportedOperationException(NO_SOURCES);
    }

    @Override
    public SocketAddress getLocalAddress() throws IOException {
        return state.open().local;
    }

    @Override
    public <T> DatagramChannel setOption(SocketOption<T> option, T value) throws IOException {
        OptionTable.DATAGRAMS.set(state.open(), option, value);
        return this;
    }

    @Override
    public <T> T getOption(SocketOption<T> option) throws IOException {
        return OptionTable.DATAGRAMS.get(state.open(), option);
    }

    @Override
    public Set<SocketOption<?>> supportedOptions() {
        return OptionTable.DATAGRAMS.supported;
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

    private final class Membership extends MembershipKey {
        private final InetAddress group;
        private final NetworkInterface where;

        Membership(InetAddress group, NetworkInterface where) {
            this.group = group;
            this.where = where;
        }

        @Override
        public boolean isValid() {
            synchronized (memberships) {
                return isOpen() && memberships.contains(this);
            }
        }

        @Override
        public void drop() {
            synchronized (memberships) {
                try {
                    if (memberships.remove(this) && isOpen()) {
                        socket.setMembership(group, where, false);
                    }
                } catch (SocketException failure) {
                    throw new UncheckedIOException(failure);
                }
            }
        }

        @Override
        public MembershipKey block(InetAddress source) {
            throw new UnsupportedOperationException(NO_SOURCES);
        }

        @Override
        public MembershipKey unblock(InetAddress source) {
            throw new IllegalStateException("not blocked");
        }

        @Override
        public MulticastChannel channel() {
            return UdpChannel.this;
        }

        @Override
        public InetAddress group() {
            return group;
        }

        @Override
        public NetworkInterface networkInterface() {
            return where;
        }

        @Override
        public InetAddress sourceAddress() {
            return null;
        }
    }
}
