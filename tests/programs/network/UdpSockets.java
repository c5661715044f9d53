// unix-only: the words of errors differ
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;

/** DatagramSocket and DatagramChannel, on the loopback interface. */
public class UdpSockets {
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    static void send(DatagramSocket from, String text, DatagramSocket to) throws Exception {
        from.send(new DatagramPacket(text.getBytes(), text.length(), to.getLocalSocketAddress()));
    }

    static String receive(DatagramSocket socket, DatagramPacket packet) throws Exception {
        socket.receive(packet);
        return new String(packet.getData(), packet.getOffset(), packet.getLength()) + " from " + packet.getAddress();
    }

    public static void main(String[] args) throws Exception {
        try (DatagramSocket one = new DatagramSocket(ANY_PORT); DatagramSocket two = new DatagramSocket(ANY_PORT);
                MulticastSocket three = new MulticastSocket(ANY_PORT)) {
            DatagramPacket packet = new DatagramPacket(new byte[8], 2, 5);
            for (String text : new String[] {"ab", "", "too long", "abcd"}) {
                send(one, text, two);
                show("received", () -> receive(two, packet) + " " + (packet.getPort() == one.getLocalPort()));
            }
            show("state", () -> new Object[] {one.isBound(), one.isConnected(), one.getPort(), one.getLocalAddress(),
                one.getBroadcast(), one.getReuseAddress(), three.getReuseAddress(), three.getTimeToLive(),
                three.getOption(StandardSocketOptions.IP_MULTICAST_LOOP)});
            show("hops", () -> three.setOption(StandardSocketOptions.IP_MULTICAST_TTL, 256));
            showKind("no address", () -> one.send(new DatagramPacket(new byte[1], 1)));
            showKind("too large", () -> send(one, "x".repeat(70_000), two));
            show("range", () -> new DatagramPacket(new byte[2], 1, 2));

            int port = two.getLocalPort();
            send(three, "early", two);
            two.connect(one.getLocalSocketAddress());
            send(three, "other", two);
            send(one, "peer", two);
            show("connected", () -> receive(two, packet));
            showKind("to another", () -> send(two, "x", three));
            two.disconnect();
            send(three, "again", two);
            show("disconnected", () -> receive(two, packet) + " " + (two.getLocalPort() == port));
            two.setSoTimeout(10);
            show("timeout", () -> receive(two, packet));

            // A socket that is connected elsewhere holds its port, and takes nothing from others.
            three.connect(one.getLocalSocketAddress());
            two.connect(three.getLocalSocketAddress());
            two.setSoTimeout(60_000);
            two.send(new DatagramPacket(new byte[1], 1));
            show("unreachable", () -> receive(two, packet));
        }
        channels();
    }

    static void channels() throws Exception {
        DatagramChannel one = DatagramChannel.open().bind(ANY_PORT);
        DatagramChannel two = DatagramChannel.open(StandardProtocolFamily.INET).bind(ANY_PORT);
        ByteBuffer head = ByteBuffer.allocate(2);
        ByteBuffer tail = ByteBuffer.allocateDirect(9);
        show("send", () -> one.send(ByteBuffer.wrap("hello".getBytes()).asReadOnlyBuffer(), two.getLocalAddress()));
        show("receive", () -> two.receive(tail).equals(one.getLocalAddress()) + " " + tail.position());
        show("not connected", () -> two.read(head));
        one.connect(two.getLocalAddress());
        two.connect(one.getLocalAddress());
        show("gather", () ->
                one.write(new ByteBuffer[] {ByteBuffer.wrap(new byte[] {1}), ByteBuffer.wrap(new byte[] {2, 3})}));
        show("scatter", () -> two.read(new ByteBuffer[] {head, tail}) + " " + head.get(1) + " " + tail.get(5));
        two.configureBlocking(false);
        show("nothing", () -> two.receive(tail) + " " + two.read(tail));
        show("view", () -> receive(two.socket(), new DatagramPacket(new byte[1], 1)));
        two.socket().close();
        show("closed", () -> two.receive(tail));
        one.close();
    }
}
