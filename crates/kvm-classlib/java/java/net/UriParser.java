package java.net;

import java.kvm.net.Escapes;

/** Takes the text of a URI apart. */
final class UriParser {
    private final String text;
    /** Whether an authority must name a host, and cannot be just any registry's name. */
    private final boolean needsServer;
    private final UriParts parts = new UriParts();

    private UriParser(String text, boolean needsServer) {
        this.text = text;
        this.needsServer = needsServer;
    }

    static UriParts parse(String text, boolean needsServer) throws URISyntaxException {
        UriParser parser = new UriParser(text, needsServer);
        parser.parse();
        return parser.parts;
    }

    private void parse() throws URISyntaxException {
        int end = find("#", 0, text.length());
        int colon = find(":/?", 0, end);
        if (!text.startsWith(":", colon)) {
            parseHierarchy(0, end);
        } else {
            parseScheme(colon);
            if (text.startsWith("/", colon + 1)) {
                parseHierarchy(colon + 1, end);
            } else if (colon + 1 == end) {
                throw failure("Expected scheme-specific part", end);
            } else {
                parts.opaque = take(colon + 1, end, UriSyntax.ANY, "opaque part");
            }
        }
        if (end < text.length()) {
            parts.fragment = take(end + 1, text.length(), UriSyntax.ANY, "fragment");
        }
    }

    private void parseScheme(int end) throws URISyntaxException {
        if (end == 0) {
            throw failure("Expected scheme name", 0);
        }
        for (int at = 0; at < end; at++) {
            char c = text.charAt(at);
            if (!UriSyntax.isLetter(c) && (at == 0 || !UriSyntax.isDigit(c) && "+-.".indexOf(c) < 0)) {
                throw failure("Illegal character in scheme name", at);
            }
        }
        parts.scheme = text.substring(0, end);
    }

    private void parseHierarchy(int start, int end) throws URISyntaxException {
        int mark = find("?", start, end);
        int pathStart = start;
        if (text.startsWith("//", start)) {
            pathStart = find("/", start + 2, mark);
            if (pathStart > start + 2) {
                parseAuthority(start + 2, pathStart);
            } else if (pathStart == text.length()) {
                throw failure("Expected authority", pathStart);
            }
        }
        parts.path = take(pathStart, mark, UriSyntax.PATH, "path");
        if (mark < end) {
            parts.query = take(mark + 1, end, UriSyntax.ANY, "query");
        }
    }

    private void parseAuthority(int start, int end) throws URISyntaxException {
        // The percent sign of an address's scope is no escape.
        String server = text.charAt(start) == ']' ? UriSyntax.SERVER : UriSyntax.SERVER + "%";
        boolean mayBeServer = skip(start, end, server) == end;
        int registryEnd = skip(start, end, UriSyntax.REGISTRY);
        parts.authority = text.substring(start, end);
        if (!mayBeServer) {
            throw failure("Illegal character in authority", registryEnd);
        }
        try {
            parseServer(start, end);
        } catch (URISyntaxException noServer) {
            if (needsServer || registryEnd < end) {
                throw noServer;
            }
        }
    }

    /** Changes the parts only if it succeeds. */
    private void parseServer(int start, int end) throws URISyntaxException {
        int sign = find("@", start, end);
        String userInfo = sign < end ? take(start, sign, UriSyntax.USER_INFO, "user info") : null;
        int hostStart = sign < end ? sign + 1 : start;
        int hostEnd = new HostParser(text, hostStart, end).parse();
        if (hostEnd < end && text.charAt(hostEnd) != ':') {
            throw failure("Expected port number", hostEnd);
        }
        if (hostEnd + 1 < end) {
            parts.port = parsePort(hostEnd + 1, end);
        }
        parts.userInfo = userInfo;
        parts.host = text.substring(hostStart, hostEnd);
    }

    private int parsePort(int start, int end) throws URISyntaxException {
        for (int at = start; at < end; at++) {
            if (!UriSyntax.isDigit(text.charAt(at))) {
                throw failure("Illegal character in port number", at);
            }
        }
        try {
            return Integer.parseInt(text, start, end, 10);
        } catch (NumberFormatException tooLarge) {
            throw failure("Malformed port number", start);
        }
    }

    /** The place of the first of these characters, or the end. */
    private int find(String any, int start, int end) {
        for (int i = 0; i < any.length(); i++) {
            int found = text.indexOf(any.charAt(i), start);
            end = found >= 0 && found < end ? found : end;
        }
        return end;
    }

    /** The place of the first character that a part cannot have, or the end. */
    private int skip(int start, int end, String part) throws URISyntaxException {
        int at = start;
        while (at < end) {
            if (UriSyntax.allows(part, text.charAt(at))) {
                at++;
            } else if (text.charAt(at) != '%') {
                break;
            } else if (Escapes.isAt(text, at, end)) {
                at += 3;
            } else {
                throw failure("Malformed escape pair", at);
            }
        }
        return at;
    }

    private String take(int start, int end, String part, String name) throws URISyntaxException {
        int at = skip(start, end, part);
        if (at < end) {
            throw failure("Illegal character in " + name, at);
        }
        return text.substring(start, end);
    }

    private URISyntaxException failure(String reason, int at) {
        return new URISyntaxException(text.trim(), reason, at);
    }
}
