package java.kvm.http;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.net.SystemProxies;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The work of an {@code HttpURLConnection}, secure or not: its request, and any that redirects and challenges lead to.
 */
public final class UrlExchange {
    /** The protected state of the connection. */
    public interface Owner {
        /** The length of a body that is streamed, -1 if that goes in chunks, or else {@link #BUFFERED}. */
        long streamedLength();

        /** Null for plain HTTP. */
        Securer securer();

        void update(URL url, String method, boolean isConnected);
    }

    public static final long BUFFERED = -2;

    private static final LinkPool POOL = new LinkPool(5);
    private static final String RESTRICTED = " access-control-request-headers access-control-request-method connection"
            + " content-length content-transfer-encoding host keep-alive origin trailer transfer-encoding upgrade via ";
    private static final int CONTINUE_TIMEOUT = 5000;

    private final HttpURLConnection connection;
    private final Owner owner;
    /** Null to ask the selector. */
    private final Proxy proxy;
    private final CookieHandler cookies = CookieHandler.getDefault();
    private Authenticator authenticator;
    private Fields properties = new Fields();
    private URL url;
    private String method;
    private boolean isConnected;

    private Link link;
    private ByteArrayOutputStream buffered;
    private RequestBody streamed;
    private Head head;
    private ResponseBody body;
    private IOException failure;

    public <C extends HttpURLConnection & Owner> UrlExchange(C connection, Proxy proxy) throws MalformedURLException {
        this.connection = connection;
        this.proxy = proxy;
        owner = connection;
        url = checked(connection.getURL());
    }

    private static URL checked(URL url) throws MalformedURLException {
        if (url.toExternalForm().indexOf('\n') >= 0) {
            throw new MalformedURLException("Illegal character in URL");
        }
        return url;
    }

    /** Takes the settings of a connection, each of which is -1 if it was not given. */
    public static long streamedLength(long fixedLong, int fixed, int chunkLength) {
        return fixedLong != -1 ? fixedLong : fixed != -1 || chunkLength != -1 ? fixed : BUFFERED;
    }

    static String userAgent() {
        String agent = System.getProperty("http.agent");
        return (agent == null ? "" : agent + " ") + "Java/" + System.getProperty("java.version");
    }

    private void checkNotConnected() {
        if (isConnected) {
            throw new IllegalStateException("Already connected");
        }
    }

    public void setAuthenticator(Authenticator chosen) {
        checkNotConnected();
        authenticator = Objects.requireNonNull(chosen);
    }

    private Authenticator authenticator() {
        return authenticator != null ? authenticator : Authenticator.getDefault();
    }

    /** Headers that are the library's business are dropped, as on HotSpot. */
    public void putProperty(String name, String value, boolean replaces) {
        checkNotConnected();
        if (!Fields.isToken(Objects.requireNonNull(name, "key is null"))) {
            throw new IllegalArgumentException("Illegal character(s) in message header field: " + name);
        }
        // A folded line is the same as a space.
        String line = value == null ? null : value.replace("\r\n ", " ").replace("\n ", " ").replace("\r\n\t", " ")
                .replace("\n\t", " ");
        if (line != null && !Fields.isOneLine(line)) {
            throw new IllegalArgumentException("Illegal character(s) in message header value: " + value);
        }
        String lower = name.toLowerCase(Locale.ROOT);
        boolean isRestricted = RESTRICTED.contains(" " + lower + " ") || lower.startsWith("sec-");
        if (isRestricted && !(lower.equals("connection") && "close".equalsIgnoreCase(value))
                && !Boolean.getBoolean("sun.net.http.allowRestrictedHeaders")) {
            return;
        }
        if (replaces) {
            properties.set(name, line);
        } else {
            properties.add(name, line);
        }
    }

    /** Passwords are not given back. */
    private Fields visibleProperties() {
        Fields visible = properties.copy();
        visible.remove("Authorization", "Proxy-Authorization");
        return visible;
    }

    public String property(String name) {
        return visibleProperties().get(name);
    }

    public Map<String, List<String>> properties() {
        checkNotConnected();
        return Collections.unmodifiableMap(visibleProperties().into(new HashMap<>()));
    }

    public boolean usesProxy() {
        Proxy used = link != null ? link.route.proxy : proxy;
        return used != null && used.type() != Proxy.Type.DIRECT;
    }

    /** Null until it is connected. */
    public Socket socket() {
        return link == null ? null : link.socket();
    }

    private URI uri() throws MalformedURLException {
        try {
            return url.toURI();
        } catch (URISyntaxException loose) {
            try {
                return new URI(url.getProtocol(), url.getAuthority(), url.getPath(), url.getQuery(), null);
            } catch (URISyntaxException malformed) {
                throw new MalformedURLException(malformed.getMessage());
            }
        }
    }

    public void connect() throws IOException {
        if (!isConnected) {
            method = connection.getRequestMethod();
            openLink(true);
            isConnected = true;
            owner.update(url, method, true);
        }
    }

