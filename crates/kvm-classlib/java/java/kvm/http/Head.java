package java.kvm.http;

import java.io.IOException;
import java.io.InputStream;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;

/** The status and the headers of a response. */
public final class Head {
    /** In bytes, with any interim responses before it. */
    static final int LARGEST = 384 << 10;
    /** What a header counts for beyond its text. */
    private static final int OVERHEAD = 32;

    public final String statusLine;
    public final int code;
    public final Fields fields = new Fields();

    private Head(String statusLine) {
        this.statusLine = statusLine;
        code = codeOf(statusLine);
    }

    /** Gives -1 for a line that is not a status. */
    public static int codeOf(String line) {
        int start = line.indexOf(' ') + 1;
        boolean isShaped = line.startsWith("HTTP/1.") && start > 0 && line.length() >= start + 3
                && (line.length() == start + 3 || line.charAt(start + 3) == ' ');
        long code = isShaped ? number(line.substring(start, start + 3), 10) : -1;
        return code < 100 ? -1 : (int) code;
    }

    /** Gives -1 unless the text is digits, and not too many. */
    static long number(String digits, int radix) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = Character.digit(digits.charAt(i), radix);
            if (digit < 0 || value >> 58 != 0) {
                return -1;
            }
            value = value * radix + digit;
        }
        return digits.isEmpty() ? -1 : value;
    }

    /** Passes over interim responses, except 100 if that is awaited. It gives null if the input ends at once. */
    static Head read(InputStream in, boolean awaitsContinue) throws IOException {
        int room = LARGEST;
        for (String line = readLine(in, room); line != null; line = requireLine(in, room)) {
            Head head = new Head(line);
            if (head.code < 0) {
                throw new ProtocolException(
                        "Invalid status line: \"" + line.substring(0, Math.min(line.length(), 80)) + '"');
            }
            room = head.readFields(in, room - line.length() - OVERHEAD);
            if (head.code >= 200 || head.code == 101 || head.code == 100 && awaitsContinue) {
                return head;
            }
        }
        return null;
    }

    private int readFields(InputStream in, int room) throws IOException {
        StringBuilder field = new StringBuilder();
        while (true) {
            String line = requireLine(in, room);
            room -= line.length() + OVERHEAD;
            if (line.startsWith(" ") || line.startsWith("\t")) {
                field.append(' ').append(line.trim());
                continue;
            }
            int colon = field.indexOf(":");
            if (colon > 0) {
                fields.add(field.substring(0, colon), field.substring(colon + 1).trim());
            }
            if (line.isEmpty()) {
                return room;
            }
            field.setLength(0);
            field.append(line);
        }
    }

    static String requireLine(InputStream in, int room) throws IOException {
        String line = readLine(in, room);
        if (line == null) {
            throw new IOException("Premature EOF");
        }
        return line;
    }

    /** A line that the input ends in counts as whole. */
    private static String readLine(InputStream in, int room) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int b = in.read(); b != '\n' || room < 0; b = in.read()) {
            if (line.length() >= room) {
                throw new ProtocolException("Header size too big: more than " + LARGEST + " bytes");
            }
            if (b < 0) {
                return line.length() == 0 ? null : line.toString();
            }
            if (b != '\r') {
                line.append((char) b);
            }
        }
        return line.toString();
    }

    /** Whether the server will take another request. */
    boolean keepsAlive() {
        return code != 101 && !fields.lists("Connection", "close") && !fields.lists("Proxy-Connection", "close")
                && (!statusLine.startsWith("HTTP/1.0") || fields.lists("Connection", "keep-alive"));
    }

    /** Answers a status of 401 or 407 with a header's value, or gives null if the authenticator has none. */
    public String answerChallenge(Authenticator authenticator, Route route, URL url) throws IOException {
        boolean isProxy = code == HttpURLConnection.HTTP_PROXY_AUTH;
        String challenges = String.join(",", fields.all(isProxy ? "Proxy-Authenticate" : "WWW-Authenticate"));
        if (authenticator == null || challenges.isEmpty() || isProxy && route.proxy.type() != Proxy.Type.HTTP) {
            return null;
        }
        String lower = challenges.toLowerCase(Locale.ROOT);
        int basic = ("," + lower).replace(", ", ",,").indexOf(",basic");
        if (basic < 0) {
            if (lower.startsWith("digest") || lower.startsWith("ntlm") || lower.startsWith("negotiate")) {
                throw new ProtocolException(
                        "Only Basic authentication is supported, not " + challenges.split("[ ,]")[0]);
            }
            return null;
        }
        int start = lower.indexOf("realm=\"", basic) + 7;
        int end = start < 7 ? -1 : challenges.indexOf('"', start);
        InetSocketAddress asker = isProxy ? (InetSocketAddress) route.proxy.address()
                : InetSocketAddress.createUnresolved(route.host, route.port);
        PasswordAuthentication given = authenticator.requestPasswordAuthenticationInstance(asker.getHostString(),
                asker.getAddress(), asker.getPort(), isProxy ? "http" : url.getProtocol(),
                end < 0 ? "" : challenges.substring(start, end), "basic", url,
                isProxy ? Authenticator.RequestorType.PROXY : Authenticator.RequestorType.SERVER);
        Charset charset = lower.contains("charset=\"utf-8\"") ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
        return given == null ? null : "Basic " + Base64.getEncoder()
                .encodeToString((given.getUserName() + ":" + new String(given.getPassword())).getBytes(charset));
    }
}
