package java.kvm.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.net.SystemProxies;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;

/** Has an HTTP proxy carry a connection. */
public final class Tunnel {
    private Tunnel() {}

    public static void open(InputStream in, OutputStream out, String host, int port) throws IOException {
        check(ask(in, out, host, port, null));
    }

    /** It reads no more than the head, so the input must have no buffer. */
    static Head ask(InputStream in, OutputStream out, String host, int port, String credentials) throws IOException {
        String target = SystemProxies.bracketed(host) + ":" + port;
        Fields fields = new Fields();
        fields.add("User-Agent", UrlExchange.userAgent());
        fields.add("Host", target);
        if (credentials != null) {
            fields.add("Proxy-Authorization", credentials);
        }
        fields.write(out, "CONNECT", target, StandardCharsets.UTF_8);
        Head head = Head.read(in, false);
        if (head == null) {
            throw new SocketException("Unexpected end of file from server");
        }
        return head;
    }

    static void check(Head answer) throws IOException {
        if (answer.code / 100 != 2) {
            throw new IOException("Unable to tunnel through proxy. Proxy returns \"" + answer.statusLine + '"');
        }
    }
}
