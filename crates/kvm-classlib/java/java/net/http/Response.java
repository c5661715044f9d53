package java.net.http;

import java.kvm.http.Fields;
import java.kvm.http.Head;
import java.kvm.http.Link;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;

/** A response that the library's client has received. */
final class Response<T> implements HttpResponse<T>, HttpResponse.ResponseInfo {
    private final HttpRequest request;
    private final int code;
    private final HttpHeaders headers;
    private final SSLSession session;
    private final Response<T> previous;
    private final String label;
    T body;

    Response(HttpRequest request, Head head, Link link, Response<T> previous) {
        this.request = request;
        this.previous = previous;
        code = head.code;
        Fields lower = new Fields();
        for (int i = 0; i < head.fields.size(); i++) {
            lower.add(head.fields.name(i).toLowerCase(Locale.ROOT), head.fields.value(i));
        }
        headers = HttpHeaders.of(lower);
        session = link.route.securer == null ? null : ((SSLSocket) link.socket()).getSession();
        label = Integer.toString(link.number);
    }

    @Override
    public int statusCode() {
        return code;
    }

    @Override
    public Optional<String> connectionLabel() {
        return Optional.of(label);
    }

    @Override
    public HttpRequest request() {
        return request;
    }

    @Override
    public Optional<HttpResponse<T>> previousResponse() {
        return Optional.ofNullable(previous);
    }

    @Override
    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public T body() {
        return body;
    }

    @Override
    public Optional<SSLSession> sslSession() {
        return Optional.ofNullable(session);
    }

    @Override
    public URI uri() {
        return request.uri();
    }

    @Override
    public HttpClient.Version version() {
        return HttpClient.Version.HTTP_1_1;
    }

    @Override
    public String toString() {
        return "(" + request.method() + " " + uri() + ") " + code;
    }
}
