package java.net;

import java.util.Locale;

/** The parts of a URI as they are written, each null if it is absent. They do not change once a URI has them. */
final class UriParts {
    String scheme;
    /** What follows the scheme, in a URI that has no path. */
    String opaque;
    String authority;
    String userInfo;
    String host;
    int port = -1;
    String path;
    String query;
    String fragment;

    /** New parts with a scheme, the authority of these, and the rest as given. */
    UriParts with(String newScheme, String newPath, String newQuery, String newFragment) {
        UriParts parts = new UriParts();
        parts.scheme = newScheme;
        parts.authority = authority;
        parts.userInfo = userInfo;
        parts.host = host;
        parts.port = port;
        parts.path = newPath;
        parts.query = newQuery;
        parts.fragment = newFragment;
        return parts;
    }

    /** The text of a hierarchical URI. */
    String text() {
        StringBuilder text = new StringBuilder();
        if (scheme != null) {
            text.append(scheme).append(':');
        }
        if (host != null) {
            text.append("//").append(userInfo == null ? "" : userInfo + "@").append(host);
            text.append(port == -1 ? "" : ":" + port);
        } else if (authority != null) {
            text.append("//").append(authority);
        }
        text.append(path);
        if (query != null) {
            text.append('?').append(query);
        }
        if (fragment != null) {
            text.append('#').append(fragment);
        }
        return text.toString();
    }

    private static String lowerCase(String text) {
        return text == null ? null : text.toLowerCase(Locale.ROOT);
    }

    /** The first difference decides. Null comes first, and the case of escapes does not count. */
    private static int compare(int soFar, String one, String other) {
        if (soFar != 0 || one == other) {
            return soFar;
        }
        if (one == null || other == null) {
            return one == null ? -1 : 1;
        }
        return UriSyntax.withEscapesIn(false, one).compareTo(UriSyntax.withEscapesIn(false, other));
    }

    boolean hasOriginOf(UriParts other) {
        return compare(compare(0, lowerCase(scheme), lowerCase(other.scheme)), authority, other.authority) == 0;
    }

    int compareTo(UriParts other) {
        int order = compare(0, lowerCase(scheme), lowerCase(other.scheme));
        order = compare(order, opaque, other.opaque);
        if (host != null && other.host != null) {
            order = compare(compare(order, userInfo, other.userInfo), lowerCase(host), lowerCase(other.host));
            order = order != 0 ? order : port - other.port;
        } else {
            order = compare(order, authority, other.authority);
        }
        return compare(compare(compare(order, path, other.path), query, other.query), fragment, other.fragment);
    }

    private static int hash(int soFar, String part) {
        return part == null ? soFar : soFar * 127 + UriSyntax.withEscapesIn(true, part).hashCode();
    }

    private static int hashIgnoringCase(int soFar, String part) {
        for (int i = 0; part != null && i < part.length(); i++) {
            soFar = 31 * soFar + Character.toLowerCase(part.charAt(i));
        }
        return soFar;
    }

    /** HotSpot's value, since the order of a hash table shows it. */
    int hash() {
        int hash = hash(hash(hash(hash(hashIgnoringCase(0, scheme), fragment), opaque), path), query);
        return host == null ? hash(hash, authority) : hashIgnoringCase(hash(hash, userInfo), host) + 1949 * port;
    }
}
