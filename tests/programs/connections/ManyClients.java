// kvm-api: the Connector framework
// no-stress: a hundred stacks to scan at every allocation
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import javax.microedition.io.Connector;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.StreamConnection;

/** An echo server with a thread for each of its clients, which are all connected at once. */
public class ManyClients {
    static final int COUNT = 100;

    static void echo(StreamConnection client) {
        try (InputStream in = client.openInputStream(); OutputStream out = client.openOutputStream()) {
            in.transferTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] args) throws IOException {
        ServerSocketConnection server = (ServerSocketConnection) Connector.open("serversocket://127.0.0.1:0");
        DataInputStream[] inputs = new DataInputStream[COUNT];
        DataOutputStream[] outputs = new DataOutputStream[COUNT];
        for (int i = 0; i < COUNT; i++) {
            StreamConnection near = (StreamConnection) Connector.open("socket://localhost:" + server.getLocalPort());
            inputs[i] = near.openDataInputStream();
            outputs[i] = near.openDataOutputStream();
            StreamConnection far = server.acceptAndOpen();
            new Thread(() -> echo(far)).start();
        }
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < COUNT; i++) {
                outputs[i].writeInt(round * COUNT + i);
            }
            int echoed = 0;
            for (int i = COUNT - 1; i >= 0; i--) {
                echoed += inputs[i].readInt() == round * COUNT + i ? 1 : 0;
            }
            System.out.println("echoed " + echoed);
        }
        int ended = 0;
        for (int i = 0; i < COUNT; i++) {
            outputs[i].close();
            ended += inputs[i].read() < 0 ? 1 : 0;
        }
        System.out.println("ended " + ended);
    }
}
