package java.net.http;

import java.io.IOException;
import java.kvm.http.Fields;
import java.kvm.http.Head;
import java.kvm.http.Link;
import java.kvm.http.RequestBody;
import java.kvm.http.ResponseBody;
import java.kvm.http.Route;
import java.kvm.net.SystemProxies;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Flow;

/** One request, any that redirects and challenges lead to, and the delivery of the last response. It has a thread. */
final class Exchange<T> implements Runnable, Flow.Subscription {
    private static final int MOST_REDIRECTS = 4;
    private static final int MOST_CHALLENGES = 3;
    private static final int CONTINUE_TIMEOUT = 5000;

    final CompletableFuture<HttpResponse<T>> result = new Result<>();

    private final Client client;
    private final HttpResponse.BodyHandler<T> handler;
    /** Completes the result. What depends on that may wait for the body, which this thread has to deliver. */
    private final Executor completer;
    private HttpRequest request;
    private Response<T> previous;
    private String credentials;
    private String proxyCredentials;

    private volatile Link link;
    private volatile ResponseBody body;
    private volatile Upload upload;
    private volatile boolean isConnecting = true;
    // The monitor guards these.
    private boolean hasHead;
    private long demand;
    private Throwable abortion;
    private boolean isCancelled;

    Exchange(Client client, HttpRequest request, HttpResponse.BodyHandler<T> handler, Executor completer) {
        this.client = client;
        this.request = request;
        this.handler = handler;
        this.completer = completer;
    }

    /** Cancelling it, or a stage that depends on it, ends the exchange. */
    private final class Result<U> extends CompletableFuture<U> {
        @Override
        public <V> CompletableFuture<V> newIncompleteFuture() {
            return new Result<>();
        }

        @Override
        public boolean cancel(boolean interrupts) {
            boolean isNews = super.cancel(interrupts);
            if (interrupts && (this == result ? isNews : !result.isDone())) {
                abort(new CancellationException("Request cancelled"));
            }
            return isNews;
        }
    }

    /** Ends the exchange from any thread. */
    void abort(Throwable cause) {
        synchronized (this) {
            abortion = abortion != null ? abortion : cause;
            notifyAll();
        }
        Optional.ofNullable(upload).ifPresent(sending -> sending.onError(cause));
        disconnect();
    }

    /** A link whose response has ended may belong to another exchange by now. */
    private void disconnect() {
        if (body != null) {
            body.abort();
        } else if (link != null) {
            link.close();
        }
    }

    private synchronized void checkNotAborted() throws IOException {
        if (abortion != null) {
            throw new IOException(abortion);
        }
    }

    private synchronized Throwable causeOf(Throwable failure) {
        return abortion != null ? abortion : failure;
    }

    private void fail(Throwable failure) {
        completer.execute(() -> result.completeExceptionally(
                failure instanceof CompletionException ? failure : new CompletionException(failure)));
    }

    @Override
    public void run() {
        request.timeout().ifPresent(timeout -> Client.start(() -> watch(Client.millis(timeout))));
        try {
            Head head = negotiate();
            endWatch();
            deliver(head);
        } catch (IOException | RuntimeException | Error failure) {
            endWatch();
            disconnect();
            fail(causeOf(failure));
        } finally {
            client.forget(this);
        }
    }

    private synchronized void endWatch() {
        hasHead = true;
        notifyAll();
    }

    private void watch(int millis) {
        synchronized (this) {
            long end = System.nanoTime() + millis * 1_000_000L;
            for (long left; !hasHead && (left = end - System.nanoTime()) > 0;) {
                pause(this, left / 1_000_000 + 1);
            }
            if (hasHead) {
                return;
            }
        }
        abort(isConnecting ? new HttpConnectTimeoutException("HTTP connect timed out")
                : new HttpTimeoutException("request timed out"));
        // The exchange may be looking a name up, which nothing ends.
        fail(causeOf(null));
    }

    /** Waits on a monitor. The library's own threads have no use for interrupts, and their callers loop. */
    static void pause(Object monitor, long millis) {
        try {
            monitor.wait(millis);
        } catch (InterruptedException ignored) {
            return;
        }
    }

