import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.concurrent.Callable;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/**
 * Takes the port of the test's TLS server and the file of its certificate, which is for 127.0.0.1 and not for
 * localhost.
 */
public class Secure {
    static final String RIGHT = "127.0.0.1";
    static final String WRONG = "localhost";
    static int port;

    static void show(String label, Callable<Object> value) {
        try {
            System.out.println(label + ": " + value.call());
        } catch (Exception failure) {
            System.out.println(label + ": " + failure.getClass().getSimpleName());
        }
    }

    static SSLContext trusting(TrustManager... managers) throws Exception {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, managers, null);
        return context;
    }

    static TrustManager judge(boolean accepts) {
        return new X509TrustManager() {
            @Override
            public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
                System.out.println("asked about " + chain[0].getSubjectX500Principal());
                if (!accepts) {
                    throw new CertificateException("no");
                }
            }

            @Override
            public void checkClientTrusted(X509Certificate[] chain, String authType) {
            }

            @Override
            public X509Certificate[] getAcceptedIssuers() {
                return new X509Certificate[0];
            }
        };
    }

    static String summary(String page) {
        return page.length() + " " + page.trim().lines().reduce("", (earlier, last) -> last);
    }

    static String url(SSLContext context, String host, HostnameVerifier verifier, Proxy proxy) throws Exception {
        HttpsURLConnection connection = (HttpsURLConnection) new URL("https", host, port, "/url").openConnection(proxy);
        connection.setSSLSocketFactory(context.getSocketFactory());
        if (verifier != null) {
            connection.setHostnameVerifier(verifier);
        }
        connection.connect();
        return connection.getPeerPrincipal() + " " + summary(new String(connection.getInputStream().readAllBytes()));
    }

    static String client(SSLContext context, String host) throws Exception {
        HttpResponse<String> response = HttpClient.newBuilder().sslContext(context).build().send(
                HttpRequest.newBuilder(URI.create("https://" + host + ":" + port + "/client")).build(),
                HttpResponse.BodyHandlers.ofString());
        return response.sslSession().get().getProtocol() + " " + summary(response.body());
    }

    static String socket(SSLContext context, String host, String identification, String version) throws Exception {
        try (SSLSocket socket = (SSLSocket) context.getSocketFactory().createSocket(host, port)) {
            SSLParameters parameters = new SSLParameters(null, new String[] {version});
            parameters.setEndpointIdentificationAlgorithm(identification);
            socket.setSSLParameters(parameters);
            socket.getOutputStream().write(("x".repeat(100_000) + "\n\n").getBytes());
            return socket.getSession().getProtocol() + " " + socket.getInputStream().readAllBytes().length;
        }
    }

    static String engine(SSLContext context, String host) throws Exception {
        SSLEngine engine = context.createSSLEngine(host, port);
        engine.setUseClientMode(true);
        engine.beginHandshake();
        ByteBuffer request = ByteBuffer.wrap("engine\n\n".getBytes());
        ByteBuffer page = ByteBuffer.allocate(100_000);
        ByteBuffer out = ByteBuffer.allocate(engine.getSession().getPacketBufferSize());
        ByteBuffer in = ByteBuffer.allocate(out.capacity());
        try (Socket socket = new Socket(RIGHT, port)) {
            while (!engine.isInboundDone()) {
                SSLEngineResult.HandshakeStatus need = engine.getHandshakeStatus();
                if (need == SSLEngineResult.HandshakeStatus.NEED_TASK) {
                    engine.getDelegatedTask().run();
                } else if (need != SSLEngineResult.HandshakeStatus.NEED_UNWRAP && request.hasRemaining()) {
                    socket.getOutputStream().write(out.array(), 0, engine.wrap(request, out.clear()).bytesProduced());
                } else {
                    SSLEngineResult.Status status = engine.unwrap(in.flip(), page).getStatus();
                    in.compact();
                    if (status == SSLEngineResult.Status.BUFFER_UNDERFLOW) {
                        in.position(in.position()
                                + socket.getInputStream().read(in.array(), in.position(), in.remaining()));
                    }
                }
            }
        }
        return summary(new String(page.array(), 0, page.position()));
    }

    static void background(Callable<Object> task) {
        Thread thread = new Thread(() -> {
            try {
                task.call();
            } catch (Exception hungUp) {
                return;
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** A proxy for one client, which it takes to the server whatever it asks. */
    static Proxy tunnel() throws IOException {
        ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        background(() -> {
            try (listener; Socket client = listener.accept(); Socket server = new Socket(RIGHT, port)) {
                String head = "";
                while (!head.endsWith("\r\n\r\n")) {
                    head += (char) client.getInputStream().readNBytes(1)[0];
                }
                System.out.println(
                        head.startsWith("CONNECT " + RIGHT + ":" + port + " HTTP/1.1\r\n") ? "connecting" : head);
                client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes());
                background(() -> server.getInputStream().transferTo(client.getOutputStream()));
                return client.getInputStream().transferTo(server.getOutputStream());
            }
        });
        return new Proxy(Proxy.Type.HTTP, new InetSocketAddress(RIGHT, listener.getLocalPort()));
    }

    public static void main(String[] args) throws Exception {
        port = Integer.parseInt(args[0]);
        SSLContext system = SSLContext.getDefault();
        for (String host : new String[] {RIGHT, WRONG}) {
            show("url " + host, () -> url(system, host, null, Proxy.NO_PROXY));
            show("client " + host, () -> client(system, host));
            show("socket " + host, () -> socket(system, host, null, "TLSv1.3"));
            show("engine " + host, () -> engine(system, host));
        }
        show("name waived", () -> socket(system, WRONG, "", "TLSv1.2"));
        show("old version", () -> socket(system, RIGHT, null, "TLSv1.1"));
        show("verifier agrees", () -> url(system, WRONG, (host, session) -> host.equals(WRONG), Proxy.NO_PROXY));
        show("verifier objects", () -> url(system, WRONG, (host, session) -> false, Proxy.NO_PROXY));
        show("manager agrees", () -> url(trusting(judge(true)), RIGHT, null, tunnel()));
        show("manager agrees, wrong name", () -> client(trusting(judge(true)), WRONG));
        show("manager objects", () -> socket(trusting(judge(false)), RIGHT, null, "TLSv1.3"));
        show("no manager", () -> socket(trusting(), RIGHT, null, "TLSv1.3"));

        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream in = new FileInputStream(args[1])) {
            store.setCertificateEntry("test", CertificateFactory.getInstance("X.509").generateCertificate(in));
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        show("own roots", () -> socket(trusting(factory.getTrustManagers()), WRONG, null, "TLSv1.3"));
        show("own roots, name asked for",
                () -> socket(trusting(factory.getTrustManagers()), WRONG, "HTTPS", "TLSv1.3"));
    }
}
