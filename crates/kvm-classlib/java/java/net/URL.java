package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.kvm.net.BuiltInHandler;
import java.util.Locale;

/** The address of a resource, with the handler that parses, compares and opens it. */
public final class URL implements Serializable {
    // The fields that are not transient are the serial form.
    private String protocol;
    private String host;
    private int port = -1;
    private String file;
    private String authority;
    private String ref;
    private int hashCode = -1;

    private transient String path;
    private transient String query;
    private transient String userInfo;
    transient URLStreamHandler handler;

    public URL(String protocol, String host, String file) throws MalformedURLException {
        this(protocol, host, -1, file, null);
    }

    public URL(String protocol, String host, int port, String file) throws MalformedURLException {
        this(protocol, host, port, file, null);
    }

    public URL(String protocol, String host, int port, String file, URLStreamHandler handler)
            throws MalformedURLException {
        this.protocol = protocol.toLowerCase(Locale.ROOT);
        if (host != null) {
            this.host = host.indexOf(':') >= 0 && !host.startsWith("[") ? "[" + host + "]" : host;
            if (port < -1) {
                throw new MalformedURLException("Invalid port number :" + port);
            }
            this.port = port;
            authority = port == -1 ? this.host : this.host + ":" + port;
        }
        int hash = file.indexOf('#');
        ref = hash < 0 ? null : file.substring(hash + 1);
        setFile(hash < 0 ? file : file.substring(0, hash));
        this.handler = handler != null ? handler : Protocols.handler(this.protocol);
        if (this.handler instanceof BuiltInHandler) {
            ((BuiltInHandler) this.handler).checkParts(this);
        }
    }

    public URL(String spec) throws MalformedURLException {
        this((URL) null, spec, null);
    }

    public URL(URL context, String spec) throws MalformedURLException {
        this(context, spec, null);
    }

    public URL(URL context, String spec, URLStreamHandler handler) throws MalformedURLException {
        try {
            parse(context, spec, handler);
        } catch (RuntimeException cause) {
            MalformedURLException failure = new MalformedURLException(cause.getMessage());
            failure.initCause(cause);
            throw failure;
        }
    }

    private void parse(URL context, String spec, URLStreamHandler given) throws MalformedURLException {
        int start = 0;
        int limit = spec.length();
        while (limit > 0 && spec.charAt(limit - 1) <= ' ') {
            limit--;
        }
        while (start < limit && spec.charAt(start) <= ' ') {
            start++;
        }
        if (spec.regionMatches(true, start, "url:", 0, 4)) {
            start += 4;
        }
        int colon = spec.indexOf(':', start);
        if (colon >= 0 && Protocols.isName(spec.substring(start, colon))) {
            protocol = spec.substring(start, colon).toLowerCase(Locale.ROOT);
            start = colon + 1;
        }
        boolean isAkin = context != null && (protocol == null || protocol.equalsIgnoreCase(context.protocol));
        // A spec may repeat the protocol of a hierarchical context and still be relative: RFC 2396, section 5.2.3.
        boolean isRelative = isAkin && (protocol == null || context.path != null && context.path.startsWith("/"));
        if (isRelative) {
            inherit(context);
        }
        if (protocol == null) {
            throw new MalformedURLException("no protocol: " + spec);
        }
        handler = given != null ? given : isAkin ? context.handler : Protocols.handler(protocol);
        int hash = spec.indexOf('#', start);
        if (hash >= 0) {
            ref = spec.substring(hash + 1, limit);
            limit = hash;
        }
        if (isRelative && start == limit) {
            query = context.query;
            ref = ref != null ? ref : context.ref;
        }
        handler.parseURL(this, spec, start, limit);
    }

    private void inherit(URL context) {
        protocol = context.protocol;
        authority = context.authority;
        userInfo = context.userInfo;
        host = context.host;
        port = context.port;
        file = context.file;
        path = context.path;
    }

    private void setFile(String pathAndQuery) {
        int mark = pathAndQuery.lastIndexOf('?');
        file = pathAndQuery;
        path = mark < 0 ? file : file.substring(0, mark);
        query = mark < 0 ? null : file.substring(mark + 1);
    }

    /** Changes all but the protocol. */
    void set(String host, int port, String authority, String userInfo, String path, String query, String ref) {
        this.host = host;
        this.port = port;
        this.authority = authority;
        this.userInfo = userInfo;
        this.path = path;
        this.query = query;
        this.ref = ref;
        file = query == null ? path : path + "?" + query;
        hashCode = -1;
    }

    public static URL of(URI uri, URLStreamHandler handler) throws MalformedURLException {
        if (!uri.isAbsolute()) {
            throw new IllegalArgumentException("URI is not absolute");
        }
        if (handler != null && !Protocols.isReplaceable(uri.getScheme())) {
            throw new IllegalArgumentException("Can't override URLStreamHandler for protocol " + uri.getScheme());
        }
        // The constructor would take it for the prefix that it skips.
        if (uri.getScheme().equalsIgnoreCase("url")) {
            throw new MalformedURLException("Invalid protocol: " + uri.getScheme());
        }
        return new URL(null, uri.toString(), handler);
    }

    public URI toURI() throws URISyntaxException {
        return new URI(toString());
    }

    public static void setURLStreamHandlerFactory(URLStreamHandlerFactory factory) {
        Protocols.setFactory(factory);
    }

    public String getProtocol() {
        return protocol;
    }

    public String getAuthority() {
        return authority;
    }

    public String getUserInfo() {
        return userInfo;
    }

    public String getHost() {
        return host;
    }

    public int getPort() {
        return port;
    }

    public int getDefaultPort() {
        return handler.getDefaultPort();
    }

    public String getFile() {
        return file;
    }

    public String getPath() {
        return path;
    }

    public String getQuery() {
        return query;
    }

    public String getRef() {
        return ref;
    }

    public URLConnection openConnection() throws IOException {
        return handler.openConnection(this);
    }

    public URLConnection openConnection(Proxy proxy) throws IOException {
        if (proxy == null) {
            throw new IllegalArgumentException("proxy can not be null");
        }
        return handler.openConnection(this, proxy);
    }

    public InputStream openStream() throws IOException {
        return openConnection().getInputStream();
    }

    public Object getContent() throws IOException {
        return openConnection().getContent();
    }

    public Object getContent(Class<?>[] classes) throws IOException {
        return openConnection().getContent(classes);
    }

    public boolean sameFile(URL other) {
        return handler.sameFile(this, other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URL && handler.equals(this, (URL) other);
    }

    @Override
    public int hashCode() {
        if (hashCode == -1) {
            hashCode = handler.hashCode(this);
        }
        return hashCode;
    }

    public String toExternalForm() {
        return handler.toExternalForm(this);
    }

    @Override
    public String toString() {
        return toExternalForm();
    }
}
