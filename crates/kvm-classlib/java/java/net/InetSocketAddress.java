package java.net;

import java.util.Locale;
import java.util.Objects;

/** A port, with an IP address or with a name that has not been resolved. */
public class InetSocketAddress extends SocketAddress {
    /** Null unless it is unresolved. */
    private final String hostName;
    private final InetAddress address;
    private final int port;

    private InetSocketAddress(String hostName, InetAddress address, int port) {
        this.hostName = address == null ? hostName : null;
        this.address = address;
        this.port = checkPort(port);
    }

    public InetSocketAddress(int port) {
        this((InetAddress) null, port);
    }

    public InetSocketAddress(InetAddress address, int port) {
        this(null, address == null ? InetAddress.anyLocal() : address, port);
    }

    public InetSocketAddress(String hostName, int port) {
        this(hostName, resolve(checkName(hostName)), port);
    }

    public static InetSocketAddress createUnresolved(String hostName, int port) {
        return new InetSocketAddress(checkName(hostName), null, port);
    }

    private static int checkPort(int port) {
        if (port >>> 16 != 0) {
            throw new IllegalArgumentException("port out of range:" + port);
        }
        return port;
    }

    private static String checkName(String hostName) {
        if (hostName == null) {
            throw new IllegalArgumentException("hostname can't be null");
        }
        return hostName;
    }

    private static InetAddress resolve(String hostName) {
        try {
            return InetAddress.getByName(hostName);
        } catch (UnknownHostException unknown) {
            return null;
        }
    }

    /** Passes on an address that a socket can use. */
    static InetSocketAddress from(SocketAddress address) {
        if (!(address instanceof InetSocketAddress)) {
            throw new IllegalArgumentException("Unsupported address type");
        }
        return (InetSocketAddress) address;
    }

    /** Passes on an address that a socket can be bound to. Null stands for any. */
    static InetSocketAddress toBind(SocketAddress address) throws SocketException {
        InetSocketAddress local = address == null ? new InetSocketAddress(0) : from(address);
        if (local.isUnresolved()) {
            throw new SocketException("Unresolved address");
        }
        return local;
    }

    public final int getPort() {
        return port;
    }

    public final InetAddress getAddress() {
        return address;
    }

    public final String getHostName() {
        return address == null ? hostName : address.getHostName();
    }

    public final String getHostString() {
        return address == null ? hostName : address.hostName != null ? address.hostName : address.getHostAddress();
    }

    public final boolean isUnresolved() {
        return address == null;
    }

    @Override
    public String toString() {
        if (address instanceof Inet6Address) {
            return Objects.toString(address.hostName, "") + "/[" + address.getHostAddress() + "]:" + port;
        }
        return (address == null ? hostName + "/<unresolved>" : address.toString()) + ":" + port;
    }

    @Override
    public final boolean equals(Object object) {
        if (!(object instanceof InetSocketAddress)) {
            return false;
        }
        InetSocketAddress other = (InetSocketAddress) object;
        return port == other.port
                && (address != null ? address.equals(other.address) : hostName.equalsIgnoreCase(other.hostName));
    }

    @Override
    public final int hashCode() {
        return (address != null ? address.hashCode() : hostName.toLowerCase(Locale.ROOT).hashCode()) + port;
    }
}
