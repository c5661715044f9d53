package java.net;

import java.kvm.net.Hosts;
import java.util.Arrays;

/**
 * The parts of a URL while a spec is laid over what it has inherited from its context. The rules are RFC 2396's, with
 * the leniencies of java.net.URL.
 */
final class UrlParts {
    String authority;
    String userInfo;
    String host;
    int port;
    String path;
    String query;

    UrlParts(URL inherited) {
        authority = inherited.getAuthority();
        userInfo = inherited.getUserInfo();
        host = inherited.getHost();
        port = inherited.getPort();
        path = inherited.getPath();
        query = inherited.getQuery();
    }

    void parse(String spec, int start, int limit) {
        String rest = start < limit ? spec.substring(start, limit) : "";
        int mark = rest.indexOf('?');
        if (mark >= 0) {
            query = rest.substring(mark + 1);
            rest = rest.substring(0, mark);
        }
        // Four slashes begin the path of a Windows share.
        if (rest.startsWith("//") && !rest.startsWith("////")) {
            int slash = rest.indexOf('/', 2);
            int end = slash < 0 ? rest.length() : slash;
            parseAuthority(rest.substring(2, end));
            rest = rest.substring(end);
        }
        if (host == null) {
            host = "";
        }
        boolean hasPath = path != null;
        path = hasPath ? path : "";
        if (rest.startsWith("/")) {
            path = rest;
        } else if (!rest.isEmpty() && path.isEmpty()) {
            path = authority != null ? "/" + rest : rest;
        } else if (!rest.isEmpty()) {
            int slash = path.lastIndexOf('/');
            path = withoutDots((slash < 0 && authority != null ? "/" : path.substring(0, slash + 1)) + rest);
        } else if (mark == 0 && hasPath) {
            path = path.substring(0, Math.max(path.lastIndexOf('/'), 0)) + "/";
        }
    }

    private void parseAuthority(String text) {
        authority = text;
        port = -1;
        int at = text.indexOf('@');
        boolean isServer = at == text.lastIndexOf('@');
        userInfo = at >= 0 && isServer ? text.substring(0, at) : null;
        host = isServer ? text.substring(at + 1) : "";
        if (host.startsWith("[")) {
            parseLiteralAndPort(host);
        } else if (host.indexOf(':') >= 0) {
            parsePort(host, host.indexOf(':') + 1);
            host = host.substring(0, host.indexOf(':'));
        }
        if (port < -1) {
            throw new IllegalArgumentException("Invalid port number :" + port);
        }
        if (!text.isEmpty()) {
            path = "";
        }
    }

    private void parseLiteralAndPort(String text) {
        int end = text.indexOf(']') + 1;
        if (end <= 3) {
            throw new IllegalArgumentException("Invalid authority field: " + authority);
        }
        host = text.substring(0, end);
        if (!Hosts.isIpv6(text.substring(1, end - 1))) {
            throw new IllegalArgumentException("Invalid host: " + host);
        }
        if (end < text.length() && text.charAt(end) != ':') {
            throw new IllegalArgumentException("Invalid authority field: " + authority);
        }
        parsePort(text, end + 1);
    }

    private void parsePort(String text, int start) {
        if (start < text.length()) {
            port = Integer.parseInt(text, start, text.length(), 10);
        }
    }

    /** Takes out "." and "name/..". What would climb above the root stays, in just the cases where HotSpot leaves it. */
    private static String withoutDots(String path) {
        String rest = path.contains("/.") ? withoutInnerDots(path) : path;
        int slash = rest.endsWith("/..") ? rest.lastIndexOf('/', rest.indexOf("/..") - 1) : -1;
        rest = slash < 0 ? rest : rest.substring(0, slash + 1);
        rest = rest.startsWith("./") && rest.length() > 2 ? rest.substring(2) : rest;
        return rest.endsWith("/.") ? rest.substring(0, rest.length() - 1) : rest;
    }

    private static String withoutInnerDots(String path) {
        String[] segments = path.split("/", -1);
        int last = segments.length - 1;
        int kept = 1;
        for (int i = 1; i < last; i++) {
            boolean isAtTop = kept == 1 || kept == 2 && segments[0].isEmpty() && segments[1].equals("..");
            if (segments[i].equals("..") && !isAtTop) {
                kept--;
            } else if (!segments[i].equals(".")) {
                segments[kept++] = segments[i];
            }
        }
        segments[kept] = segments[last];
        return String.join("/", Arrays.copyOf(segments, kept + 1));
    }
}
