package java.net.http;

import java.io.IOException;
import java.kvm.Daemons;
import java.kvm.http.LinkPool;
import java.kvm.http.Securer;
import java.kvm.ssl.HttpsSecurer;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.ProxySelector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** The library's own client. Each exchange has a thread, which is cheap. */
final class Client extends HttpClient {
    final ClientBuilder settings;
    final LinkPool pool = new LinkPool(Integer.getInteger("jdk.httpclient.keepalive.timeout", 30));
    final ProxySelector selector;
    final Executor executor;
    private final Set<Exchange<?>> running = new HashSet<>();
    private Securer securer;
    private boolean isShutDown;

    Client(ClientBuilder settings) {
        this.settings = settings;
        selector = settings.selector != null ? settings.selector : ProxySelector.getDefault();
        executor = settings.executor != null ? settings.executor : Client::start;
    }

    static void start(Runnable task) {
        Daemons.start("HttpClient-Worker", Thread.NORM_PRIORITY, task);
    }

    synchronized Securer securer() {
        if (securer == null) {
            String waiver = System.getProperty("jdk.internal.httpclient.disableHostnameVerification", "false");
            boolean isWaived = waiver.isEmpty() || Boolean.parseBoolean(waiver);
            securer = new HttpsSecurer(settings.context.getSocketFactory(),
                    isWaived ? (host, session) -> true : HttpsSecurer.NO_EXCEPTIONS, settings.parameters);
        }
        return securer;
    }

    @Override
    public <T> HttpResponse<T> send(HttpRequest request, HttpResponse.BodyHandler<T> handler)
            throws IOException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        CompletableFuture<HttpResponse<T>> response = begin(request, handler, Runnable::run);
        try {
            return response.get();
        } catch (InterruptedException interrupted) {
            response.cancel(true);
            throw interrupted;
        } catch (ExecutionException failure) {
            Throwable cause = failure.getCause();
            if (cause instanceof IllegalArgumentException || cause instanceof SecurityException) {
                throw (RuntimeException) cause;
            }
            // The trace of the exchange's own thread does not show who asked.
            IOException thrown = cause instanceof IOException
                    ? (IOException) cause : new IOException(cause.getMessage(), cause);
            thrown.fillInStackTrace();
            throw thrown;
        }
    }

    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, HttpResponse.BodyHandler<T> handler) {
        return begin(request, handler, Client::start);
    }

    /** HTTP/1.1 has no pushes. */
    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, HttpResponse.BodyHandler<T> handler,
            HttpResponse.PushPromiseHandler<T> pushes) {
        return sendAsync(request, handler);
    }

    private <T> CompletableFuture<HttpResponse<T>> begin(HttpRequest request, HttpResponse.BodyHandler<T> handler,
            Executor completer) {
        // A program's own kind of request has not been checked.
        HttpRequest checked = request instanceof Request
                ? request : HttpRequest.newBuilder(request, (name, value) -> true).build();
        Exchange<T> exchange = new Exchange<>(this, checked, Objects.requireNonNull(handler), completer);
        synchronized (this) {
            if (isShutDown) {
                return CompletableFuture.failedFuture(new IOException("closed"));
            }
            running.add(exchange);
        }
        start(exchange);
        return exchange.result;
    }

    synchronized void forget(Exchange<?> ended) {
        running.remove(ended);
        notifyAll();
    }

    @Override
    public synchronized void shutdown() {
        isShutDown = true;
        pool.close();
        notifyAll();
    }

    @Override
    public void shutdownNow() {
        List<Exchange<?>> all;
        synchronized (this) {
            shutdown();
            all = new ArrayList<>(running);
        }
        all.forEach(exchange -> exchange.abort(new IOException("shutdownNow")));
    }

    @Override
    public synchronized boolean isTerminated() {
        return isShutDown && running.isEmpty();
    }

    /** Rounded up, and no longer than an int holds. */
    static int millis(Duration time) {
        boolean isLong = time.getSeconds() >= Integer.MAX_VALUE / 1000;
        return isLong ? Integer.MAX_VALUE : time.isNegative() ? 0 : (int) time.plusNanos(999_999).toMillis();
    }

    @Override
    public synchronized boolean awaitTermination(Duration timeout) throws InterruptedException {
        long end = System.nanoTime() + millis(timeout) * 1_000_000L;
        for (long left; !isTerminated() && (left = end - System.nanoTime()) > 0;) {
            wait(left / 1_000_000 + 1);
        }
        return isTerminated();
    }

    @Override
    public Optional<CookieHandler> cookieHandler() {
        return Optional.ofNullable(settings.cookies);
    }

    @Override
    public Optional<Duration> connectTimeout() {
        return Optional.ofNullable(settings.connectTimeout);
    }

    @Override
    public Redirect followRedirects() {
        return settings.redirects;
    }

    @Override
    public Optional<ProxySelector> proxy() {
        return Optional.ofNullable(settings.selector);
    }

    @Override
    public SSLContext sslContext() {
        return settings.context;
    }

    @Override
    public SSLParameters sslParameters() {
        return settings.parameters == null
                ? sslContext().getDefaultSSLParameters() : ClientBuilder.copy(settings.parameters);
    }

    @Override
    public Optional<Authenticator> authenticator() {
        return Optional.ofNullable(settings.authenticator);
    }

    @Override
    public Version version() {
        return settings.version;
    }

    @Override
    public Optional<Executor> executor() {
        return Optional.ofNullable(settings.executor);
    }
}
