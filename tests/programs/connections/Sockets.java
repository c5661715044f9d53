// kvm-api: the Connector framework
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.SocketConnection;
import probe.Probe;

/** Both ends of TCP connections within one program: data, closing, and waits that are cut short. */
public class Sockets {
    static ServerSocketConnection server;
    static SocketConnection near;
    static SocketConnection far;

    static String url() throws IOException {
        return "socket://127.0.0.1:" + server.getLocalPort();
    }

    static void connect() throws IOException {
        near = (SocketConnection) Connector.open(url());
        far = (SocketConnection) server.acceptAndOpen();
    }

    /** Shows what a call gives that is waiting when this thread does something. Null interrupts it. */
    static void whileWaiting(String label, Probe.Value call, Probe.Action disturbance) throws Throwable {
        Thread waiter = new Thread(() -> show(label, call));
        waiter.start();
        Thread.sleep(30);
        if (disturbance == null) {
            waiter.interrupt();
        } else {
            disturbance.run();
        }
        waiter.join();
    }

    static void data() throws IOException {
        connect();
        show("addresses", () -> near.getAddress() + " " + far.getAddress() + " " + far.getLocalAddress());
        show("ports", () -> near.getLocalPort() == far.getPort() && near.getPort() == server.getLocalPort());
        near.setSocketOption(SocketConnection.KEEPALIVE, 5);
        show("options", () -> near.getSocketOption(SocketConnection.KEEPALIVE) + " "
                + near.getSocketOption(SocketConnection.LINGER));
        showKind("unknown option", () -> near.getSocketOption((byte) 9));

        DataOutputStream out = near.openDataOutputStream();
        DataInputStream reply = near.openDataInputStream();
        DataInputStream in = far.openDataInputStream();
        show("second stream", near::openInputStream);
        near.close();
        show("closed connection", near::getPort);
        out.writeUTF("größer");
        out.writeLong(-2);
        out.close();
        show("streams outlive it", () -> in.readUTF() + " " + in.skip(4) + " " + in.readInt() + " " + in.read());
        showKind("closed stream", () -> out.write(1));
        far.openOutputStream().write(new byte[] {7, 8});
        show("half open", () -> reply.read() + " " + reply.available());
        reply.close();
        show("buffered and closed", reply::read);
    }

    static void waits() throws Throwable {
        connect();
        InputStream in = near.openInputStream();
        OutputStream out = far.openOutputStream();
        whileWaiting("interrupted read", in::read, null);
        whileWaiting("next read", in::read, () -> out.write(42));
        whileWaiting("closed under a read", in::read, in::close);
        byte[] block = new byte[1 << 20];
        whileWaiting("interrupted write", () -> {
            try {
                while (true) {
                    out.write(block);
                }
            } catch (InterruptedIOException e) {
                return e.bytesTransferred < block.length && !Thread.interrupted();
            }
        }, null);
        // Closing a socket with unread data resets the connection.
        near.close();
        showKind("reset", () -> {
            while (true) {
                out.write(block);
            }
        });
        whileWaiting("interrupted accept", server::acceptAndOpen, null);
    }

    /** A thread that never waits must not keep another from its input. */
    static void besideBusyThread() throws Throwable {
        connect();
        InputStream in = near.openInputStream();
        Thread reader = new Thread(() -> show("beside a busy thread", in::read));
        reader.start();
        Thread.sleep(30);
        far.openOutputStream().write(9);
        while (reader.isAlive()) {
            // Spins.
        }
    }

    public static void main(String[] args) throws Throwable {
        server = (ServerSocketConnection) Connector.open("serversocket://127.0.0.1:0");
        data();
        waits();
        besideBusyThread();
        show("mode", () -> ((SocketConnection) Connector.open(url(), Connector.READ)).openOutputStream());
        server.acceptAndOpen().close();
        showKind("port in use", () -> Connector.open("server" + url()));
        whileWaiting("closed under an accept", server::acceptAndOpen, server::close);
        for (String url : new String[] {
            "socket:host", "socket://127.0.0.1", "socket://127.0.0.1:65536", "socket://:x", "socket://[::1:80",
            "nothing",
            "gopher://x", "comm:", "comm:absent;parity=blue",
        }) {
            show(url, () -> Connector.open(url));
        }
    }
}
