package java.kvm.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URL;
import java.util.List;
import java.util.Map;

/** The connection of an {@code http:} URL. */
public final class HttpConnection extends HttpURLConnection implements UrlExchange.Owner {
    private final UrlExchange exchange;

    /** The proxy is null to ask the selector. */
    public HttpConnection(URL url, Proxy proxy) throws IOException {
        super(url);
        exchange = new UrlExchange(this, proxy);
    }

    @Override
    public Securer securer() {
        return null;
    }

    @Override
    public long streamedLength() {
        return UrlExchange.streamedLength(fixedContentLengthLong, fixedContentLength, chunkLength);
    }

    @Override
    public void update(URL newUrl, String newMethod, boolean isConnected) {
        url = newUrl;
        method = newMethod;
        connected = isConnected;
    }

    @Override
    public void connect() throws IOException {
        exchange.connect();
    }

    @Override
    public void disconnect() {
        exchange.disconnect();
    }

    @Override
    public boolean usingProxy() {
        return exchange.usesProxy();
    }

    @Override
    public void setAuthenticator(Authenticator authenticator) {
        exchange.setAuthenticator(authenticator);
    }

    @Override
    public void setRequestProperty(String name, String value) {
        exchange.putProperty(name, value, true);
    }

    @Override
    public void addRequestProperty(String name, String value) {
        exchange.putProperty(name, value, false);
    }

    @Override
    public String getRequestProperty(String name) {
        return exchange.property(name);
    }

    @Override
    public Map<String, List<String>> getRequestProperties() {
        return exchange.properties();
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        return exchange.output();
    }

    @Override
    public InputStream getInputStream() throws IOException {
        return exchange.input();
    }

    @Override
    public InputStream getErrorStream() {
        return exchange.errorStream();
    }

    @Override
    public String getHeaderField(String name) {
        return exchange.header(name);
    }

    @Override
    public String getHeaderField(int index) {
        return exchange.header(index);
    }

    @Override
    public String getHeaderFieldKey(int index) {
        return exchange.headerName(index);
    }

    @Override
    public Map<String, List<String>> getHeaderFields() {
        return exchange.headers();
    }
}
