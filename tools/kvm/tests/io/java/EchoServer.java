import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.StreamConnection;

/** Prints its port, then serves each client on a thread of its own. */
public class EchoServer {
    public static void main(String[] args) throws IOException {
        ServerSocketConnection server = (ServerSocketConnection) Connector.open("serversocket://127.0.0.1:0");
        System.out.println(server.getLocalPort());
        while (true) {
            StreamConnection client = server.acceptAndOpen();
            new Thread(() -> {
                try (InputStream in = client.openInputStream(); OutputStream out = client.openOutputStream()) {
                    client.close();
                    in.transferTo(out);
                } catch (IOException e) {
                    System.err.println(e);
                }
            }).start();
        }
    }
}
