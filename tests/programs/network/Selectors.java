// no-stress: two hundred sockets
import static probe.Probe.show;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import probe.Probe;

/** Socket channels, pipes and selectors, on the loopback interface. */
public class Selectors {
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    static ByteBuffer bytes(int count) {
        return ByteBuffer.allocate(count);
    }

    /** Runs an action once this thread has had time to begin a wait. The outcome is the same if it has not. */
    static void soon(Probe.Action action) {
        new Thread(() -> {
            try {
                Thread.sleep(20);
                action.run();
            } catch (Throwable failure) {
                failure.printStackTrace();
            }
        }).start();
    }

    static String next(Selector selector) throws IOException {
        List<String> ready = new ArrayList<>();
        selector.select(key -> ready.add(key.attachment() + "=" + key.readyOps()));
        return ready.toString();
    }

    public static void main(String[] args) throws Exception {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            show("unbound", server::accept);
            server.bind(ANY_PORT, 200);
            show("bound twice", () -> server.bind(ANY_PORT));
            blocking(server);
            many(server);
            keys(server);
        }
        pipes();
    }

    static void blocking(ServerSocketChannel server) throws IOException {
        SocketChannel client = SocketChannel.open();
        show("not connected", () -> client.read(bytes(1)));
        show("not pending", client::finishConnect);
        show("connect", () -> client.connect(server.getLocalAddress()));
        Socket peer = server.socket().accept();
        show("view", () -> peer.getChannel().getRemoteAddress().equals(client.socket().getLocalSocketAddress()));
        show("gather", () -> client.write(new ByteBuffer[] {bytes(3), ByteBuffer.allocateDirect(4)}));
        show("stream", () -> peer.getInputStream().readNBytes(7).length);
        soon(() -> client.write(ByteBuffer.allocateDirect(5 << 20)));
        show("large", () -> Channels.newInputStream(peer.getChannel()).readNBytes(5 << 20).length);
        show("read only", () -> client.read(bytes(1).asReadOnlyBuffer()));
        soon(Thread.currentThread()::interrupt);
        show("interrupted", () -> client.read(bytes(1)));
        show("after that", () -> Thread.interrupted() + " " + client.isOpen() + " " + client.socket().isClosed());
        show("end", () -> peer.getChannel().read(bytes(1)));
        peer.shutdownOutput();
        show("shut", () -> peer.getChannel().write(bytes(1)));
        peer.close();
        show("closed", () -> peer.getChannel().getLocalAddress());
    }

    /** More keys than a selector asks each time. */
    static void many(ServerSocketChannel server) throws IOException {
        List<SocketChannel> all = new ArrayList<>();
        try (Selector selector = Selector.open()) {
            for (int i = 0; i < 100; i++) {
                all.add(SocketChannel.open(server.getLocalAddress()));
                all.add(server.accept());
                all.get(2 * i + 1).configureBlocking(false).register(selector, SelectionKey.OP_READ, i);
            }
            Random random = new Random(5);
            int right = 0;
            for (int round = 0; round < 300; round++) {
                int chosen = random.nextInt(100 - round / 10);
                all.get(2 * chosen).write(bytes(2));
                for (int unread = 0; unread < 2; unread++) {
                    right += next(selector).equals("[" + chosen + "=1]") ? all.get(2 * chosen + 1).read(bytes(1)) : 0;
                }
                if (round % 10 == 9) {
                    all.get(2 * (99 - round / 10) + 1).close();
                }
            }
            System.out.println("many: " + right + " " + selector.selectNow() + " " + selector.keys().size());
        }
        for (SocketChannel channel : all) {
            channel.close();
        }
    }

    static void keys(ServerSocketChannel server) throws IOException {
        Selector selector = Selector.open();
        show("blocks", () -> server.register(selector, SelectionKey.OP_ACCEPT));
        server.configureBlocking(false);
        show("wrong ops", () -> server.register(selector, SelectionKey.OP_READ));
        SelectionKey listening = server.register(selector, SelectionKey.OP_ACCEPT, "server");
        show("idle", () -> server.accept() + " " + selector.selectNow() + " " + selector.select(5));
        show("registered", () -> server.configureBlocking(true));

        SocketChannel client = SocketChannel.open();
        client.configureBlocking(false);
        boolean isConnected = client.connect(server.getLocalAddress());
        show("accept", () -> next(selector));
        SocketChannel peer = server.accept();
        SelectionKey key = client.register(selector, SelectionKey.OP_CONNECT, "client");
        show("connect", () -> (isConnected ? "[client=8]" : next(selector)) + client.finishConnect());
        key.interestOps(SelectionKey.OP_READ | SelectionKey.OP_WRITE);
        show("writable", () -> selector.select() + " " + key.readyOps() + " " + selector.selectNow() + " "
                + client.read(bytes(1)));
        show("ungrowable", () -> selector.selectedKeys().add(listening));
        selector.selectedKeys().clear();

        long sent = 0;
        for (int count; (count = client.write(bytes(1 << 16))) > 0;) {
            sent += count;
        }
        int total = (int) sent;
        soon(() -> peer.socket().getInputStream().readNBytes(total));
        show("room again", () -> next(selector));
        key.interestOpsAnd(SelectionKey.OP_READ);
        peer.shutdownOutput();
        show("end", () -> next(selector) + client.read(bytes(1)));
        key.cancel();
        show("cancelled", key::interestOps);
        show("gone after a selection",
                () -> selector.keys().size() + " " + selector.selectNow() + " " + selector.keys().size());

        show("woken before", () -> selector.wakeup().select());
        soon(selector::wakeup);
        show("woken meanwhile", selector::select);
        soon(Thread.currentThread()::interrupt);
        show("interrupted", () -> selector.select() + " " + Thread.interrupted());
        selector.close();
        show("closed", selector::keys);
        show("its keys", () -> listening.isValid() + " " + server.isRegistered());
    }

    static void pipes() throws IOException {
        Pipe pipe = Pipe.open();
        soon(() -> pipe.sink().write(bytes(200_000)));
        show("through", () -> Channels.newInputStream(pipe.source()).readNBytes(200_000).length);
        try (Selector selector = Selector.open()) {
            pipe.source().configureBlocking(false).register(selector, SelectionKey.OP_READ, "source");
            show("empty", () -> pipe.source().read(bytes(1)) + " " + selector.selectNow());
            soon(() -> pipe.sink().write(bytes(3)));
            show("filled", () -> next(selector) + pipe.source().read(bytes(9)));
            soon(pipe.sink()::close);
            show("ended", () -> next(selector) + pipe.source().read(bytes(9)));
        }
        Pipe broken = Pipe.open();
        soon(broken.source()::close);
        try {
            broken.source().read(bytes(1));
        } catch (ClosedChannelException closed) {
            System.out.println("closed meanwhile");
        }
    }
}
