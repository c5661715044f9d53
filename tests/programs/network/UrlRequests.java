// no-stress: bodies of 300 KB, and many requests
import static probe.Probe.outcome;
import static serving.WebServer.steady;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.CookieManager;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URL;
import probe.Probe;
import serving.WebServer;

/** HttpURLConnection, against servers of its own. */
public class UrlRequests {
    interface Setting {
        void apply(HttpURLConnection connection) throws IOException;
    }

    static WebServer server;

    static void show(String label, Probe.Value value) {
        System.out.println(label + ": " + steady(outcome(value, true)));
    }

    static HttpURLConnection open(String path) throws IOException {
        return (HttpURLConnection) new URL(server.root + path).openConnection();
    }

    static String text(InputStream in) throws IOException {
        try (in) {
            return in == null ? null : new String(in.readAllBytes(), "ISO-8859-1");
        }
    }

    static void fetch(String label, String path, Setting setting) {
        show(label, () -> {
            HttpURLConnection connection = open(path);
            setting.apply(connection);
            return text(connection.getInputStream()) + " from " + connection.getURL().getPath();
        });
    }

    static void post(HttpURLConnection connection, String body) throws IOException {
        connection.setDoOutput(true);
        try (OutputStream out = connection.getOutputStream()) {
            out.write(body.getBytes());
        }
    }

    public static void main(String[] args) throws Exception {
        server = new WebServer();
        requests();
        System.out.println("connections: " + server.connections);
        responses();
        misuse();
        redirects();
        proxies();
        Authenticator.setDefault(new Authenticator() {
            @Override
            protected PasswordAuthentication getPasswordAuthentication() {
                System.out.println("asked: " + getRequestingHost() + " " + getRequestingPrompt() + " "
                        + getRequestingScheme() + " " + getRequestingProtocol() + " " + getRequestorType());
                return new PasswordAuthentication("ann", "pw".toCharArray());
            }
        });
        CookieHandler.setDefault(new CookieManager());
        fetch("cookie", "/cookie", c -> { });
        show("password", () -> text(open("/secret").getInputStream()).contains("Authorization: Basic YW5uOnB3"));
    }

    static void requests() {
        fetch("get", "/echo?a=b#part", c -> { });
        fetch("no path", "", c -> { });
        fetch("headers", "/echo", c -> {
            c.setRequestProperty("Accept", "text/plain");
            c.addRequestProperty("X-A", "1");
            c.addRequestProperty("X-A", "2");
            c.setRequestProperty("Host", "dropped");
            c.setUseCaches(false);
            c.setIfModifiedSince(784111777000L);
        });
        fetch("post", "/echo", c -> post(c, "a=1"));
        fetch("put", "/echo", c -> {
            c.setRequestMethod("PUT");
            post(c, "x".repeat(300_000));
        });
        fetch("fixed", "/echo", c -> {
            c.setFixedLengthStreamingMode(3);
            c.setRequestProperty("Content-Type", "text/plain");
            post(c, "abc");
        });
        fetch("chunked", "/echo", c -> {
            c.setChunkedStreamingMode(0);
            c.setRequestProperty("Content-Type", "text/plain");
            c.setRequestProperty("Expect", "100-continue");
            post(c, "y".repeat(10_000));
        });
        fetch("head", "/head", c -> c.setRequestMethod("HEAD"));
        fetch("delete", "/echo", c -> c.setRequestMethod("DELETE"));
    }

    static void responses() throws IOException {
        HttpURLConnection chunks = open("/chunks");
        show("facts", () -> new Object[] {chunks.getResponseCode(), chunks.getResponseMessage(),
                chunks.getContentType(),
            chunks.getContentLength(), chunks.getDate(), chunks.getHeaderField("x-twice"), chunks.getHeaderField(0),
            chunks.getHeaderFieldKey(0), chunks.getHeaderFieldKey(2), chunks.getHeaderField(9),
            chunks.getHeaderFields().get("X-Twice"), chunks.getHeaderFields().get(null), chunks.getErrorStream(),
            text(chunks.getInputStream()), chunks.usingProxy()});
        for (String code : new String[] {"204", "401", "404", "500"}) {
            HttpURLConnection status = open("/status?" + code);
            show("status", () -> status.getResponseCode() + " " + text(status.getErrorStream()));
            show("its input", () -> text(status.getInputStream()));
        }
        show("large", () -> text(open("/large").getInputStream()).hashCode());
        for (String path : new String[] {"/old", "/last", "/echo", "/cut", "/bad-chunk"}) {
            fetch(path, path, c -> { });
        }
        fetch("silent", "/silent", c -> c.setReadTimeout(30));
    }

    static void misuse() {
        fetch("line in a value", "/echo", c -> c.setRequestProperty("A", "b\r\nC: d"));
        fetch("line in a name", "/echo", c -> c.setRequestProperty("A\nB", "c"));
        fetch("line in a path", "/echo HTTP/1.1\nA: b", c -> { });
        fetch("method", "/echo", c -> c.setRequestMethod("GET /other"));
        fetch("no output", "/echo", HttpURLConnection::getOutputStream);
        fetch("late header", "/echo", c -> {
            text(c.getInputStream());
            c.setRequestProperty("A", "b");
        });
        for (String body : new String[] {"ab", "abcd"}) {
            fetch("wrong length", "/echo", c -> {
                c.setFixedLengthStreamingMode(3);
                c.setDoOutput(true);
                c.getOutputStream().write(body.getBytes());
                c.getOutputStream().close();
            });
        }
    }

    static void redirects() throws IOException {
        for (String code : new String[] {"301", "303", "307", "308"}) {
            fetch("post after " + code, "/go?" + code + "/echo", c -> post(c, "a=1"));
        }
        fetch("not followed", "/go?302/echo", c -> c.setInstanceFollowRedirects(false));
        fetch("other protocol", "/go?302file:///", c -> { });
        fetch("loop", "/loop", c -> { });
        fetch("other server", "/go?302" + new WebServer().root + "/echo", c -> {
            c.setRequestProperty("Authorization", "Bearer secret");
            c.setRequestProperty("Cookie", "a=secret");
        });
    }

    static void proxies() throws IOException {
        InetSocketAddress gate = new InetSocketAddress("127.0.0.1", new WebServer().port);
        URL url = new URL(server.root + "/echo");
        for (Proxy.Type type : new Proxy.Type[] {Proxy.Type.HTTP, Proxy.Type.SOCKS}) {
            show(type + " proxy", () -> text(url.openConnection(new Proxy(type, gate)).getInputStream()));
        }
        System.setProperty("http.proxyHost", "127.0.0.1");
        System.setProperty("http.proxyPort", "" + gate.getPort());
        fetch("this machine is excepted", "/echo", c -> { });
        System.setProperty("http.nonProxyHosts", "");
        fetch("proxy of the properties", "/echo", c -> { });
        System.clearProperty("http.proxyHost");
    }
}
