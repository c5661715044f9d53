// no-stress: bodies of 300 KB, and many requests
// no-rom: a provider of TLS is reached through reflection
import static probe.Probe.outcome;
import static serving.WebServer.steady;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Authenticator;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.function.Function;
import java.util.stream.IntStream;
import probe.Probe;
import serving.WebServer;

/** java.net.http, against servers of its own. */
public class ClientRequests {
    static WebServer server;
    static HttpClient client = builder().build();

    /** Asks for one item at a time, and keeps what it makes of each. */
    static class Slow<T> implements Flow.Subscriber<T> {
        final List<Object> seen = new ArrayList<>();
        final CompletableFuture<List<Object>> all = new CompletableFuture<>();
        private final Function<T, Object> view;
        private Flow.Subscription subscription;

        Slow(Function<T, Object> view) {
            this.view = view;
        }

        @Override
        public void onSubscribe(Flow.Subscription given) {
            (subscription = given).request(1);
        }

        @Override
        public void onNext(T item) {
            seen.add(view.apply(item));
            subscription.request(1);
        }

        @Override
        public void onError(Throwable cause) {
            all.completeExceptionally(cause);
        }

        @Override
        public void onComplete() {
            all.complete(seen);
        }
    }

    static Slow<List<ByteBuffer>> sizes() {
        return new Slow<>(buffers -> buffers.stream().mapToInt(ByteBuffer::remaining).sum());
    }

    static HttpClient.Builder builder() {
        return HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
    }

    static void show(String label, Probe.Value value) {
        System.out.println(label + ": " + steady(outcome(value, true)));
    }

    static void showKind(String label, Probe.Value value) {
        System.out.println(label + ": " + outcome(value, false));
    }

