package java.kvm.net;

import java.kvm.io.HostSocket;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.SocketOption;
import java.net.SocketOptions;
import java.net.StandardSocketOptions;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

/** The standard options that one kind of socket has. */
public enum OptionTable {
    STREAM(StandardSocketOptions.SO_SNDBUF, StandardSocketOptions.SO_KEEPALIVE, StandardSocketOptions.SO_LINGER,
            StandardSocketOptions.TCP_NODELAY, StandardSocketOptions.IP_TOS),
    LISTENER(),
    DATAGRAMS(StandardSocketOptions.SO_SNDBUF, StandardSocketOptions.SO_BROADCAST, StandardSocketOptions.IP_TOS,
            StandardSocketOptions.IP_MULTICAST_IF, StandardSocketOptions.IP_MULTICAST_TTL,
            StandardSocketOptions.IP_MULTICAST_LOOP);

    private static final int LONGEST_LINGER = 65535;

    public final Set<SocketOption<?>> supported;

    OptionTable(SocketOption<?>... own) {
        Set<SocketOption<?>> all = new LinkedHashSet<>(Arrays.asList(own));
        all.add(StandardSocketOptions.SO_RCVBUF);
        all.add(StandardSocketOptions.SO_REUSEADDR);
        if (!isWindows()) {
            all.add(StandardSocketOptions.SO_REUSEPORT);
        }
        supported = Collections.unmodifiableSet(all);
    }

    private static boolean isWindows() {
        return System.getProperty("os.name", "").startsWith("Windows");
    }

    /** On Unix it lets a server restart at once. On Windows it would let a second server take the port. */
    public static void prepareListener(HostSocket socket) throws SocketException {
        socket.setOption(HostSocket.REUSE_ADDRESS, isWindows() ? 0 : 1);
    }

    private void checkSupported(SocketOption<?> option) {
        if (!supported.contains(Objects.requireNonNull(option))) {
            throw new UnsupportedOperationException("'" + option + "' not supported");
        }
    }

    public <T> T get(HostSocket socket, SocketOption<T> option) throws SocketException {
        checkSupported(option);
        if (option == StandardSocketOptions.SO_LINGER) {
            return option.type().cast(socket.linger);
        }
        if (option == StandardSocketOptions.IP_MULTICAST_IF) {
            return option.type().cast(socket.multicastInterface);
        }
        int value = socket.option(number(option));
        return option.type().cast(option.type() == Boolean.class ? (Object) (value != 0) : (Object) value);
    }

    public void set(HostSocket socket, SocketOption<?> option, Object value) throws SocketException {
        checkSupported(option);
        if (!option.type().isInstance(value)) {
            throw new IllegalArgumentException("Invalid value '" + value + "'");
        }
        if (value instanceof NetworkInterface) {
            socket.setMulticastInterface((NetworkInterface) value);
        } else if (value instanceof Boolean) {
            socket.setOption(number(option), (Boolean) value ? 1 : 0);
        } else if (option == StandardSocketOptions.SO_LINGER) {
            // A close that waited would stop every thread, and the system goes on delivering without it.
            socket.setOption(HostSocket.RESET_ON_CLOSE, (Integer) value == 0 ? 1 : 0);
            socket.linger = Math.max(-1, Math.min((Integer) value, LONGEST_LINGER));
        } else {
            socket.setOption(number(option), checkRange(number(option), (Integer) value));
        }
    }

    private static int checkRange(int option, int value) {
        boolean isSize = option == HostSocket.SEND_BUFFER || option == HostSocket.RECEIVE_BUFFER;
        if (value < 0 || !isSize && value > 255) {
            throw new IllegalArgumentException(isSize ? "Invalid send/receive buffer size"
                    : option == HostSocket.TRAFFIC_CLASS ? "Invalid IP_TOS value" : "Invalid TTL/hop value");
        }
        return value;
    }

    private static int number(SocketOption<?> option) {
        switch (option.name()) {
            case "TCP_NODELAY": return HostSocket.NO_DELAY;
            case "SO_KEEPALIVE": return HostSocket.KEEP_ALIVE;
            case "SO_RCVBUF": return HostSocket.RECEIVE_BUFFER;
            case "SO_SNDBUF": return HostSocket.SEND_BUFFER;
            case "SO_REUSEADDR": return HostSocket.REUSE_ADDRESS;
            case "SO_REUSEPORT": return HostSocket.REUSE_PORT;
            case "SO_BROADCAST": return HostSocket.BROADCAST;
            case "IP_TOS": return HostSocket.TRAFFIC_CLASS;
            case "IP_MULTICAST_TTL": return HostSocket.MULTICAST_HOPS;
            default: return HostSocket.MULTICAST_LOOP;
        }
    }

    /** The option for a number of {@code SocketOptions}. */
    public static SocketOption<?> standard(int id) throws SocketException {
        switch (id) {
            case SocketOptions.TCP_NODELAY: return StandardSocketOptions.TCP_NODELAY;
            case SocketOptions.SO_KEEPALIVE: return StandardSocketOptions.SO_KEEPALIVE;
            case SocketOptions.SO_RCVBUF: return StandardSocketOptions.SO_RCVBUF;
            case SocketOptions.SO_SNDBUF: return StandardSocketOptions.SO_SNDBUF;
            case SocketOptions.SO_REUSEADDR: return StandardSocketOptions.SO_REUSEADDR;
            case SocketOptions.SO_REUSEPORT: return StandardSocketOptions.SO_REUSEPORT;
            case SocketOptions.SO_LINGER: return StandardSocketOptions.SO_LINGER;
            case SocketOptions.IP_TOS: return StandardSocketOptions.IP_TOS;
            default: throw new SocketException("Unknown option " + id);
        }
    }
}
