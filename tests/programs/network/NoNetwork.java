// no-hotspot: only kvm has grants
// flags: --sandbox
import static probe.Probe.show;

import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;

/** Without the grant there are no sockets and no names, but there are addresses, pipes and selectors. */
public class NoNetwork {
    public static void main(String[] args) {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        show("server", () -> new ServerSocket(0, 1, loopback));
        show("datagrams", () -> new DatagramSocket(0, loopback));
        show("channel", SocketChannel::open);
        show("name", () -> InetAddress.getByName("localhost"));
        show("name of an address", () -> InetAddress.getByName("127.0.0.1").getHostName());
        show("interfaces", NetworkInterface::getNetworkInterfaces);
        show("literal", () -> InetAddress.getByName("127.0.0.1"));
        show("pipe", () -> Pipe.open().sink().write(ByteBuffer.allocate(2)) + " " + Selector.open().select(1));
    }
}