    private boolean isRepeatable() {
        return !method.equals("POST") && !connection.getDoOutput();
    }

    private void openLink(boolean mayReuse) throws IOException {
        ProxySelector selector = proxy == null ? ProxySelector.getDefault() : null;
        if (url.getHost().isEmpty()) {
            throw new MalformedURLException("The URL has no host: " + url);
        }
        List<Proxy> ways = proxy != null ? List.of(proxy) : SystemProxies.choose(selector, uri());
        for (Iterator<Proxy> rest = ways.iterator(); true;) {
            Route route = new Route(url.getHost(), url.getPort(), rest.next(), owner.securer());
            link = mayReuse ? POOL.take(route, isRepeatable()) : null;
            if (link != null) {
                link.socket().setSoTimeout(connection.getReadTimeout());
                return;
            }
            try {
                link = new Link(route, POOL);
                link.connect(null, connection.getConnectTimeout(), connection.getReadTimeout(),
                        properties.get("Proxy-Authorization"), authenticator());
                return;
            } catch (IOException refused) {
                if (selector != null && route.proxy.address() != null) {
                    selector.connectFailed(uri(), route.proxy.address(), refused);
                }
                if (!rest.hasNext()) {
                    throw refused;
                }
            }
        }
    }

    /** Sends the head of the request, whose body has some length, goes in chunks if that is -1, or is absent. */
    private RequestBody send(boolean hasBody, long length) throws IOException {
        Fields fields = properties.copy();
        fields.remove("Content-Length", "Transfer-Encoding");
        if (!link.route.isForwarded()) {
            fields.remove("Proxy-Authorization");
        }
        if (!connection.getUseCaches()) {
            fields.addIfAbsent("Cache-Control", "no-cache");
            fields.addIfAbsent("Pragma", "no-cache");
        }
        fields.addIfAbsent("User-Agent", userAgent());
        fields.addIfAbsent("Host", link.route.authority());
        fields.addIfAbsent("Accept", "*/*");
        if (System.getProperty("http.keepAlive", "true").equalsIgnoreCase("true")) {
            fields.addIfAbsent(link.route.isForwarded() ? "Proxy-Connection" : "Connection", "keep-alive");
        } else {
            fields.addIfAbsent("Connection", "close");
        }
        if (connection.getIfModifiedSince() != 0) {
            fields.addIfAbsent("If-Modified-Since", dateOf(connection.getIfModifiedSince()));
        }
        if (hasBody) {
            if (buffered != null && !method.equals("PUT")) {
                fields.addIfAbsent("Content-type", "application/x-www-form-urlencoded");
            }
            fields.add(length < 0 ? "Transfer-Encoding" : "Content-Length", length < 0 ? "chunked" : "" + length);
        } else if (method.equals("POST") || method.equals("PUT")) {
            fields.add("Content-Length", "0");
        }
        if (cookies != null) {
            fields.addCookies(cookies, uri());
        }
        return link.send(method, url.getFile(), fields, StandardCharsets.UTF_8, length);
    }

    @SuppressWarnings("deprecation")
    private static String dateOf(long millis) {
        String date = new Date(millis).toGMTString();
        int day = 3 * (int) Math.floorMod(Math.floorDiv(millis, 86_400_000L), 7L);
        return "ThuFriSatSunMonTueWed".substring(day, day + 3) + (date.charAt(1) == ' ' ? ", 0" : ", ") + date;
    }

    public OutputStream output() throws IOException {
        if (!connection.getDoOutput()) {
            throw new ProtocolException("cannot write to a URLConnection if doOutput=false - call setDoOutput(true)");
        }
        if (head != null) {
            throw new ProtocolException("Cannot write output after reading input.");
        }
        if (connection.getRequestMethod().equals("TRACE")) {
            throw new ProtocolException("HTTP method TRACE doesn't support output");
        }
        method = connection.getRequestMethod().equals("GET") ? "POST" : connection.getRequestMethod();
        owner.update(url, method, isConnected);
        connect();
        if (owner.streamedLength() == BUFFERED) {
            return buffered != null ? buffered : (buffered = new ByteArrayOutputStream());
        }
        if (streamed == null) {
            streamed = send(true, owner.streamedLength());
            if (properties.lists("Expect", "100-continue")) {
                awaitContinue();
            }
        }
        return streamed;
    }

    private void awaitContinue() throws IOException {
        int timeout = connection.getReadTimeout();
        Head answer = link.hearsWithin(timeout > 0 ? timeout : CONTINUE_TIMEOUT) ? link.receive(true) : null;
        if (answer != null && answer.code != 100) {
            link.abandonRequest();
            head = answer;
            body = link.body(head);
            throw new ProtocolException("Server rejected operation");
        }
    }

