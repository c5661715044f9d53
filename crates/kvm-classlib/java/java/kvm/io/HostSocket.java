package java.kvm.io;

import java.net.BindException;
import java.net.ConnectException;
import java.net.DatagramPacket;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.NoRouteToHostException;
import java.net.PortUnreachableException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Arrays;

/**
 * A TCP or UDP socket of the platform, which a {@code Socket} and its {@code SocketChannel} share. A method with a
 * deadline gives false, null or {@link Network#NOT_READY} once that has come. An interrupt that ends a wait closes the
 * socket.
 */
public final class HostSocket {
    // Kinds.
    public static final int STREAM = 0;
    public static final int DATAGRAMS = 1;
    /** Added to a kind. */
    public static final int IPV4_ONLY = 2;

    // Options.
    public static final int NO_DELAY = 0;
    public static final int KEEP_ALIVE = 1;
    public static final int RECEIVE_BUFFER = 2;
    public static final int SEND_BUFFER = 3;
    public static final int REUSE_ADDRESS = 4;
    public static final int REUSE_PORT = 5;
    public static final int BROADCAST = 6;
    public static final int RESET_ON_CLOSE = 7;
    public static final int URGENT_INLINE = 8;
    public static final int TRAFFIC_CLASS = 9;
    public static final int MULTICAST_HOPS = 10;
    public static final int MULTICAST_LOOP = 11;

    // What to control.
    private static final int BIND = 0;
    private static final int LISTEN = 1;
    private static final int CONNECT = 2;
    private static final int DISCONNECT = 3;
    private static final int LOCAL_ADDRESS = 4;
    private static final int AVAILABLE = 5;
    private static final int END_INPUT = 6;
    private static final int END_OUTPUT = 7;
    private static final int SEND_URGENT = 8;
    private static final int JOIN = 9;
    private static final int LEAVE = 10;
    private static final int MULTICAST_FROM = 11;

    /** The most bytes that one native moves, so that other threads get their turn. */
    public static final int PIECE = 256 << 10;
    private static final int DEFAULT_BACKLOG = 50;

    public final Channel channel = new Channel(0);
    /** Null until it is bound. */
    public InetSocketAddress local;
    /** Null until it is connected. */
    public InetSocketAddress remote;
    /** Null unless it is connecting. */
    public InetSocketAddress dialled;
    public boolean isClosed;
    public boolean hasInputEnded;
    public boolean hasOutputEnded;
    /** In milliseconds. It is for those who make the deadlines. */
    public int timeout;
    /** The options that the system is not told as they are. */
    public int linger = -1;
    public NetworkInterface multicastInterface;

    private boolean isReset;

    private HostSocket() {
    }

    /** The purpose is for the message, if the network is denied. */
    public HostSocket(int kind, String purpose) throws SocketException {
        check(Network.open(channel, kind, purpose, null, null));
    }

    private int check(int result) throws SocketException {
        if (result >= -1 || result == Network.NOT_READY) {
            return result;
        }
        if (result == Network.INTERRUPTED) {
            close();
            throw new SocketException("Closed by interrupt");
        }
        throw new SocketException(isClosed ? "Socket closed" : channel.failure);
    }

    private static byte[] pack(InetAddress host, int port) {
        byte[] packed = new byte[Network.ADDRESS_SIZE];
        byte[] address = host.getAddress();
        System.arraycopy(address, 0, packed, 16 - address.length, address.length);
        int scope = 0;
        if (address.length == 4) {
            packed[10] = packed[11] = -1;
        } else {
            scope = ((Inet6Address) host).getScopeId();
        }
        for (int i = 0; i < 4; i++) {
            packed[16 + i] = (byte) (scope >> 24 - 8 * i);
        }
        packed[20] = (byte) (port >> 8);
        packed[21] = (byte) port;
        return packed;
    }

    private static byte[] pack(InetSocketAddress address) {
        return pack(address.getAddress(), address.getPort());
    }

    private static InetSocketAddress unpack(byte[] packed) {
        byte[] address = Arrays.copyOf(packed, 16);
        int scope = 0;
        for (int i = 16; i < 20; i++) {
            scope = scope << 8 | packed[i] & 0xFF;
        }
        try {
            InetAddress host =
                    scope == 0 ? InetAddress.getByAddress(address) : Inet6Address.getByAddress(null, address, scope);
            return new InetSocketAddress(host, (packed[20] & 0xFF) << 8 | packed[21] & 0xFF);
        } catch (UnknownHostException wrongLength) {
            throw new AssertionError(wrongLength);
        }
    }

    private int control(int what, byte[] address, int number) throws SocketException {
        return check(Network.control(channel, what, address, number));
    }

    private void findLocalAddress() throws SocketException {
        byte[] packed = new byte[Network.ADDRESS_SIZE];
        control(LOCAL_ADDRESS, packed, 0);
        local = unpack(packed);
    }

    public void bind(InetSocketAddress address) throws SocketException {
        if (Network.control(channel, BIND, pack(address), 0) != 0) {
            throw isClosed ? new SocketException("Socket closed") : new BindException(channel.failure);
        }
        findLocalAddress();
    }

    public void listen(int backlog) throws SocketException {
        control(LISTEN, null, backlog < 1 ? DEFAULT_BACKLOG : backlog);
    }

