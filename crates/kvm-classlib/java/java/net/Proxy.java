package java.net;

import java.util.Objects;

/** The way to a host: straight there, or through a server. */
public class Proxy {
    public enum Type { DIRECT, HTTP, SOCKS }

    public static final Proxy NO_PROXY = new Proxy();

    private final Type type;
    private final SocketAddress address;

    private Proxy() {
        type = Type.DIRECT;
        address = null;
    }

    public Proxy(Type type, SocketAddress address) {
        if (type == Type.DIRECT || !(address instanceof InetSocketAddress)) {
            throw new IllegalArgumentException("type " + type + " is not compatible with address " + address);
        }
        this.type = type;
        this.address = address;
    }

    public Type type() {
        return type;
    }

    public SocketAddress address() {
        return address;
    }

    @Override
    public String toString() {
        return type() == Type.DIRECT ? "DIRECT" : type() + " @ " + address();
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Proxy && ((Proxy) other).type() == type()
                && Objects.equals(((Proxy) other).address(), address());
    }

    @Override
    public final int hashCode() {
        return type().hashCode() + Objects.hashCode(address());
    }
}
