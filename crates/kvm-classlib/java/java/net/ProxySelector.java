package java.net;

import java.io.IOException;
import java.kvm.net.SystemProxies;
import java.util.List;

/** Chooses the proxies for a URI. */
public abstract class ProxySelector {
    private static ProxySelector chosen;
    private static boolean isChosen;

    public ProxySelector() {
    }

    public static synchronized ProxySelector getDefault() {
        if (!isChosen) {
            setDefault(new SystemProxies());
        }
        return chosen;
    }

    public static synchronized void setDefault(ProxySelector selector) {
        chosen = selector;
        isChosen = true;
    }

    public abstract List<Proxy> select(URI uri);

    public abstract void connectFailed(URI uri, SocketAddress address, IOException failure);

    public static ProxySelector of(InetSocketAddress address) {
        Proxy proxy = address == null ? Proxy.NO_PROXY : new Proxy(Proxy.Type.HTTP, address);
        return new ProxySelector() {
            @Override
            public List<Proxy> select(URI uri) {
                if (uri == null || uri.getScheme() == null) {
                    throw new IllegalArgumentException(uri == null ? "URI can't be null" : "protocol can't be null");
                }
                boolean isWeb = uri.getScheme().equalsIgnoreCase("http") || uri.getScheme().equalsIgnoreCase("https");
                return List.of(isWeb ? proxy : Proxy.NO_PROXY);
            }

            @Override
            public void connectFailed(URI uri, SocketAddress failed, IOException failure) {
                if (uri == null || failed == null || failure == null) {
                    throw new IllegalArgumentException("Arguments can't be null.");
                }
            }
        };
    }
}
