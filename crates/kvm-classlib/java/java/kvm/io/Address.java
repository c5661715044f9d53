package java.kvm.io;

/** The {@code //host:port} of a URL. An IPv6 address is in brackets. */
final class Address {
    private static final int LAST_PORT = 65535;

    /** Empty for this machine. */
    final String host;
    /** Zero for any. */
    final int port;

    Address(String target) {
        boolean isBracketed = target.startsWith("//[");
        int hostEnd = isBracketed ? target.indexOf(']') + 1 : target.indexOf(':');
        if (hostEnd < 0) {
            hostEnd = target.length();
        }
        if (!target.startsWith("//") || hostEnd < target.length() && target.charAt(hostEnd) != ':') {
            throw new IllegalArgumentException("Expected //host:port, not " + target);
        }
        host = isBracketed ? target.substring(3, hostEnd - 1) : target.substring(2, hostEnd);
        port = hostEnd + 1 < target.length() ? Schemes.number(target.substring(hostEnd + 1), LAST_PORT, "port") : 0;
    }

    /** Passes on an address that something can be sent to. */
    Address checkComplete() {
        if (host.isEmpty() || port == 0) {
            throw new IllegalArgumentException("Expected a host and a port, not " + this);
        }
        return this;
    }

    @Override
    public String toString() {
        return (host.indexOf(':') < 0 ? "//" + host : "//[" + host + "]") + ":" + port;
    }
}
