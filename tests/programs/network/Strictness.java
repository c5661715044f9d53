// no-hotspot: HotSpot lets these through
// no-stress: a head of 400 KB
import static probe.Probe.outcome;
import static serving.WebServer.steady;

import java.io.IOException;
import java.net.CookieHandler;
import java.net.CookieManager;
import java.net.HttpCookie;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URL;
import java.net.URLConnection;
import probe.Probe;
import serving.WebServer;

/** A program's text cannot end a line of a request, and a response that could be read in two ways is refused. */
public class Strictness {
    static void show(String label, Probe.Value value) {
        System.out.println(label + ": " + steady(outcome(value, true)));
    }

    static String fetch(URLConnection connection) throws IOException {
        return new String(connection.getInputStream().readAllBytes()).replaceAll("\\|User-Agent.*", "");
    }

    static String answeredWith(String response) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            URLConnection connection = new URL("http://127.0.0.1:" + server.getLocalPort()).openConnection();
            connection.connect();
            try (Socket client = server.accept()) {
                Thread writer = new Thread(() -> outcome(() -> {
                    client.getOutputStream().write(response.getBytes());
                    return null;
                }, false));
                writer.start();
                return fetch(connection);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        String root = new WebServer().root;
        show("target", () -> fetch(new URL(root + "/a b\rc\u010a?\u0000z").openConnection()));
        for (String value : new String[] {"a\rB: c", "a\u0000", "a\r\n b", "\u010d\u010aB: c"}) {
            show("value", () -> {
                URLConnection connection = new URL(root).openConnection();
                connection.setRequestProperty("A", value);
                return fetch(connection);
            });
        }
        show("two lengths", () -> answeredWith("HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\nab"));
        show("negative length", () -> answeredWith("HTTP/1.1 200 OK\r\nContent-Length: -1\r\n\r\n"));
        show("no status", () -> answeredWith("hello\r\n\r\n"));
        show("endless line", () -> answeredWith("HTTP/1.1 200 OK\r\nA: " + "a".repeat(400_000)));
        show("endless interim responses", () -> answeredWith("HTTP/1.1 102 Wait\r\n\r\n".repeat(9000)));
        show("look-alike domain", () -> HttpCookie.domainMatches("example.test", "badexample.test"));

        CookieManager manager = new CookieManager();
        HttpCookie cookie = new HttpCookie("a", "b\r\nC: d");
        cookie.setPath("/");
        manager.getCookieStore().add(java.net.URI.create(root), cookie);
        CookieHandler.setDefault(manager);
        show("cookie", () -> fetch(new URL(root).openConnection()));
    }
}
