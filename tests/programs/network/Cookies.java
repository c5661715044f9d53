import static probe.Probe.show;

import java.net.CookieManager;
import java.net.HttpCookie;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** Reading cookies, and which of them go back to whom. Nothing is sent. */
public class Cookies {
    static String facts(HttpCookie cookie) {
        return cookie + " v" + cookie.getVersion() + " " + cookie.getDomain() + " " + cookie.getPath() + " "
                + Math.min(cookie.getMaxAge(), 1000) + " " + cookie.getSecure() + " " + cookie.isHttpOnly() + " "
                + cookie.getPortlist() + " " + cookie.hasExpired() + " " + cookie.hashCode();
    }

    public static void main(String[] args) throws Exception {
        for (String header
                : new String[] {"a=b", "Set-Cookie: a = \"b c\" ; Path=/x; path=/y; Domain=.Example.test; Secure",
            "set-cookie2: a=1; Port=\"80,81\", b=\"2,3\"; Max-Age=50; HttpOnly",
                    "a=b; Expires=Sun, 06 Nov 1994 08:49:37 GMT",
            "a=b; expires=Fri, 31-Dec-2100 23:59:59 GMT", "a=b; Expires=never", "a=; Max-Age=0", "a", "", "$a=b",
                    "a b=c"}) {
            show(header, () -> HttpCookie.parse(header).stream().map(Cookies::facts).toList());
        }
        for (String domain : new String[] {".example.test", "example.test", ".test", ".local", "host.local"}) {
            show(domain, () -> List.of("example.test", "a.example.test", "a.b.example.test", "host").stream()
                    .map(host -> HttpCookie.domainMatches(domain, host)).toList());
        }
        CookieManager manager = new CookieManager();
        manager.put(URI.create("https://www.example.test/shop/cart"),
                Map.of("set-cookie", List.of("here=1", "all=2; Path=/",
                "wide=3; Domain=.example.test; Path=/sh", "safe=4; Secure; Path=/shop/x",
                        "foreign=5; Domain=.other.test")));
        for (String uri : new String[] {"https://www.example.test/shop/x", "http://www.example.test/shop/x",
            "http://www.example.test", "http://a.example.test/shop/", "http://www.other.test/shop/"}) {
            show(uri, () -> manager.get(URI.create(uri), Map.of()));
        }
        manager.put(URI.create("http://www.example.test/"), Map.of("Set-Cookie", List.of("all=gone; Max-Age=0")));
        show("store", () -> manager.getCookieStore().getCookies() + " " + manager.getCookieStore().getURIs());
    }
}
