import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.StreamConnection;

/** The web's schemes, against a server of its own that never answers. */
public class Impatient extends Probe {
    @Override
    void probe() throws Exception {
        ServerSocketConnection server = (ServerSocketConnection) Connector.open("serversocket://127.0.0.1:0");
        String address = "://127.0.0.1:" + server.getLocalPort();

        HttpConnection post = (HttpConnection) Connector.open("http" + address, Connector.READ_WRITE, true);
        OutputStream out = post.openOutputStream();
        out.write("score=9".getBytes());
        out.flush();
        say("post", after(post::close));
        StreamConnection client = server.acceptAndOpen();
        InputStream request = client.openInputStream();
        say("sent", new String(request.readAllBytes()).endsWith("score=9"));

        for (String scheme : new String[] {"http", "https"}) {
            HttpConnection get = (HttpConnection) Connector.open(scheme + address, Connector.READ, true);
            say(scheme, of(get::getResponseCode));
        }
        say("ssl", of(() -> Connector.open("ssl" + address, Connector.READ, true)));
    }
}