    public HostSocket accept(long deadline, boolean interruptible) throws SocketException {
        HostSocket client = new HostSocket();
        byte[] peer = new byte[Network.ADDRESS_SIZE];
        int result = Network.accept(channel, client.channel, peer, deadline, interruptible);
        if (result == Network.EXHAUSTED) {
            System.gc();
            result = Network.accept(channel, client.channel, peer, deadline, interruptible);
        }
        if (check(result) == Network.NOT_READY) {
            return null;
        }
        client.remote = unpack(peer);
        client.findLocalAddress();
        return client;
    }

    /** The address that stands for any is taken to mean this machine. */
    public void beginConnecting(InetSocketAddress address) throws SocketException {
        boolean isAny = address.getAddress().isAnyLocalAddress();
        InetSocketAddress peer =
                isAny ? new InetSocketAddress(InetAddress.getLoopbackAddress(), address.getPort()) : address;
        checkConnecting(Network.control(channel, CONNECT, pack(peer), 0));
        dialled = peer;
        findLocalAddress();
    }

    public boolean finishConnecting(long deadline, boolean interruptible) throws SocketException {
        int result = Network.transfer(channel, Network.FINISH_OPENING, null, 0, 0, null, deadline, interruptible);
        if (checkConnecting(result) == Network.NOT_READY) {
            return false;
        }
        findLocalAddress();
        remote = dialled;
        dialled = null;
        return true;
    }

    private int checkConnecting(int result) throws SocketException {
        if (result == Network.REFUSED) {
            throw new ConnectException(channel.failure);
        }
        if (result == Network.UNREACHABLE) {
            throw new NoRouteToHostException(channel.failure);
        }
        return check(result);
    }

    /** Has a UDP socket deal with one peer, and drops what others have sent. */
    public void associate(InetSocketAddress peer) throws SocketException {
        beginConnecting(peer);
        remote = dialled;
        dialled = null;
        byte[] nowhere = new byte[Network.ADDRESS_SIZE];
        while (Network.transfer(channel, Network.RECEIVE, nowhere, 0, 0, nowhere, Network.NO_WAIT, false) >= 0) {
            continue;
        }
    }

    public void dissociate() throws SocketException {
        remote = null;
        control(DISCONNECT, null, 0);
        // Linux gives up a port that it chose.
        InetSocketAddress before = local;
        findLocalAddress();
        if (local.getPort() == 0) {
            bind(new InetSocketAddress(local.getAddress(), before.getPort()));
        }
    }

    public int read(byte[] bytes, int offset, int length, long deadline, boolean interruptible) throws SocketException {
        if (hasInputEnded && !isClosed) {
            return -1;
        }
        int result = isReset ? Network.RESET : Network.transfer(channel, Network.READ, bytes, offset,
                Math.min(length, PIECE), null, deadline, interruptible);
        if (result == Network.RESET && !isClosed) {
            // The system tells of it once, and then of an ordinary end.
            isReset = true;
            throw new SocketException("Connection reset");
        }
        return check(result);
    }

    /** Writes a part. */
    public int write(byte[] bytes, int offset, int length, long deadline, boolean interruptible)
            throws SocketException {
        return check(Network.transfer(channel, Network.WRITE, bytes, offset, Math.min(length, PIECE), null, deadline,
                interruptible));
    }

    /** Fills a packet with a datagram of so many bytes at most, and with its sender. */
    public boolean receive(DatagramPacket packet, int room, long deadline, boolean interruptible)
            throws SocketException {
        byte[] sender = new byte[Network.ADDRESS_SIZE];
        int length = checkDatagram(Network.transfer(channel, Network.RECEIVE, packet.getData(), packet.getOffset(),
                room, sender, deadline, interruptible));
        if (length == Network.NOT_READY) {
            return false;
        }
        packet.setSocketAddress(unpack(sender));
        packet.setLength(length);
        return true;
    }

    public boolean send(byte[] bytes, int offset, int length, InetSocketAddress to, long deadline,
            boolean interruptible) throws SocketException {
        byte[] address = remote != null ? null : pack(to);
        return checkDatagram(Network.transfer(channel, Network.SEND, bytes, offset, length, address, deadline,
                interruptible)) != Network.NOT_READY;
    }

    private int checkDatagram(int result) throws SocketException {
        if (result == Network.REFUSED || result == Network.RESET) {
            throw new PortUnreachableException();
        }
        return check(result);
    }

    public int available() throws SocketException {
        return hasInputEnded && !isClosed ? 0 : control(AVAILABLE, null, 0);
    }

    public void endInput() throws SocketException {
        control(END_INPUT, null, 0);
        hasInputEnded = true;
    }

    public void endOutput() throws SocketException {
        control(END_OUTPUT, null, 0);
        hasOutputEnded = true;
    }

    public void sendUrgent(int data) throws SocketException {
        control(SEND_URGENT, null, data & 0xFF);
    }

    /** Joins or leaves a group on an interface, or on the system's choice if that is null. */
    public void setMembership(InetAddress group, NetworkInterface where, boolean isMember) throws SocketException {
        control(isMember ? JOIN : LEAVE, pack(group, 0), where == null ? 0 : where.getIndex());
    }

    public void setMulticastInterface(NetworkInterface where) throws SocketException {
        control(MULTICAST_FROM, null, where.getIndex());
        multicastInterface = where;
    }

    public int option(int option) throws SocketException {
        return check(Network.option(channel, option, -1));
    }

    public void setOption(int option, int value) throws SocketException {
        check(Network.option(channel, option, value));
    }

    public void close() {
        isClosed = true;
        channel.leave(Channel.CONNECTION);
    }
}
