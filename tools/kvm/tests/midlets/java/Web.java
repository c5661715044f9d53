import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;

/** HTTP, against the test's server. */
public class Web extends Probe {
    private HttpConnection open(String path) throws IOException {
        return (HttpConnection) Connector.open("http://127.0.0.1:" + getAppProperty("Port") + path);
    }

    private static String body(HttpConnection connection) throws IOException {
        try (InputStream in = connection.openInputStream()) {
            connection.close();
            return new String(in.readAllBytes());
        }
    }

    @Override
    void probe() throws IOException {
        HttpConnection get = open("/echo?q=a b\r\n\u00e9#top");
        get.setRequestProperty("User-Agent", "Game/1");
        say(get.getProtocol(), get.getHost(), get.getFile(), get.getRef(), get.getRequestProperty("user-agent"),
                after(() -> get.setRequestProperty("A", "b\r\nC: d")), after(() -> get.setRequestMethod("FLY")));
        say(get.getResponseCode(), get.getLength(), after(() -> get.setRequestMethod("POST")), body(get),
                of(get::getResponseCode));

        HttpConnection post = open("/echo");
        post.setRequestMethod(HttpConnection.POST);
        post.setRequestProperty("Content-Length", "99");
        OutputStream out = post.openOutputStream();
        out.write("a=".getBytes());
        out.flush();
        out.write('1');
        say(body(post));

        HttpConnection chunks = open("/chunks");
        say(chunks.getResponseMessage(), chunks.getType(), chunks.getHeaderFieldKey(1), chunks.getHeaderField(9),
                chunks.getDate(),
                chunks.getExpiration(), chunks.getLastModified(), chunks.getHeaderFieldDate("Content-Type", -7),
                body(chunks));
        HttpConnection moved = open("/moved");
        say(moved.getResponseCode(), moved.getHeaderField("location"), moved.getLength(), body(moved));
        HttpConnection large = open("/large");
        say(large.getResponseCode(), body(large).length());
        HttpConnection head = open("/cut");
        head.setRequestMethod(HttpConnection.HEAD);
        say(head.getLength(), body(head).length(), of(() -> body(open("/cut"))),
                of(() -> open("/other").getResponseCode()));
        say(checkPermission("javax.microedition.io.Connector.http"), of(() -> Connector.open("http:/x")));
    }
}
