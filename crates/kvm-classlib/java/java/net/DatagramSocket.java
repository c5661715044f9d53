package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.kvm.io.HostSocket;
import java.kvm.io.Network;
import java.kvm.net.DatagramView;
import java.kvm.net.OptionTable;
import java.nio.channels.DatagramChannel;
import java.nio.channels.IllegalBlockingModeException;
import java.util.Set;

/** A UDP socket. */
public class DatagramSocket implements Closeable {
    private final HostSocket socket;
    /** Null unless this is the view of a channel. */
    private final DatagramChannel channel;

    public DatagramSocket() throws SocketException {
        this(0);
    }

    public DatagramSocket(int port) throws SocketException {
        this(port, null);
    }

    public DatagramSocket(int port, InetAddress address) throws SocketException {
        this(new InetSocketAddress(address, port));
    }

    public DatagramSocket(SocketAddress address) throws SocketException {
        if (address instanceof DatagramView) {
            socket = ((DatagramView) address).socket;
            channel = ((DatagramView) address).channel;
            return;
        }
        socket = new HostSocket(HostSocket.DATAGRAMS, "a socket for datagrams");
        channel = null;
        try {
            socket.setOption(HostSocket.BROADCAST, 1);
            socket.setOption(HostSocket.REUSE_ADDRESS, this instanceof MulticastSocket ? 1 : 0);
            if (address != null) {
                socket.bind(InetSocketAddress.toBind(address));
            }
        } catch (SocketException | RuntimeException failure) {
            socket.close();
            throw failure;
        }
    }

    final HostSocket open() throws SocketException {
        if (socket.isClosed) {
            throw new SocketException("Socket is closed");
        }
        return socket;
    }

    private HostSocket bound() throws SocketException {
        if (socket.isClosed) {
            throw new SocketException("Socket closed");
        }
        if (socket.local == null) {
            socket.bind(new InetSocketAddress(0));
        }
        return socket;
    }

    /** Checks that a wait is allowed, and tells whether an interrupt ends it. */
    private boolean beginWait() {
        if (channel != null && !channel.isBlocking()) {
            throw new IllegalBlockingModeException();
        }
        return channel != null || Thread.currentThread().isVirtual();
    }

    public void bind(SocketAddress address) throws SocketException {
        if (open().local != null) {
            throw new SocketException("Already bound");
        }
        socket.bind(InetSocketAddress.toBind(address));
    }

