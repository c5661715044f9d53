package serving;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** An HTTP server on the loopback interface, which answers by the path. It also plays a SOCKS proxy to itself. */
public final class WebServer {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    public final int port = listener.getLocalPort();
    public final String root = "http://127.0.0.1:" + port;
    public final AtomicInteger connections = new AtomicInteger();

    private interface Task {
        void run() throws IOException;
    }

    public WebServer() throws IOException {
        background(() -> {
            while (true) {
                Socket client = listener.accept();
                connections.incrementAndGet();
                background(() -> serve(client));
            }
        });
    }

    private static void background(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (IOException hungUp) {
                return;
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** Takes out of text what differs from run to run. */
    public static String steady(Object text) {
        return String.valueOf(text).replaceAll("(127\\.0\\.0\\.1|localhost):\\d+", "$1:PORT");
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int b; (b = in.read()) != '\n'; line.append((char) b)) {
            if (b < 0) {
                throw new IOException("ended");
            }
        }
        return line.toString().trim();
    }

    private static String text(InputStream in, int length) throws IOException {
        return new String(in.readNBytes(length), ISO_8859_1);
    }

    private static String header(List<String> head, String name) {
        for (String line : head) {
            if (line.regionMatches(true, 0, name + ": ", 0, name.length() + 2)) {
                return line.substring(name.length() + 2);
            }
        }
        return "";
    }

    private static String socks(DataInputStream in, Socket client) throws IOException {
        in.mark(1);
        if (in.read() != 5) {
            in.reset();
            return "";
        }
        text(in, in.read());
        client.getOutputStream().write(new byte[] {5, 0});
        int type = in.readInt() & 0xFF;
        String host = type == 3 ? text(in, in.read()) : InetAddress.getByAddress(in.readNBytes(4)).getHostAddress();
        in.readShort();
        client.getOutputStream().write(new byte[] {5, 0, 0, 1, 0, 0, 0, 0, 0, 0});
        return "SOCKS to " + host + " ";
    }

    private void serve(Socket client) throws IOException {
        try (client) {
            DataInputStream in = new DataInputStream(new BufferedInputStream(client.getInputStream()));
            String way = socks(in, client);
            for (String response = ""; !response.contains("X-Last");) {
                List<String> head = new ArrayList<>();
                for (String line; !(line = line(in)).isEmpty();) {
                    head.add(line.startsWith("User-Agent: Java") ? "User-Agent: Java" : line);
                }
                if (!header(head, "Expect").isEmpty()) {
                    client.getOutputStream().write("HTTP/1.1 100 Continue\r\n\r\n".getBytes());
                }
                StringBuilder body =
                        new StringBuilder(text(in, Integer.parseInt("0" + header(head, "Content-Length"))));
                for (int size = header(head, "Transfer-Encoding").length(); size > 0; line(in)) {
                    body.append(text(in, size = Integer.parseInt(line(in), 16)));
                }
                response = answer(head, way, body.toString());
                client.getOutputStream().write(response.getBytes(ISO_8859_1));
            }
        }
    }

    private static String response(String status, String headers, String body) {
        return "HTTP/1.1 " + status + "\r\n" + headers + "Content-Length: " + body.length() + "\r\n\r\n" + body;
    }

    private static String answer(List<String> head, String way, String body) {
        String[] target = head.get(0).split(" ")[1].replaceFirst("^http://[^/]*", "").split("\\?", 2);
        String echo = response("200 OK", "", steady(way + String.join("|", head)) + "|"
                + (body.length() > 100 ? body.length() + " bytes, " + body.hashCode() : body));
        return switch (target[0]) {
            case "/chunks" -> "HTTP/1.1 200 Fine By Me\r\nTransfer-Encoding: chunked\r\nX-Twice: 1\r\nX-Twice: 2\r\n"
                    + "Content-Type: text/plain; charset=\"ISO-8859-1\"\r\nDate: Sun, 06 Nov 1994 08:49:37 GMT\r\n\r\n"
                    + "4;x=y\r\na\nb\r\r\n4\r\n\n\u00e9\nd\r\n0\r\n\r\n";
            case "/status" -> response(target[1] + " Status", "", target[1].equals("204") ? "" : "why");
            case "/head" -> "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n";
            case "/old" -> "HTTP/1.0 200 OK\r\nX-Last: 1\r\n\r\nto the end";
            case "/last" -> response("200 OK", "X-Last: 1\r\n", "bye");
            case "/cut" -> "HTTP/1.1 200 OK\r\nX-Last: 1\r\nContent-Length: 9\r\n\r\nabc";
            case "/bad-chunk" -> "HTTP/1.1 200 OK\r\nX-Last: 1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n";
            case "/large" -> response("200 OK", "", "0123456789".repeat(30_000));
            case "/silent" -> "";
            case "/loop" -> response("302 Found", "Location: /loop\r\n", "");
            case "/go" ->
                    response(target[1].substring(0, 3) + " Go", "Location: " + target[1].substring(3) + "\r\n", "gone");
            case "/cookie" -> response("302 Found", "Set-Cookie: id=7; Path=/\r\nLocation: /echo\r\n", "");
            case "/file" -> response("200 OK", "Content-Disposition: attachment; filename=\"../a/b.txt\"\r\n", "saved");
            case "/secret" -> header(head, "Authorization").equals("Basic YW5uOnB3") ? echo
                    : response("401 Who", "WWW-Authenticate: Basic realm=\"club\"\r\n", "who");
            default -> echo;
        };
    }
}
