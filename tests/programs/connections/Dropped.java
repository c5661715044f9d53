// kvm-api: the Connector framework
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.StreamConnection;

/** A collection closes a connection that is out of reach, and leaves one whose stream is still held. */
public class Dropped {
    static OutputStream held;

    static void connect(int port) throws IOException {
        held = ((StreamConnection) Connector.open("socket://127.0.0.1:" + port)).openOutputStream();
    }

    static void write(int b) throws IOException {
        held.write(b);
    }

    public static void main(String[] args) throws IOException {
        ServerSocketConnection server = (ServerSocketConnection) Connector.open("serversocket://127.0.0.1:0");
        connect(server.getLocalPort());
        InputStream in = server.acceptAndOpen().openInputStream();
        System.gc();
        Thread.yield();
        write(1);
        System.out.println(in.read());
        held = null;
        System.gc();
        System.out.println(in.read());
    }
}