    public void connect(InetAddress address, int port) {
        if (address == null) {
            throw new IllegalArgumentException("Address can't be null");
        }
        try {
            connect(new InetSocketAddress(address, port));
        } catch (SocketException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void connect(SocketAddress address) throws SocketException {
        if (address == null) {
            throw new IllegalArgumentException("Address can't be null");
        }
        InetSocketAddress peer = InetSocketAddress.toBind(address);
        if (peer.getPort() == 0) {
            throw new SocketException("Can't connect to port 0");
        }
        if (!socket.isClosed) {
            bound().associate(peer);
        }
    }

    public void disconnect() {
        try {
            if (socket.remote != null && !socket.isClosed) {
                socket.dissociate();
            }
        } catch (SocketException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void send(DatagramPacket packet) throws IOException {
        synchronized (packet) {
            InetSocketAddress peer = bound().remote;
            if (packet.getAddress() == null) {
                if (peer == null) {
                    throw new IllegalArgumentException("Address not set");
                }
                packet.setSocketAddress(peer);
            }
            InetSocketAddress to = (InetSocketAddress) packet.getSocketAddress();
            if (peer != null && !peer.equals(to)) {
                throw new IllegalArgumentException("Connected and packet address differ");
            }
            if (to.getPort() == 0) {
                throw new SocketException("Can't send to port 0");
            }
            socket.send(packet.getData(), packet.getOffset(), packet.getLength(), to, Network.FOR_EVER, beginWait());
        }
    }

    public void receive(DatagramPacket packet) throws IOException {
        int room = packet.room;
        if (!bound().receive(packet, room, Network.deadline(socket.timeout), beginWait())) {
            throw new SocketTimeoutException("Receive timed out");
        }
        packet.room = room;
    }

    @Override
    public void close() {
        socket.close();
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public boolean isClosed() {
        return socket.isClosed;
    }

    public boolean isBound() {
        return socket.local != null;
    }

    public boolean isConnected() {
        return socket.remote != null;
    }

    public InetAddress getInetAddress() {
        return socket.remote == null ? null : socket.remote.getAddress();
    }

    public int getPort() {
        return socket.remote == null ? -1 : socket.remote.getPort();
    }

    public SocketAddress getRemoteSocketAddress() {
        return socket.remote;
    }

    public SocketAddress getLocalSocketAddress() {
        return socket.isClosed ? null : socket.local;
    }

    public InetAddress getLocalAddress() {
        return socket.isClosed ? null : socket.local == null ? InetAddress.anyLocal() : socket.local.getAddress();
    }

    public int getLocalPort() {
        return socket.isClosed ? -1 : socket.local == null ? 0 : socket.local.getPort();
    }

    public DatagramChannel getChannel() {
        return channel;
    }

    public void setSoTimeout(int timeout) throws SocketException {
        open().timeout = Socket.check(timeout >= 0, timeout, "timeout < 0");
    }

    public int getSoTimeout() throws SocketException {
        return open().timeout;
    }

    public void setSendBufferSize(int size) throws SocketException {
        open().setOption(HostSocket.SEND_BUFFER, Socket.check(size > 0, size, "Invalid send size"));
    }

    public int getSendBufferSize() throws SocketException {
        return open().option(HostSocket.SEND_BUFFER);
    }

    public void setReceiveBufferSize(int size) throws SocketException {
        open().setOption(HostSocket.RECEIVE_BUFFER, Socket.check(size > 0, size, "Invalid receive size"));
    }

    public int getReceiveBufferSize() throws SocketException {
        return open().option(HostSocket.RECEIVE_BUFFER);
    }

    public void setReuseAddress(boolean on) throws SocketException {
        open().setOption(HostSocket.REUSE_ADDRESS, on ? 1 : 0);
    }

    public boolean getReuseAddress() throws SocketException {
        return open().option(HostSocket.REUSE_ADDRESS) != 0;
    }

    public void setBroadcast(boolean on) throws SocketException {
        open().setOption(HostSocket.BROADCAST, on ? 1 : 0);
    }

    public boolean getBroadcast() throws SocketException {
        return open().option(HostSocket.BROADCAST) != 0;
    }

    public void setTrafficClass(int bits) throws SocketException {
        OptionTable.DATAGRAMS.set(open(), StandardSocketOptions.IP_TOS, bits);
    }

    public int getTrafficClass() throws SocketException {
        return open().option(HostSocket.TRAFFIC_CLASS);
    }

    public <T> DatagramSocket setOption(SocketOption<T> option, T value) throws IOException {
        OptionTable.DATAGRAMS.set(open(), option, value);
        return this;
    }

    public <T> T getOption(SocketOption<T> option) throws IOException {
        return OptionTable.DATAGRAMS.get(open(), option);
    }

    public Set<SocketOption<?>> supportedOptions() {
        return OptionTable.DATAGRAMS.supported;
    }

    public void joinGroup(SocketAddress group, NetworkInterface where) throws IOException {
        setMembership(group, where, true);
    }

    public void leaveGroup(SocketAddress group, NetworkInterface where) throws IOException {
        setMembership(group, where, false);
    }

    private void setMembership(SocketAddress group, NetworkInterface where, boolean isMember) throws IOException {
        InetAddress address = InetSocketAddress.from(group).getAddress();
        if (address == null || !address.isMulticastAddress()) {
            throw new SocketException("Not a multicast address");
        }
        open().setMembership(address, where != null ? where : socket.multicastInterface, isMember);
    }
}
