// unix-only: the words and the moments of resets differ
import static probe.Probe.show;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.StandardSocketOptions;
import java.util.Arrays;
import java.util.Random;
import probe.Probe;

/** Socket and ServerSocket, on the loopback interface. */
public class TcpSockets {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    static void does(String label, Probe.Action action) {
        show(label, () -> {
            action.run();
            return "done";
        });
    }

    /** Runs an action once this thread has had time to begin a wait. The outcome is the same if it has not. */
    static Thread soon(Probe.Action action) {
        Thread thread = new Thread(() -> {
            try {
                Thread.sleep(20);
                action.run();
            } catch (Throwable failure) {
                failure.printStackTrace();
            }
        });
        thread.start();
        return thread;
    }

    static Object[] state(Socket socket) {
        return new Object[] {socket.isBound(), socket.isConnected(), socket.isClosed(), socket.isInputShutdown(),
            socket.isOutputShutdown(), socket.getInetAddress(), socket.getLocalAddress(),
                    Integer.signum(socket.getPort()),
            Integer.signum(socket.getLocalPort()), socket.toString().replaceAll("port=\\d+", "port")};
    }

    public static void main(String[] args) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 5, LOOPBACK)) {
            show("server",
                    () -> server.toString().replace("" + server.getLocalPort(), "PORT") + server.getReuseAddress());
            lifetime(server);
            options(server);
            waits(server);
            failures(server);
        }
        NetworkInterface own = NetworkInterface.getByInetAddress(LOOPBACK);
        show("interface",
                () -> own.isLoopback() + " " + own.isUp() + " " + Arrays.toString(own.getHardwareAddress()) + " "
                + own.equals(NetworkInterface.getByIndex(own.getIndex())));
    }

    static void lifetime(ServerSocket server) throws IOException {
        Socket client = new Socket();
        show("new", () -> state(client));
        does("no stream yet", client::getInputStream);
        client.connect(new InetSocketAddress("localhost", server.getLocalPort()), 60_000);
        Socket peer = server.accept();
        show("client", () -> state(client));
        show("peer", () -> state(peer));
        show("ports", () -> peer.getPort() == client.getLocalPort() && client.getPort() == peer.getLocalPort());
        does("again", () -> client.connect(server.getLocalSocketAddress()));
        does("bind", () -> client.bind(null));
        InputStream in = peer.getInputStream();
        client.getOutputStream().write(new byte[] {-1, 2, 3});
        show("read", () -> in.read() + " " + in.available() + " " + in.skip(1) + " " + in.read(new byte[0]));
        does("range", () -> in.read(new byte[2], 1, 2));
        client.shutdownOutput();
        show("end", () -> in.read() + " " + in.read());
        does("shut twice", client::shutdownOutput);
        peer.getOutputStream().write(7);
        show("half open", () -> client.getInputStream().read());
        peer.shutdownInput();
        does("shut input", peer::getInputStream);
        in.close();
        InputStream unread = client.getInputStream();
        client.close();
        show("closed", () -> state(peer));
        does("read closed", unread::read);
        does("option closed", client::getSoTimeout);
    }

    static void options(ServerSocket server) throws IOException {
        try (Socket socket = new Socket(LOOPBACK, server.getLocalPort()); Socket peer = server.accept()) {
            Probe.Value values = () -> new Object[] {socket.getTcpNoDelay(), socket.getKeepAlive(),
                    socket.getSoLinger(),
                socket.getOOBInline(), socket.getSoTimeout(), socket.getTrafficClass(), socket.getReuseAddress()};
            show("defaults", values);
            socket.setOption(StandardSocketOptions.TCP_NODELAY, true).setKeepAlive(true);
            socket.setSoLinger(true, 100_000);
            socket.setOOBInline(true);
            socket.setSoTimeout(5000);
            socket.setTrafficClass(16);
            socket.setReuseAddress(true);
            socket.setSendBufferSize(20_000);
            show("set", values);
            show("buffer", () -> socket.getOption(StandardSocketOptions.SO_SNDBUF));
            peer.sendUrgentData('u');
            show("urgent", () -> socket.getInputStream().read());
            does("timeout", () -> socket.setSoTimeout(-1));
            does("size", () -> socket.setReceiveBufferSize(0));
            does("null", () -> socket.setOption(StandardSocketOptions.SO_KEEPALIVE, null));
            does("other kind", () -> socket.getOption(StandardSocketOptions.SO_BROADCAST));
        }
    }

    static void waits(ServerSocket server) throws Exception {
        Socket client = new Socket(LOOPBACK, server.getLocalPort());
        Socket peer = server.accept();
        peer.setSoTimeout(10);
        does("timed out", () -> peer.getInputStream().read());
        peer.setSoTimeout(0);

        byte[] bytes = new byte[3 << 20];
        new Random(1).nextBytes(bytes);
        Thread writer = soon(() -> client.getOutputStream().write(bytes));
        Thread.currentThread().interrupt();
        show("large, despite an interrupt", () -> Arrays.equals(bytes, peer.getInputStream().readNBytes(bytes.length)));
        show("still set", Thread::interrupted);
        writer.join();

        InputStream in = peer.getInputStream();
        soon(peer::close);
        does("closed meanwhile", in::read);
        client.close();
    }

    static void failures(ServerSocket server) throws IOException {
        try (Socket client = new Socket(LOOPBACK, server.getLocalPort())) {
            try (Socket peer = server.accept()) {
                peer.setSoLinger(true, 0);
            }
            does("reset", () -> client.getInputStream().read());
            does("still reset", () -> client.getInputStream().read());
        }
        does("in use", () -> new ServerSocket(server.getLocalPort(), 1, LOOPBACK));
        try (Socket holder = new Socket()) {
            Socket refused = new Socket();
            holder.bind(new InetSocketAddress(LOOPBACK, 0));
            does("refused", () -> refused.connect(holder.getLocalSocketAddress()));
            show("after that", refused::isClosed);
        }
        does("unresolved",
                () -> new Socket().connect(InetSocketAddress.createUnresolved("localhost", server.getLocalPort())));
        does("port", () -> new ServerSocket(65536));
        does("unbound", () -> new ServerSocket().accept());
        server.setSoTimeout(10);
        does("nobody", server::accept);
    }
}