    private Head negotiate() throws IOException {
        for (int redirects = 0, challenges = 0; true;) {
            Head head = ask();
            body = link.body(head);
            if (client.settings.cookies != null) {
                client.settings.cookies.put(request.uri(), HttpHeaders.of(head.fields).map());
            }
            HttpRequest next = redirects < MOST_REDIRECTS ? redirected(head) : null;
            if (next != null) {
                redirects++;
                credentials = null;
            } else if (!answerChallenge(head)) {
                return head;
            } else if (++challenges > MOST_CHALLENGES) {
                throw new IOException("too many authentication attempts. Limit: " + MOST_CHALLENGES);
            }
            previous = new Response<>(request, head, link, previous);
            request = next != null ? next : request;
            body.close();
        }
    }

    private boolean isSecure() {
        return request.uri().getScheme().equalsIgnoreCase("https");
    }

    private Head ask() throws IOException {
        URI uri = request.uri();
        Proxy proxy = SystemProxies.choose(client.selector, uri).get(0);
        Route route = new Route(uri.getHost(), uri.getPort(), proxy, isSecure() ? client.securer() : null);
        boolean isRepeatable = request.method().equals("GET") || request.method().equals("HEAD");
        link = null;
        body = null;
        for (link = client.pool.take(route, isRepeatable); true; link = null) {
            if (link == null) {
                connect(route);
            }
            checkNotAborted();
            isConnecting = false;
            try {
                Head head = send();
                if (head == null) {
                    throw new SocketException("HTTP/1.1 header parser received no bytes");
                }
                return head;
            } catch (SocketException cut) {
                if (!link.isUsed || !isRepeatable) {
                    throw cut;
                }
                link.close();
            }
        }
    }

    private void connect(Route route) throws IOException {
        isConnecting = true;
        link = new Link(route, client.pool);
        checkNotAborted();
        int timeout = client.connectTimeout().map(Client::millis).orElse(0);
        try {
            link.connect(client.settings.localAddress, timeout, timeout,
                    request.headers().firstValue("Proxy-Authorization").orElse(null), client.settings.authenticator);
            link.socket().setSoTimeout(0);
        } catch (SocketTimeoutException late) {
            throw new HttpConnectTimeoutException("HTTP connect timed out");
        } catch (UnknownHostException unknown) {
            throw (IOException) new ConnectException("Unknown host: " + unknown.getMessage())
                    .initCause(new UnresolvedAddressException());
        }
    }

