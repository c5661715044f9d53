package java.net;

import java.io.IOException;
import java.kvm.net.BuiltInHandler;
import java.util.Locale;
import java.util.Objects;

/** Parses, compares and opens the URLs of one protocol. Hosts are compared as text, with no look-up. */
public abstract class URLStreamHandler {
    public URLStreamHandler() {
    }

    protected abstract URLConnection openConnection(URL url) throws IOException;

    protected URLConnection openConnection(URL url, Proxy proxy) throws IOException {
        if (url == null || proxy == null) {
            throw new IllegalArgumentException("null " + (url == null ? "url" : "proxy"));
        }
        throw new UnsupportedOperationException("Method not implemented.");
    }

    protected InetAddress getHostAddress(URL url) {
        try {
            return url.getHost() == null || url.getHost().isEmpty() ? null : InetAddress.getByName(url.getHost());
        } catch (UnknownHostException unknown) {
            return null;
        }
    }

    protected void parseURL(URL url, String spec, int start, int limit) {
        UrlParts parts = new UrlParts(url);
        parts.parse(spec, start, limit);
        setURL(url, url.getProtocol(), parts.host, parts.port, parts.authority, parts.userInfo, parts.path, parts.query,
                url.getRef());
    }

    protected int getDefaultPort() {
        return -1;
    }

    private static int effectivePort(URL url) {
        return url.getPort() != -1 ? url.getPort() : url.handler.getDefaultPort();
    }

    protected boolean equals(URL one, URL other) {
        return Objects.equals(one.getRef(), other.getRef()) && sameFile(one, other);
    }

    protected boolean sameFile(URL one, URL other) {
        return equalsIgnoringCase(one.getProtocol(), other.getProtocol())
                && Objects.equals(one.getFile(), other.getFile())
                && effectivePort(one) == effectivePort(other)
                && hostsEqual(one, other);
    }

    protected boolean hostsEqual(URL one, URL other) {
        return equalsIgnoringCase(one.getHost(), other.getHost());
    }

    private static boolean equalsIgnoringCase(String one, String other) {
        return one == null ? other == null : one.equalsIgnoreCase(other);
    }

    protected int hashCode(URL url) {
        String host = url.getHost();
        return Objects.hashCode(url.getProtocol())
                + (host == null ? 0 : host.toLowerCase(Locale.ROOT).hashCode())
                + Objects.hashCode(url.getFile())
                + (url.getPort() == -1 ? getDefaultPort() : url.getPort())
                + Objects.hashCode(url.getRef());
    }

    protected String toExternalForm(URL url) {
        StringBuilder text = new StringBuilder().append(url.getProtocol()).append(':');
        if (url.getAuthority() != null && !url.getAuthority().isEmpty()) {
            text.append("//").append(url.getAuthority());
        }
        if (url.getPath() != null) {
            text.append(url.getPath());
        }
        if (url.getQuery() != null) {
            text.append('?').append(url.getQuery());
        }
        if (url.getRef() != null) {
            text.append('#').append(url.getRef());
        }
        return text.toString();
    }

    protected void setURL(URL url, String protocol, String host, int port, String authority, String userInfo,
            String path, String query, String ref) {
        if (this != url.handler) {
            throw new SecurityException("handler for url different from this handler");
        }
        if (this instanceof BuiltInHandler) {
            ((BuiltInHandler) this).checkAuthority(host, authority, userInfo);
        }
        url.set(host, port, authority, userInfo, path, query, ref);
    }

    @Deprecated
    protected void setURL(URL url, String protocol, String host, int port, String file, String ref) {
        boolean hasHost = host != null && !host.isEmpty();
        String authority = !hasHost ? null : port == -1 ? host : host + ":" + port;
        int at = hasHost ? host.lastIndexOf('@') : -1;
        int mark = file == null ? -1 : file.lastIndexOf('?');
        setURL(url, protocol, at < 0 ? host : host.substring(at + 1), port, authority,
                at < 0 ? null : host.substring(0, at), mark < 0 ? file : file.substring(0, mark),
                mark < 0 ? null : file.substring(mark + 1), ref);
    }
}
