package java.net;

import java.io.IOException;
import java.kvm.io.HostSocket;
import java.kvm.net.OptionTable;
import java.util.Objects;

/** A UDP socket that shares its port, with older ways to join groups. */
public class MulticastSocket extends DatagramSocket {
    private InetAddress interfaceAddress;

    public MulticastSocket() throws IOException {
        this(0);
    }

    public MulticastSocket(int port) throws IOException {
        this(new InetSocketAddress(port));
    }

    public MulticastSocket(SocketAddress address) throws IOException {
        super(address);
    }

    public void setTimeToLive(int hops) throws IOException {
        setOption(StandardSocketOptions.IP_MULTICAST_TTL, hops);
    }

    public int getTimeToLive() throws IOException {
        return open().option(HostSocket.MULTICAST_HOPS);
    }

    @Deprecated
    public void setTTL(byte hops) throws IOException {
        setTimeToLive(hops & 0xFF);
    }

    @Deprecated
    public byte getTTL() throws IOException {
        return (byte) getTimeToLive();
    }

    @Deprecated
    public void joinGroup(InetAddress group) throws IOException {
        joinGroup(new InetSocketAddress(Objects.requireNonNull(group), 0), null);
    }

    @Deprecated
    public void leaveGroup(InetAddress group) throws IOException {
        leaveGroup(new InetSocketAddress(Objects.requireNonNull(group), 0), null);
    }

    @Deprecated
    public void setInterface(InetAddress address) throws SocketException {
        NetworkInterface where = NetworkInterface.getByInetAddress(address);
        if (where == null) {
            throw new SocketException("No network interface with address " + address.getHostAddress());
        }
        setNetworkInterface(where);
        interfaceAddress = address;
    }

    @Deprecated
    public InetAddress getInterface() throws SocketException {
        NetworkInterface where = open().multicastInterface;
        return interfaceAddress != null ? interfaceAddress
                : where != null ? where.getInetAddresses().nextElement() : InetAddress.anyLocal();
    }

    public void setNetworkInterface(NetworkInterface where) throws SocketException {
        OptionTable.DATAGRAMS.set(open(), StandardSocketOptions.IP_MULTICAST_IF, where);
        interfaceAddress = null;
    }

    public NetworkInterface getNetworkInterface() throws SocketException {
        NetworkInterface where = open().multicastInterface;
        return where != null ? where : NetworkInterface.unspecified();
    }

    @Deprecated
    public void setLoopbackMode(boolean isDisabled) throws SocketException {
        open().setOption(HostSocket.MULTICAST_LOOP, isDisabled ? 0 : 1);
    }

    @Deprecated
    public boolean getLoopbackMode() throws SocketException {
        return open().option(HostSocket.MULTICAST_LOOP) == 0;
    }

    @Deprecated
    public synchronized void send(DatagramPacket packet, byte hops) throws IOException {
        int usual = getTimeToLive();
        setTTL(hops);
        try {
            send(packet);
        } finally {
            setTimeToLive(usual);
        }
    }
}
