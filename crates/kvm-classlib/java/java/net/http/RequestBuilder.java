package java.net.http;

import java.kvm.http.Fields;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;

/** The parts of a request, each checked as it is given. */
final class RequestBuilder implements HttpRequest.Builder {
    private static final String RESTRICTED = ",connection,content-length,expect,host,upgrade,";

    URI uri;
    String method = "GET";
    Fields fields = new Fields();
    HttpRequest.BodyPublisher body;
    Duration timeout;
    HttpClient.Version version;
    boolean expectsContinue;

    private static void refuseIf(boolean isWrong, String complaint) {
        if (isWrong) {
            throw new IllegalArgumentException(complaint);
        }
    }

    @Override
    public RequestBuilder uri(URI chosen) {
        String scheme = Objects.requireNonNull(chosen, "uri must be non-null").getScheme();
        refuseIf(scheme == null, "URI with undefined scheme");
        refuseIf(!scheme.equalsIgnoreCase("http") && !scheme.equalsIgnoreCase("https"),
                "invalid URI scheme " + scheme.toLowerCase(Locale.ROOT));
        refuseIf(chosen.getHost() == null, "unsupported URI " + chosen);
        uri = chosen;
        return this;
    }

    @Override
    public RequestBuilder expectContinue(boolean expects) {
        expectsContinue = expects;
        return this;
    }

    @Override
    public RequestBuilder version(HttpClient.Version preferred) {
        version = Objects.requireNonNull(preferred);
        return this;
    }

    @Override
    public RequestBuilder timeout(Duration limit) {
        timeout = ClientBuilder.checked(limit);
        return this;
    }

    private static void check(String name, String value) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(value, "value");
        refuseIf(!Fields.isToken(name), "invalid header name: \"" + name + '"');
        String listed = "," + name.toLowerCase(Locale.ROOT) + ",";
        String allowed = System.getProperty("jdk.httpclient.allowRestrictedHeaders", "").toLowerCase(Locale.ROOT);
        refuseIf(RESTRICTED.contains(listed) && !("," + allowed + ",").contains(listed),
                "restricted header name: \"" + name + '"');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c < ' ' && c != '\t' || c == 0x7F || c > 0xFF) {
                throw new IllegalArgumentException("invalid header value: \"" + value + '"');
            }
        }
    }

    @Override
    public RequestBuilder header(String name, String value) {
        check(name, value);
        fields.add(name, value.trim());
        return this;
    }

    @Override
    public RequestBuilder setHeader(String name, String value) {
        check(name, value);
        fields.remove(name);
        return header(name, value);
    }

    @Override
    public RequestBuilder headers(String... pairs) {
        refuseIf(pairs.length == 0 || pairs.length % 2 != 0, "wrong number, " + pairs.length + ", of parameters");
        for (int i = 0; i < pairs.length; i += 2) {
            header(pairs[i], pairs[i + 1]);
        }
        return this;
    }

    private RequestBuilder use(String name, HttpRequest.BodyPublisher publisher) {
        method = name;
        body = publisher;
        return this;
    }

    @Override
    public RequestBuilder GET() {
        return use("GET", null);
    }

    @Override
    public RequestBuilder DELETE() {
        return use("DELETE", null);
    }

    @Override
    public RequestBuilder HEAD() {
        return use("HEAD", null);
    }

    @Override
    public RequestBuilder POST(HttpRequest.BodyPublisher publisher) {
        return method("POST", publisher);
    }

    @Override
    public RequestBuilder PUT(HttpRequest.BodyPublisher publisher) {
        return method("PUT", publisher);
    }

    @Override
    public RequestBuilder method(String name, HttpRequest.BodyPublisher publisher) {
        refuseIf(name.isEmpty(), "illegal method <empty string>");
        refuseIf(name.equals("CONNECT"), "method CONNECT is not supported");
        refuseIf(!Fields.isToken(name),
                "illegal method \"" + name.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"');
        return use(name, Objects.requireNonNull(publisher));
    }

    @Override
    public RequestBuilder copy() {
        RequestBuilder copy = new RequestBuilder().use(method, body).expectContinue(expectsContinue);
        copy.uri = uri;
        copy.fields = fields.copy();
        copy.timeout = timeout;
        copy.version = version;
        return copy;
    }

    @Override
    public HttpRequest build() {
        if (uri == null) {
            throw new IllegalStateException("uri is null");
        }
        return new Request(copy());
    }
}
