package java.kvm.net;

import java.kvm.io.HostSocket;
import java.net.SocketAddress;
import java.nio.channels.DatagramChannel;

/** The address under which a channel makes a {@code DatagramSocket} of its own socket. */
public final class DatagramView extends SocketAddress {
    public final transient HostSocket socket;
    public final transient DatagramChannel channel;

    public DatagramView(HostSocket socket, DatagramChannel channel) {
        this.socket = socket;
        this.channel = channel;
    }
}
