package java.net;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps the cookies that its policy accepts in its store. */
public class CookieManager extends CookieHandler {
    private final CookieStore store;
    private CookiePolicy policy;

    public CookieManager() {
        this(null, null);
    }

    public CookieManager(CookieStore store, CookiePolicy policy) {
        this.store = store == null ? new CookieJar() : store;
        this.policy = policy == null ? CookiePolicy.ACCEPT_ORIGINAL_SERVER : policy;
    }

    public void setCookiePolicy(CookiePolicy policy) {
        if (policy != null) {
            this.policy = policy;
        }
    }

    public CookieStore getCookieStore() {
        return store;
    }

    private static void checkArguments(URI uri, Object headers) {
        if (uri == null || headers == null) {
            throw new IllegalArgumentException("Argument is null");
        }
    }

    @Override
    public Map<String, List<String>> get(URI uri, Map<String, List<String>> requestHeaders) throws IOException {
        checkArguments(uri, requestHeaders);
        boolean isSecure = "https".equalsIgnoreCase(uri.getScheme());
        boolean isHttp = isSecure || "http".equalsIgnoreCase(uri.getScheme());
        String path = uri.getPath() == null || uri.getPath().isEmpty() ? "/" : uri.getPath();
        List<HttpCookie> cookies = new ArrayList<>();
        for (HttpCookie cookie : store.get(uri)) {
            if (cookie.getPath() != null && path.startsWith(cookie.getPath()) && (isSecure || !cookie.getSecure())
                    && (isHttp || !cookie.isHttpOnly()) && allowsPort(cookie, uri)) {
                cookies.add(cookie);
            }
        }
        cookies.sort((one, other) -> other.getPath().length() - one.getPath().length());
        List<String> texts = new ArrayList<>();
        if (!cookies.isEmpty() && cookies.get(0).getVersion() > 0) {
            texts.add("$Version=\"1\"");
        }
        cookies.forEach(cookie -> texts.add(cookie.toString()));
        return Map.of("Cookie", texts);
    }

    private static String portOf(URI uri) {
        return Integer.toString(uri.getPort() != -1 ? uri.getPort() : "https".equals(uri.getScheme()) ? 443 : 80);
    }

    private static boolean allowsPort(HttpCookie cookie, URI uri) {
        String ports = cookie.getPortlist();
        return ports == null || ports.isEmpty()
                || ("," + ports.replace(" ", "") + ",").contains("," + portOf(uri) + ",");
    }

    @Override
    public void put(URI uri, Map<String, List<String>> responseHeaders) throws IOException {
        checkArguments(uri, responseHeaders);
        responseHeaders.forEach((name, values) -> {
            if ("Set-Cookie".equalsIgnoreCase(name) || "Set-Cookie2".equalsIgnoreCase(name)) {
                values.forEach(value -> parseLeniently(value).forEach(cookie -> offer(uri, cookie)));
            }
        });
    }

    private static List<HttpCookie> parseLeniently(String header) {
        try {
            return HttpCookie.parse(header);
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
    }

    private void offer(URI uri, HttpCookie cookie) {
        if (cookie.getPath() == null) {
            String path = Objects.toString(uri.getPath(), "");
            cookie.setPath(path.lastIndexOf('/') > 0 ? path.substring(0, path.lastIndexOf('/') + 1) : "/");
        }
        String host = uri.getHost();
        if (cookie.getDomain() == null) {
            cookie.setDomain(host == null || host.contains(".") ? host : host + ".local");
        }
        if ("".equals(cookie.getPortlist())) {
            cookie.setPortlist(portOf(uri));
        }
        if (allowsPort(cookie, uri) && policy.shouldAccept(uri, cookie)) {
            store.add(uri, cookie);
        }
    }
}
