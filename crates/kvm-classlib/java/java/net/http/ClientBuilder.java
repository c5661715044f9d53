package java.net.http;

import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.InetAddress;
import java.net.ProxySelector;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** The settings of a client. Those that are null were not given. */
final class ClientBuilder implements HttpClient.Builder, Cloneable {
    CookieHandler cookies;
    Duration connectTimeout;
    SSLContext context;
    SSLParameters parameters;
    Executor executor;
    HttpClient.Redirect redirects = HttpClient.Redirect.NEVER;
    HttpClient.Version version = HttpClient.Version.HTTP_2;
    ProxySelector selector;
    Authenticator authenticator;
    InetAddress localAddress;

    static Duration checked(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("Invalid duration: " + timeout);
        }
        return timeout;
    }

    static SSLParameters copy(SSLParameters given) {
        SSLParameters copy = new SSLParameters(given.getCipherSuites(), given.getProtocols());
        copy.setServerNames(given.getServerNames());
        copy.setApplicationProtocols(given.getApplicationProtocols());
        copy.setEndpointIdentificationAlgorithm(given.getEndpointIdentificationAlgorithm());
        copy.setAlgorithmConstraints(given.getAlgorithmConstraints());
        copy.setSignatureSchemes(given.getSignatureSchemes());
        copy.setNamedGroups(given.getNamedGroups());
        copy.setMaximumPacketSize(given.getMaximumPacketSize());
        return copy;
    }

    @Override
    public ClientBuilder cookieHandler(CookieHandler handler) {
        cookies = Objects.requireNonNull(handler);
        return this;
    }

    @Override
    public ClientBuilder connectTimeout(Duration timeout) {
        connectTimeout = checked(timeout);
        return this;
    }

    @Override
    public ClientBuilder sslContext(SSLContext chosen) {
        context = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public ClientBuilder sslParameters(SSLParameters chosen) {
        parameters = copy(chosen);
        return this;
    }

    @Override
    public ClientBuilder executor(Executor chosen) {
        executor = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public ClientBuilder followRedirects(HttpClient.Redirect policy) {
        redirects = Objects.requireNonNull(policy);
        return this;
    }

    @Override
    public ClientBuilder version(HttpClient.Version preferred) {
        version = Objects.requireNonNull(preferred);
        return this;
    }

    /** Only HTTP/2 has a use for it. */
    @Override
    public ClientBuilder priority(int priority) {
        if (priority < 1 || priority > 256) {
            throw new IllegalArgumentException("priority must be between 1 and 256");
        }
        return this;
    }

    @Override
    public ClientBuilder proxy(ProxySelector chosen) {
        selector = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public ClientBuilder authenticator(Authenticator chosen) {
        authenticator = Objects.requireNonNull(chosen);
        return this;
    }

    @Override
    public ClientBuilder localAddress(InetAddress address) {
        localAddress = address;
        return this;
    }

    @Override
    public HttpClient build() {
        try {
            ClientBuilder settings = (ClientBuilder) clone();
            settings.context = context != null ? context : SSLContext.getDefault();
            return new Client(settings);
        } catch (CloneNotSupportedException | NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