    private Head send() throws IOException {
        HttpRequest.BodyPublisher publisher = request.bodyPublisher().orElse(null);
        long length = publisher == null ? 0 : Math.max(-1, publisher.contentLength());
        URI uri = request.uri();
        String file =
                Objects.toString(uri.getRawPath(), "") + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery());
        RequestBody out = link.send(
                request.method(), file, fields(publisher != null, length), StandardCharsets.ISO_8859_1, length);
        if (request.expectContinue() && link.hearsWithin(CONTINUE_TIMEOUT)) {
            Head answer = link.receive(true);
            if (answer == null || answer.code != 100) {
                link.abandonRequest();
                return answer;
            }
        }
        if (length != 0) {
            upload = new Upload();
            checkNotAborted();
            upload.copy(publisher, out);
        }
        out.close();
        return link.receive(false);
    }

    private Fields fields(boolean hasBody, long length) throws IOException {
        Fields fields = new Fields();
        if (hasBody && length >= 0) {
            fields.add("Content-Length", Long.toString(length));
        }
        fields.add("Host", request.headers().firstValue("Host").orElse(link.route.authority()));
        if (length < 0) {
            fields.add("Transfer-encoding", "chunked");
        }
        if (!request.headers().firstValue("User-Agent").isPresent()) {
            fields.add("User-Agent", "Java-http-client/" + System.getProperty("java.version"));
        }
        request.headers().map().forEach((name, values) -> {
            if (!name.equalsIgnoreCase("Host") && !name.equalsIgnoreCase("Content-Length")
                    && !name.equalsIgnoreCase("Transfer-Encoding")) {
                values.forEach(value -> fields.add(name, value));
            }
        });
        if (request.expectContinue()) {
            fields.set("Expect", "100-Continue");
        }
        if (credentials != null) {
            fields.set("Authorization", credentials);
        }
        if (proxyCredentials != null) {
            fields.set("Proxy-Authorization", proxyCredentials);
        }
        if (!link.route.isForwarded()) {
            fields.remove("Proxy-Authorization");
        }
        if (client.settings.cookies != null) {
            fields.addCookies(client.settings.cookies, request.uri());
        }
        return fields;
    }

    /** The next request, or null if the response is no redirect to follow. */
    private HttpRequest redirected(Head head) throws IOException {
        int code = head.code;
        if (client.followRedirects() == HttpClient.Redirect.NEVER
                || (code < 301 || code > 303) && code != 307 && code != 308) {
            return null;
        }
        String location = head.fields.get("Location");
        if (location == null) {
            throw new IOException("Invalid redirection");
        }
        URI from = request.uri();
        URI to = (from.getRawPath().isEmpty() ? from.resolve("/") : from).resolve(location);
        boolean isSameScheme = from.getScheme().equalsIgnoreCase(to.getScheme());
        if (client.followRedirects() == HttpClient.Redirect.NORMAL && !isSameScheme
                && !"https".equalsIgnoreCase(to.getScheme())) {
            return null;
        }
        // What tells who the user is stays with the server that it was meant for.
        boolean isSameServer = isSameScheme && from.getRawAuthority().equalsIgnoreCase(to.getRawAuthority());
        HttpRequest.Builder next = HttpRequest.newBuilder(request,
                (name, value) -> isSameServer || !name.matches("(?i)authorization|cookie|origin|referer|host")).uri(to);
        boolean becomesGet = code == 303
                ? !request.method().equals("HEAD") : code <= 302 && request.method().equals("POST");
        return (becomesGet ? next.GET() : next).build();
    }

    /** Tells whether the response asks for a password, which the next request will then have. */
    private boolean answerChallenge(Head head) throws IOException {
        boolean isProxy = head.code == HttpURLConnection.HTTP_PROXY_AUTH && link.route.isForwarded();
        String header = isProxy ? "Proxy-Authorization" : "Authorization";
        if (client.settings.authenticator == null || !isProxy && head.code != HttpURLConnection.HTTP_UNAUTHORIZED
                || request.headers().firstValue(header).isPresent()) {
            return false;
        }
        String answer = head.answerChallenge(client.settings.authenticator, link.route, request.uri().toURL());
        if (answer == null && String.valueOf(head.fields.get(isProxy ? "Proxy-Authenticate" : "WWW-Authenticate"))
                .regionMatches(true, 0, "basic", 0, 5)) {
            throw new IOException("No credentials provided");
        }
        if (isProxy) {
            proxyCredentials = answer;
        } else {
            credentials = answer;
        }
        return answer != null;
    }

    private void deliver(Head head) {
        Response<T> response = new Response<>(request, head, link, previous);
        HttpResponse.BodySubscriber<T> subscriber = Objects.requireNonNull(handler.apply(response));
        subscriber.onSubscribe(this);
        // It may wait for the body, as one that maps a stream does.
        client.executor.execute(() -> awaitBody(subscriber, response));
        try {
            byte[] piece = new byte[Pieces.SIZE];
            for (int count; (count = body.read(piece)) >= 0;) {
                if (!awaitDemand()) {
                    return;
                }
                subscriber.onNext(List.of(ByteBuffer.wrap(Arrays.copyOf(piece, count)).asReadOnlyBuffer()));
            }
            subscriber.onComplete();
        } catch (IOException | RuntimeException failure) {
            disconnect();
            if (!isCancelled()) {
                fail(causeOf(failure));
                subscriber.onError(causeOf(failure));
            }
        }
    }

    private void awaitBody(HttpResponse.BodySubscriber<T> subscriber, Response<T> response) {
        try {
            subscriber.getBody().whenComplete((value, failure) -> {
                response.body = value;
                if (failure == null) {
                    completer.execute(() -> result.complete(response));
                } else {
                    fail(failure);
                    cancel();
                }
            });
        } catch (RuntimeException | Error failure) {
            fail(failure);
            cancel();
        }
    }

    /** Gives false if the subscriber wants no more. */
    private synchronized boolean awaitDemand() throws IOException {
        while (demand == 0 && !isCancelled && abortion == null) {
            pause(this, 0);
        }
        checkNotAborted();
        demand--;
        return !isCancelled;
    }

    private synchronized boolean isCancelled() {
        return isCancelled;
    }

    @Override
    public void request(long count) {
        if (count <= 0) {
            abort(new IllegalArgumentException("non-positive subscription request: " + count));
            return;
        }
        synchronized (this) {
            demand = Pieces.sum(demand, count);
            notifyAll();
        }
    }

    @Override
    public void cancel() {
        synchronized (this) {
            isCancelled = true;
            notifyAll();
        }
        disconnect();
    }
}
