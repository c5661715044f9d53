package java.net;

import java.io.Serializable;

/** A reference to a resource, in the syntax of RFC 2396 with the IPv6 addresses of RFC 2732. */
public final class URI implements Comparable<URI>, Serializable {
    /** The text, which is also the serial form. */
    private final String string;
    private transient UriParts parts;
    private transient int hash;

    public URI(String text) throws URISyntaxException {
        this(text, false);
    }

    public URI(String scheme, String schemeSpecificPart, String fragment) throws URISyntaxException {
        this(compose(scheme, schemeSpecificPart, fragment), false);
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, null, host, -1, path, null, fragment);
    }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(compose(scheme, quoteAuthority(authority), path, query, fragment), false);
    }

    public URI(String scheme, String userInfo, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(compose(scheme, quoteServer(userInfo, host, port), path, query, fragment), true);
    }

    private URI(String text, boolean needsServer) throws URISyntaxException {
        string = text;
        parts = UriParser.parse(text, needsServer);
    }

    private URI(UriParts parts) {
        string = parts.text();
        this.parts = parts;
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException cause) {
            throw new IllegalArgumentException(cause.getMessage(), cause);
        }
    }

    private static String quoteAuthority(String authority) {
        StringBuilder text = new StringBuilder();
        if (authority != null) {
            UriSyntax.quoteAfterAddress(text.append("//"), authority, UriSyntax.SERVER);
        }
        return text.toString();
    }

    private static String quoteServer(String userInfo, String host, int port) {
        if (host == null) {
            return "";
        }
        StringBuilder text = new StringBuilder("//");
        if (userInfo != null) {
            UriSyntax.quote(text, userInfo, UriSyntax.USER_INFO);
            text.append('@');
        }
        boolean needsBrackets = host.indexOf(':') >= 0 && !host.startsWith("[") && !host.endsWith("]");
        return text.append(needsBrackets ? "[" + host + "]" : host).append(port == -1 ? "" : ":" + port).toString();
    }

    private static String compose(String scheme, String schemeSpecificPart, String fragment) {
        StringBuilder text = new StringBuilder(scheme == null ? "" : scheme + ":");
        if (schemeSpecificPart != null && schemeSpecificPart.startsWith("//")) {
            UriSyntax.quoteAfterAddress(text.append("//"), schemeSpecificPart.substring(2), UriSyntax.ANY);
        } else {
            append(text, "", schemeSpecificPart, UriSyntax.ANY);
        }
        return append(text, "#", fragment, UriSyntax.ANY).toString();
    }

    private static String compose(String scheme, String quotedAuthority, String path, String query, String fragment)
            throws URISyntaxException {
        StringBuilder text = new StringBuilder(scheme == null ? "" : scheme + ":").append(quotedAuthority);
        append(text, "", path, UriSyntax.PATH);
        append(text, "?", query, UriSyntax.ANY);
        append(text, "#", fragment, UriSyntax.ANY);
        if (scheme != null && path != null && !path.isEmpty() && !path.startsWith("/")) {
            throw new URISyntaxException(text.toString(), "Relative path in absolute URI");
        }
        return text.toString();
    }

    private static StringBuilder append(StringBuilder text, String mark, String value, String part) {
        if (value != null) {
            UriSyntax.quote(text.append(mark), value, part);
        }
        return text;
    }

    public URI parseServerAuthority() throws URISyntaxException {
        if (parts.host == null && parts.authority != null) {
            UriParser.parse(string, true);
        }
        return this;
    }

    public URI normalize() {
        String path = isOpaque() ? null : UriPaths.normalize(parts.path);
        if (path == null || path.equals(parts.path)) {
            return this;
        }
        return new URI(parts.with(parts.scheme, path, parts.query, parts.fragment));
    }

    public URI resolve(String reference) {
        return resolve(create(reference));
    }

    public URI resolve(URI reference) {
        UriParts child = reference.parts;
        if (child.scheme != null || isOpaque()) {
            return reference;
        }
        if (child.authority != null) {
            return new URI(child.with(parts.scheme, child.path, child.query, child.fragment));
        }
        if (child.path.isEmpty() && child.query == null && child.fragment != null) {
            boolean isSame = child.fragment.equals(parts.fragment);
            return isSame ? this : new URI(parts.with(parts.scheme, parts.path, parts.query, child.fragment));
        }
        String path = UriPaths.resolve(parts.path, child.path, isAbsolute());
        return new URI(parts.with(parts.scheme, path, child.query, child.fragment));
    }

    public URI relativize(URI uri) {
        if (uri.isOpaque() || isOpaque() || !parts.hasOriginOf(uri.parts)) {
            return uri;
        }
        String base = UriPaths.normalize(parts.path);
        String path = UriPaths.normalize(uri.parts.path);
        String prefix = base.equals(path) || base.endsWith("/") ? base : base + "/";
        if (!path.startsWith(prefix)) {
            return uri;
        }
        return new URI(new UriParts().with(null, path.substring(prefix.length()), uri.parts.query, uri.parts.fragment));
    }

    public URL toURL() throws MalformedURLException {
        return URL.of(this, null);
    }

    public boolean isAbsolute() {
        return parts.scheme != null;
    }

    public boolean isOpaque() {
        return parts.opaque != null;
    }

    public String getScheme() {
        return parts.scheme;
    }

    public String getRawSchemeSpecificPart() {
        int end = string.length() - (parts.fragment == null ? 0 : parts.fragment.length() + 1);
        return string.substring(parts.scheme == null ? 0 : parts.scheme.length() + 1, end);
    }

    public String getSchemeSpecificPart() {
        return UriSyntax.decode(getRawSchemeSpecificPart(), true);
    }

    public String getHost() {
        return parts.host;
    }

    public int getPort() {
        return parts.port;
    }

    public String getRawAuthority() {
        return parts.authority;
    }

    public String getAuthority() {
        return UriSyntax.decode(parts.authority, true);
    }

    public String getRawUserInfo() {
        return parts.userInfo;
    }

    public String getUserInfo() {
        return UriSyntax.decode(parts.userInfo, false);
    }

    public String getRawPath() {
        return parts.path;
    }

    public String getPath() {
        return UriSyntax.decode(parts.path, false);
    }

    public String getRawQuery() {
        return parts.query;
    }

    public String getQuery() {
        return UriSyntax.decode(parts.query, false);
    }

    public String getRawFragment() {
        return parts.fragment;
    }

    public String getFragment() {
        return UriSyntax.decode(parts.fragment, false);
    }

    @Override
    public int compareTo(URI other) {
        return parts.compareTo(other.parts);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URI && compareTo((URI) other) == 0;
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = parts.hash();
        }
        return hash;
    }

    public String toASCIIString() {
        return UriSyntax.toAscii(string);
    }

    @Override
    public String toString() {
        return string;
    }
}
