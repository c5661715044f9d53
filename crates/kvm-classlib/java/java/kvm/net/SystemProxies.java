package java.kvm.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The default selector, which follows the properties {@code http.proxyHost}, {@code socksProxyHost} and their kin. */
public final class SystemProxies extends ProxySelector {
    private static final String LOCAL_HOSTS = "localhost|127.*|[::1]|0.0.0.0|[::0]|[0:0:0:0:0:0:0:1]";

    /** A plain socket goes through SOCKS proxies only. */
    static Proxy forSocket(InetSocketAddress target) throws IOException {
        ProxySelector selector = getDefault();
        if (selector == null || selector instanceof SystemProxies && System.getProperty("socksProxyHost") == null) {
            return Proxy.NO_PROXY;
        }
        String host = target.getHostString();
        Proxy first;
        try {
            first = choose(selector, new URI("socket://" + bracketed(host) + ":" + target.getPort())).get(0);
        } catch (URISyntaxException notHost) {
            throw new UnknownHostException(host);
        }
        return first.type() == Proxy.Type.SOCKS ? first : Proxy.NO_PROXY;
    }

    /** At least one way to go. */
    public static List<Proxy> choose(ProxySelector selector, URI uri) {
        List<Proxy> chosen = selector == null ? null : selector.select(uri);
        return chosen == null || chosen.isEmpty() ? Collections.singletonList(Proxy.NO_PROXY) : chosen;
    }

    /** Looks the proxy's name up, if that has not been done. */
    public static InetSocketAddress addressOf(Proxy proxy) {
        InetSocketAddress address = (InetSocketAddress) proxy.address();
        return address.isUnresolved() ? new InetSocketAddress(address.getHostString(), address.getPort()) : address;
    }

    public static String bracketed(String host) {
        return host.indexOf(':') < 0 || host.startsWith("[") ? host : "[" + host + "]";
    }

    @Override
    public List<Proxy> select(URI uri) {
        if (uri == null) {
            throw new IllegalArgumentException("URI can't be null.");
        }
        String host = uri.getHost() != null ? uri.getHost() : uri.getAuthority();
        if (uri.getScheme() == null || host == null) {
            throw new IllegalArgumentException("protocol = " + uri.getScheme() + " host = " + host);
        }
        String scheme = uri.getScheme().toLowerCase(Locale.ROOT);
        boolean isWeb = scheme.equals("http") || scheme.equals("https") || scheme.equals("ftp");
        Proxy proxy = isWeb ? named(Proxy.Type.HTTP, scheme + ".proxy", scheme.equals("https") ? 443 : 80) : null;
        if (proxy == null && isWeb) {
            proxy = named(Proxy.Type.HTTP, "proxy", scheme.equals("https") ? 443 : 80);
        }
        if (proxy == null && (isWeb || scheme.equals("socket"))) {
            proxy = named(Proxy.Type.SOCKS, "socksProxy", 1080);
        }
        String exceptions = !isWeb ? "socksNonProxyHosts"
                : scheme.equals("ftp") ? "ftp.nonProxyHosts" : "http.nonProxyHosts";
        return Collections.singletonList(proxy == null || isExcepted(host, exceptions) ? Proxy.NO_PROXY : proxy);
    }

    private static Proxy named(Proxy.Type type, String prefix, int usualPort) {
        String host = System.getProperty(prefix + "Host", "");
        int port = Integer.getInteger(prefix + "Port", 0);
        return host.isEmpty() ? null
                : new Proxy(type, InetSocketAddress.createUnresolved(host, port == 0 ? usualPort : port));
    }

    /** An empty property means that not even this machine is excepted. */
    private static boolean isExcepted(String host, String property) {
        String given = System.getProperty(property);
        String patterns = given == null ? LOCAL_HOSTS : given.isEmpty() ? "" : given + "|" + LOCAL_HOSTS;
        String name = host.toLowerCase(Locale.ROOT);
        for (String pattern : patterns.toLowerCase(Locale.ROOT).split("\\|")) {
            boolean startsOpen = pattern.startsWith("*");
            boolean endsOpen = pattern.length() > 1 && pattern.endsWith("*");
            String core = pattern.substring(startsOpen ? 1 : 0, pattern.length() - (endsOpen ? 1 : 0));
            if (startsOpen ? (endsOpen ? name.contains(core) : name.endsWith(core))
                    : endsOpen ? name.startsWith(core) : name.equals(core)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void connectFailed(URI uri, SocketAddress address, IOException failure) {
        if (uri == null || address == null || failure == null) {
            throw new IllegalArgumentException("Arguments can't be null.");
        }
    }
}
