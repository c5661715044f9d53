package java.kvm.http;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.net.SystemProxies;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URL;
import java.nio.charset.Charset;
import java.util.Locale;

/**
 * A connection to an HTTP server, which carries one request at a time. Any thread may close it, even while it connects.
 */
public final class Link {
    private static int made;

    public final int number = ++made;
    public final Route route;
    /** Whether it has carried a request before, in which case the server may have closed it since. */
    public boolean isUsed;
    long restingSince;

    private final LinkPool pool;
    private Socket plain;
    private Socket socket;
    private InputStream in;
    private OutputStream out;
    private boolean isClosed;
    private boolean isLastRequest;
    private boolean isHeadRequest;

    public Link(Route route, LinkPool pool) {
        this.route = route;
        this.pool = pool;
    }

    /** Timeouts are in milliseconds. The local address, the proxy's credentials and the authenticator may be null. */
    public void connect(InetAddress local, int connectTimeout, int readTimeout, String credentials,
            Authenticator authenticator) throws IOException {
        try {
            dial(local, connectTimeout, readTimeout);
            if (route.securer != null && route.proxy.type() == Proxy.Type.HTTP) {
                Head answer = askForTunnel(credentials);
                String second = answer.code != HttpURLConnection.HTTP_PROXY_AUTH || !mayTellTunnel() ? null
                        : answer.answerChallenge(authenticator, route, new URL("https://" + route.authority()));
                if (second != null) {
                    plain.close();
                    dial(local, connectTimeout, readTimeout);
                    answer = askForTunnel(second);
                }
                Tunnel.check(answer);
            }
            socket = route.securer == null ? plain : route.securer.secure(plain, route.host, route.port);
            in = new BufferedInputStream(socket.getInputStream());
            out = new BufferedOutputStream(socket.getOutputStream());
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** The password would go in the clear, which someone who asks for HTTPS does not expect. */
    private static boolean mayTellTunnel() {
        String disabled = System.getProperty("jdk.http.auth.tunneling.disabledSchemes", "Basic");
        return !disabled.toLowerCase(Locale.ROOT).contains("basic");
    }

    private Head askForTunnel(String credentials) throws IOException {
        return Tunnel.ask(plain.getInputStream(), plain.getOutputStream(), route.host, route.port, credentials);
    }

    private void dial(InetAddress local, int connectTimeout, int readTimeout) throws IOException {
        Proxy.Type type = route.proxy.type();
        InetSocketAddress peer = type == Proxy.Type.HTTP ? SystemProxies.addressOf(route.proxy)
                : type == Proxy.Type.SOCKS ? InetSocketAddress.createUnresolved(route.host, route.port)
                : new InetSocketAddress(route.host, route.port);
        plain = new Socket(type == Proxy.Type.SOCKS ? route.proxy : Proxy.NO_PROXY);
        if (isClosed) {
            plain.close();
        }
        if (local != null) {
            plain.bind(new InetSocketAddress(local, 0));
        }
        plain.connect(peer, connectTimeout);
        plain.setSoTimeout(readTimeout);
        plain.setTcpNoDelay(true);
    }

    public Socket socket() {
        return socket;
    }

    /** A server says nothing between requests, unless it has hung up. Only a read finds that out for sure. */
    boolean seemsOpen(boolean reads) {
        try {
            return in.available() == 0 && !(reads && hearsWithin(1));
        } catch (IOException broken) {
            return false;
        }
    }

    /**
     * Begins a request for a path and a query, and gives the stream for a body of some length, or in chunks if that is
     * -1.
     */
    public RequestBody send(String method, String file, Fields fields, Charset charset, long length)
            throws IOException {
        isLastRequest = fields.lists("Connection", "close");
        isHeadRequest = method.equals("HEAD");
        String path = file.startsWith("/") ? file : "/" + file;
        fields.write(out, method, route.isForwarded() ? "http://" + route.authority() + path : path, charset);
        return new RequestBody(out, length);
    }

    /** Gives null if the server hangs up without a word. */
    public Head receive(boolean awaitsContinue) throws IOException {
        out.flush();
        return Head.read(in, awaitsContinue);
    }

    /** Waits for a response to begin or for the server to hang up, and tells whether either came. */
    public boolean hearsWithin(int millis) throws IOException {
        int usual = socket.getSoTimeout();
        out.flush();
        socket.setSoTimeout(millis);
        try {
            in.mark(1);
            in.read();
            in.reset();
            return true;
        } catch (SocketTimeoutException silent) {
            return false;
        } finally {
            socket.setSoTimeout(usual);
        }
    }

    /** Notes that a request's body was never sent, so that no other can follow it. */
    public void abandonRequest() {
        isLastRequest = true;
    }

    public ResponseBody body(Head head) throws IOException {
        boolean hasNone = isHeadRequest || head.code < 200 || head.code == 204 || head.code == 304;
        isLastRequest |= !head.keepsAlive();
        return new ResponseBody(this, in, hasNone ? null : head.fields);
    }

    /** Follows the last byte of a response. */
    void release() {
        if (isLastRequest || isClosed) {
            close();
        } else {
            pool.put(this);
        }
    }

    public void close() {
        isClosed = true;
        try (Socket inner = plain) {
            if (socket != null && socket != inner) {
                socket.close();
            }
        } catch (IOException ignored) {
            // Nothing more is wanted of it.
        }
    }
}