    static HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(URI.create(server.root + path));
    }

    static <T> T get(String path, BodyHandler<T> handler) throws Exception {
        return client.send(to(path).build(), handler).body();
    }

    static String send(HttpClient sender, HttpRequest.Builder request) throws Exception {
        HttpResponse<String> response = sender.send(request.build(), BodyHandlers.ofString());
        return response + " " + response.body() + response.previousResponse().map(it -> " after " + it).orElse("");
    }

    public static void main(String[] args) throws Exception {
        server = new WebServer();
        building();
        publishers();
        handlers();
        failures();
        policies();
    }

    static void building() {
        HttpRequest request = to("/a").header("b", " 1 ").header("B", "2").setHeader("c", "3").build();
        show("request",
                () -> request + " " + request.headers().map() + " " + request.headers().firstValueAsLong("C") + " "
                + request.equals(HttpRequest.newBuilder(request, (name, value) -> true).build()));
        show("line in a value", () -> to("/").header("a", "b\r\nc: d"));
        show("wide value", () -> to("/").header("a", "\u010a"));
        show("name", () -> to("/").header("a b", "c"));
        show("restricted", () -> to("/").header("Host", "c"));
        show("method", () -> to("/").method("GET /x", BodyPublishers.noBody()));
        show("scheme", () -> HttpRequest.newBuilder(URI.create("file:/a")));
        show("timeout", () -> to("/").timeout(Duration.ZERO));
        show("defaults",
                () -> HttpClient.newHttpClient().version() + " " + client.followRedirects() + " " + client.proxy());
    }

    static void publishers() throws Exception {
        show("get", () -> send(client, to("/echo?q=%20#part").header("X-A", "1").header("Accept", "*/*")));
        Path file = Files.writeString(Path.of("body"), "f".repeat(40_000));
        for (BodyPublisher body : List.of(BodyPublishers.noBody(), BodyPublishers.ofString("\u00e9"),
                BodyPublishers.ofByteArray(new byte[300_000], 1, 200_000), BodyPublishers.ofFile(file),
                BodyPublishers.ofInputStream(() -> new ByteArrayInputStream("stream".getBytes())),
                BodyPublishers.ofByteArrays(List.of("a".getBytes(), "bc".getBytes())),
                BodyPublishers.concat(
                        BodyPublishers.ofString("x"), BodyPublishers.noBody(), BodyPublishers.ofFile(file)))) {
            show("length " + body.contentLength(), () -> send(client, to("/echo").method("PATCH", body)));
        }
        show("continue", () ->
                send(client, to("/echo").expectContinue(true).POST(BodyPublishers.ofString("go"))).endsWith("|go"));
        System.out.println("connections: " + server.connections);
    }

    static void handlers() throws Exception {
        HttpResponse<String> chunks = client.send(to("/chunks").build(), BodyHandlers.ofString());
        show("chunks", () -> chunks.body() + " " + chunks.headers().map() + " " + chunks.version() + " "
                + chunks.sslSession());
        show("lines", () -> get("/chunks", BodyHandlers.ofLines()).toList());
        show("each line",
                () -> get("/chunks", BodyHandlers.fromLineSubscriber(new Slow<String>(it -> it), it -> it.seen, null)));
        show("own ends", () ->
                get("/chunks", BodyHandlers.fromLineSubscriber(new Slow<String>(it -> it), it -> it.seen, "\r\n")));
        show("bytes", () -> get("/large", BodyHandlers.ofByteArray()).length);
        show("stream", () -> get("/large", BodyHandlers.ofInputStream()).readAllBytes().length);
        show("left early", () -> {
            try (InputStream in = get("/large", BodyHandlers.ofInputStream())) {
                return in.read();
            }
        });
        show("mapped",
                () -> client.sendAsync(to("/large").build(), BodyHandlers.ofInputStream()).thenApply(response -> {
            try {
                return response.body().readAllBytes().length;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }).join() + " " + get("/old", info -> BodySubscribers.mapping(BodySubscribers.ofByteArray(), String::new)));
        show("buffering", () ->
                get("/large", BodyHandlers.buffering(BodyHandlers.fromSubscriber(sizes(), it -> it.seen), 90_000)));
        show("publisher", () -> {
            Slow<List<ByteBuffer>> sizes = sizes();
            get("/large", BodyHandlers.ofPublisher()).subscribe(sizes);
            return sizes.all.join().stream().mapToInt(size -> (Integer) size).sum();
        });
        show("replaced", () -> get("/status?500", BodyHandlers.replacing(7)) + " "
                + get("/status?204", BodyHandlers.ofString()));
        show("file", () -> Files.size(get("/large", BodyHandlers.ofFile(Path.of("large")))));
        show("download", () -> get("/file", BodyHandlers.ofFileDownload(Files.createDirectory(Path.of("in")),
                StandardOpenOption.CREATE, StandardOpenOption.WRITE)).equals(Path.of("in", "b.txt")));
        show("at once", () -> IntStream.range(0, 20)
                .mapToObj(i -> client.sendAsync(to("/echo?" + i).build(), BodyHandlers.ofString()))
                .toList().stream().map(it -> it.join().body().split("[? ]")[2]).toList());
    }

    static void failures() throws Exception {
        showKind("cut", () -> get("/cut", BodyHandlers.ofString()));
        showKind("bad chunk", () -> get("/bad-chunk", BodyHandlers.ofInputStream()).read());
        show("timeout", () -> {
            try {
                return send(client, to("/silent").timeout(Duration.ofMillis(50)));
            } catch (java.net.http.HttpTimeoutException late) {
                return "late";
            }
        });
        try (Socket holder = new Socket()) {
            holder.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            HttpRequest unheard =
                    HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + holder.getLocalPort())).build();
            showKind("refused", () -> client.send(unheard, BodyHandlers.discarding()));
            show("refused later", () -> client.sendAsync(unheard, BodyHandlers.discarding())
                    .handle((response, failure) -> failure.getClass() + " " + failure.getCause().getClass()).join());
        }
        showKind("short body",
                () -> send(client, to("/echo").POST(BodyPublishers.fromPublisher(BodyPublishers.ofString("a"), 2))));
        Thread.currentThread().interrupt();
        showKind("interrupted", () -> send(client, to("/silent")));
    }

    static void policies() throws Exception {
        HttpClient follower =
                builder().followRedirects(HttpClient.Redirect.NORMAL).cookieHandler(new CookieManager()).build();
        show("not followed", () -> send(client, to("/go?302/echo")));
        for (String code : new String[] {"301", "303", "307", "308"}) {
            show("post after " + code,
                    () -> send(follower, to("/go?" + code + "/echo").POST(BodyPublishers.ofString("a"))));
        }
        show("loop", () -> send(follower, to("/loop")));
        show("other server", () -> send(
                follower, to("/go?302" + new WebServer().root + "/echo").headers("Authorization", "secret", "X", "1")));
        show("cookie", () -> send(follower, to("/cookie")).contains("|Cookie: id=7"));
        show("no password", () -> send(client, to("/secret")));
        show("password", () -> send(builder().authenticator(new Authenticator() {
            @Override
            protected PasswordAuthentication getPasswordAuthentication() {
                return new PasswordAuthentication("ann", "pw".toCharArray());
            }
        }).build(), to("/secret")).replaceAll("GET /secret.*\\|", ""));
        show("proxy", () -> send(builder().proxy(
                ProxySelector.of(new InetSocketAddress("127.0.0.1", new WebServer().port))).build(), to("/echo")));
    }
}