    public InputStream input() throws IOException {
        if (!connection.getDoInput()) {
            throw new ProtocolException("Cannot read from URLConnection if doInput=false (call setDoInput(true))");
        }
        if (head == null && failure == null) {
            try {
                exchange();
            } catch (IOException failed) {
                failure = failed;
                disconnect();
            }
        }
        if (failure != null) {
            throw failure;
        }
        if (head.code == HttpURLConnection.HTTP_NOT_FOUND || head.code == HttpURLConnection.HTTP_GONE) {
            throw new FileNotFoundException(url.toString());
        }
        if (head.code >= 400) {
            throw new IOException("Server returned HTTP response code: " + head.code + " for URL: " + url);
        }
        return body;
    }

    private void exchange() throws IOException {
        if (connection.getDoOutput() && owner.streamedLength() != BUFFERED) {
            output();
        }
        connect();
        int most = Integer.getInteger("http.maxRedirects", 20);
        for (int count = 1; true; count++) {
            head = ask();
            body = link.body(head);
            if (cookies != null) {
                cookies.put(uri(), headers());
            }
            if (!followRedirect() && !answerChallenge()) {
                return;
            }
            body.close();
            // The link may be another request's by now.
            link = null;
            head = null;
            body = null;
            if (count >= most) {
                throw new ProtocolException("Server redirected too many times (" + count + ")");
            }
            openLink(true);
        }
    }

    private Head ask() throws IOException {
        while (true) {
            try {
                if (streamed != null) {
                    streamed.close();
                } else if (buffered != null) {
                    buffered.writeTo(send(true, buffered.size()));
                } else {
                    send(false, 0);
                }
                Head answer = link.receive(false);
                if (answer == null) {
                    throw new SocketException("Unexpected end of file from server");
                }
                return answer;
            } catch (SocketException cut) {
                if (!link.isUsed || !isRepeatable()) {
                    throw cut;
                }
                link.close();
                openLink(false);
            }
        }
    }

    /** Prepares the next request, if the response is a redirect to follow. */
    private boolean followRedirect() throws IOException {
        String location = head.fields.get("Location");
        boolean isRedirect = head.code >= 300 && head.code <= 303 || head.code == 307;
        if (!isRedirect || location == null || !connection.getInstanceFollowRedirects()) {
            return false;
        }
        URL next = checked(new URL(url, location));
        if (!next.getProtocol().equals(url.getProtocol())) {
            return false;
        }
        if (streamed != null) {
            throw new HttpRetryException("cannot retry due to redirection, in streaming mode", head.code, location);
        }
        if (method.equals("POST") && head.code != 307 && !Boolean.getBoolean("http.strictPostRedirect")) {
            method = "GET";
            buffered = null;
            properties = new Fields();
        }
        if (!next.getHost().equalsIgnoreCase(url.getHost()) || portOf(next) != link.route.port) {
            properties.remove("Authorization", "Proxy-Authorization", "Cookie", "Cookie2", "Host");
        }
        url = next;
        owner.update(url, method, true);
        return true;
    }

    private static int portOf(URL url) {
        return url.getPort() == -1 ? url.getDefaultPort() : url.getPort();
    }

    /** Prepares the next request, if the response asks for a password that the authenticator has. */
    private boolean answerChallenge() throws IOException {
        boolean isProxy = head.code == HttpURLConnection.HTTP_PROXY_AUTH && link.route.isForwarded();
        if (!isProxy && head.code != HttpURLConnection.HTTP_UNAUTHORIZED) {
            return false;
        }
        if (streamed != null) {
            String asker = isProxy ? "proxy" : "server";
            throw new HttpRetryException(
                    "cannot retry due to " + asker + " authentication, in streaming mode", head.code);
        }
        String credentials = head.answerChallenge(authenticator(), link.route, url);
        if (credentials != null) {
            properties.set(isProxy ? "Proxy-Authorization" : "Authorization", credentials);
        }
        return credentials != null;
    }

    public InputStream errorStream() {
        return head != null && head.code >= 400 && !body.isEmpty ? body : null;
    }

    /** Null if there is no response. */
    private Head head() {
        try {
            if (head == null) {
                input();
            }
        } catch (IOException ignored) {
            // Only the methods that can throw it tell of it.
        }
        return head;
    }

    /** The status line has no name, and comes first. */
    public String header(String name) {
        return head() == null ? null : name == null ? head.statusLine : head.fields.get(name);
    }

    public String header(int index) {
        return head() == null || index < 0 || index > head.fields.size() ? null
                : index == 0 ? head.statusLine : head.fields.value(index - 1);
    }

    public String headerName(int index) {
        return head() == null || index < 1 || index > head.fields.size() ? null : head.fields.name(index - 1);
    }

    public Map<String, List<String>> headers() {
        Map<String, List<String>> map = new HashMap<>();
        if (head() != null) {
            map.put(null, List.of(head.statusLine));
            head.fields.into(map);
        }
        return Collections.unmodifiableMap(map);
    }

    /** Another thread may call it to end a wait. */
    public void disconnect() {
        if (body != null) {
            body.abort();
            POOL.drop(link);
        } else if (link != null) {
            link.isUsed = false;
            link.close();
        }
    }
}
