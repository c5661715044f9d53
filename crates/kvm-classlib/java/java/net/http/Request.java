package java.net.http;

import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** A request that the library's builder has checked. */
final class Request extends HttpRequest {
    private final RequestBuilder parts;
    private final HttpHeaders headers;

    Request(RequestBuilder parts) {
        this.parts = parts;
        headers = HttpHeaders.of(parts.fields);
    }

    @Override
    public Optional<BodyPublisher> bodyPublisher() {
        return Optional.ofNullable(parts.body);
    }

    @Override
    public String method() {
        return parts.method;
    }

    @Override
    public Optional<Duration> timeout() {
        return Optional.ofNullable(parts.timeout);
    }

    @Override
    public boolean expectContinue() {
        return parts.expectsContinue;
    }

    @Override
    public URI uri() {
        return parts.uri;
    }

    @Override
    public Optional<HttpClient.Version> version() {
        return Optional.ofNullable(parts.version);
    }

    @Override
    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public String toString() {
        return uri() + " " + method();
    }
}
