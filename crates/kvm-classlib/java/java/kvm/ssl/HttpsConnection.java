package java.kvm.ssl;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.http.Securer;
import java.kvm.http.UrlExchange;
import java.net.Authenticator;
import java.net.Proxy;
import java.net.URL;
import java.security.cert.Certificate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;

/** The connection of an {@code https:} URL. */
public final class HttpsConnection extends HttpsURLConnection implements UrlExchange.Owner {
    private final UrlExchange exchange;

    public HttpsConnection(URL url, Proxy proxy) throws IOException {
        super(url);
        exchange = new UrlExchange(this, proxy);
    }

    @Override
    public Securer securer() {
        return new HttpsSecurer(getSSLSocketFactory(), getHostnameVerifier(), null);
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

    private SSLSession session() {
        if (exchange.socket() == null) {
            throw new IllegalStateException("connection not yet open");
        }
        return ((SSLSocket) exchange.socket()).getSession();
    }

    @Override
    public Optional<SSLSession> getSSLSession() {
        return Optional.of(session());
    }

    @Override
    public Certificate[] getServerCertificates() throws SSLPeerUnverifiedException {
        return session().getPeerCertificates();
    }

    @Override
    public String getCipherSuite() {
        return session().getCipherSuite();
    }

    @Override
    public Certificate[] getLocalCertificates() {
        return session().getLocalCertificates();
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
