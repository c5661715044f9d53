package java.net.http;

import java.io.IOException;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.InetAddress;
import java.net.ProxySelector;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** Sends requests. The library's own speaks HTTP/1.1, whichever version is preferred. */
public abstract class HttpClient implements AutoCloseable {
    public enum Version { HTTP_1_1, HTTP_2 }

    public enum Redirect { NEVER, ALWAYS, NORMAL }

    /** Gathers the settings of a client. */
    public interface Builder {
        ProxySelector NO_PROXY = ProxySelector.of(null);

        Builder cookieHandler(CookieHandler handler);

        Builder connectTimeout(Duration timeout);

        Builder sslContext(SSLContext context);

        Builder sslParameters(SSLParameters parameters);

        Builder executor(Executor executor);

        Builder followRedirects(Redirect policy);

        Builder version(Version version);

        Builder priority(int priority);

        Builder proxy(ProxySelector selector);

        Builder authenticator(Authenticator authenticator);

        default Builder localAddress(InetAddress address) {
            throw new UnsupportedOperationException();
        }

        HttpClient build();
    }

    protected HttpClient() {
    }

    public static HttpClient newHttpClient() {
        return newBuilder().build();
    }

    public static Builder newBuilder() {
        return new ClientBuilder();
    }

    public abstract Optional<CookieHandler> cookieHandler();

    public abstract Optional<Duration> connectTimeout();

    public abstract Redirect followRedirects();

    public abstract Optional<ProxySelector> proxy();

    public abstract SSLContext sslContext();

    public abstract SSLParameters sslParameters();

    public abstract Optional<Authenticator> authenticator();

    public abstract Version version();

    public abstract Optional<Executor> executor();

    public abstract <T> HttpResponse<T> send(HttpRequest request, HttpResponse.BodyHandler<T> handler)
            throws IOException, InterruptedException;

    public abstract <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request,
            HttpResponse.BodyHandler<T> handler);

    public abstract <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request,
            HttpResponse.BodyHandler<T> handler, HttpResponse.PushPromiseHandler<T> pushes);

    public void shutdown() {
    }

    public void shutdownNow() {
        shutdown();
    }

    public boolean awaitTermination(Duration timeout) throws InterruptedException {
        Objects.requireNonNull(timeout);
        return true;
    }

    public boolean isTerminated() {
        return false;
    }

    @Override
    public void close() {
        boolean wasInterrupted = false;
        boolean hasEnded = isTerminated();
        if (!hasEnded) {
            shutdown();
        }
        while (!hasEnded) {
            try {
                hasEnded = awaitTermination(Duration.ofDays(1));
            } catch (InterruptedException interrupted) {
                wasInterrupted = true;
                shutdownNow();
            }
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
