package java.kvm.http;

import java.kvm.net.SystemProxies;
import java.net.Proxy;
import java.util.Objects;

/** Where a connection leads, and how. Requests with equal routes can share one. */
public final class Route {
    /** With no brackets. */
    public final String host;
    public final int port;
    public final Proxy proxy;
    /** Null for plain HTTP. */
    public final Securer securer;

    /** The port is -1 for the usual one. */
    public Route(String host, int port, Proxy proxy, Securer securer) {
        this.host = host.startsWith("[") ? host.substring(1, host.length() - 1) : host;
        this.port = port != -1 ? port : securer == null ? 80 : 443;
        this.proxy = proxy;
        this.securer = securer;
    }

    /** The value of the header {@code Host}. */
    public String authority() {
        return SystemProxies.bracketed(host) + (port == (securer == null ? 80 : 443) ? "" : ":" + port);
    }

    /** Whether a proxy reads the requests, and is no mere tunnel. */
    public boolean isForwarded() {
        return securer == null && proxy.type() == Proxy.Type.HTTP;
    }

    @Override
    public boolean equals(Object object) {
        if (!(object instanceof Route)) {
            return false;
        }
        Route other = (Route) object;
        return host.equalsIgnoreCase(other.host) && port == other.port && proxy.equals(other.proxy)
                && Objects.equals(securer, other.securer);
    }

    @Override
    public int hashCode() {
        return port;
    }
}
