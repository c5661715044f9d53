package java.net;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The store that a {@link CookieManager} has unless it is given one. */
final class CookieJar implements CookieStore {
    /** Each cookie, oldest first, and the host that it came from, or null. */
    private final Map<HttpCookie, String> origins = new LinkedHashMap<>();

    @Override
    public synchronized void add(URI uri, HttpCookie cookie) {
        origins.remove(Objects.requireNonNull(cookie, "cookie is null"));
        if (cookie.getMaxAge() != 0) {
            origins.put(cookie, uri == null ? null : uri.getHost());
        }
    }

    @Override
    public synchronized List<HttpCookie> get(URI uri) {
        String host = Objects.requireNonNull(uri, "uri is null").getHost();
        boolean isSecure = "https".equalsIgnoreCase(uri.getScheme());
        List<HttpCookie> found = new ArrayList<>();
        for (HttpCookie cookie : getCookies()) {
            if (host != null && (isSecure || !cookie.getSecure())
                    && (host.equalsIgnoreCase(origins.get(cookie)) || isInDomain(host, cookie))) {
                found.add(cookie);
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** Netscape's cookies, unlike those of RFC 2965, reach hosts at any depth. */
    private static boolean isInDomain(String host, HttpCookie cookie) {
        String domain = cookie.getDomain();
        return HttpCookie.domainMatches(domain, host) || cookie.getVersion() == 0 && domain != null
                && domain.startsWith(".") && domain.lastIndexOf('.', domain.length() - 2) > 0
                && host.toLowerCase(Locale.ROOT).endsWith(domain);
    }

    @Override
    public synchronized List<HttpCookie> getCookies() {
        origins.keySet().removeIf(HttpCookie::hasExpired);
        return Collections.unmodifiableList(new ArrayList<>(origins.keySet()));
    }

    @Override
    public synchronized List<URI> getURIs() {
        Set<URI> uris = new LinkedHashSet<>();
        for (String host : origins.values()) {
            if (host != null) {
                uris.add(URI.create("http://" + host));
            }
        }
        return new ArrayList<>(uris);
    }

    @Override
    public synchronized boolean remove(URI uri, HttpCookie cookie) {
        return origins.keySet().remove(Objects.requireNonNull(cookie, "cookie is null"));
    }

    @Override
    public synchronized boolean removeAll() {
        boolean hadAny = !origins.isEmpty();
        origins.clear();
        return hadAny;
    }
}
