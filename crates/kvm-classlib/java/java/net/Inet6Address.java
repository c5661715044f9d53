package java.net;

/** An address of sixteen bytes, which may have a scope. */
public final class Inet6Address extends InetAddress {
    /** Negative for none. */
    private final int scope;
    private final NetworkInterface scopedInterface;

    Inet6Address(String hostName, byte[] address, int scope, NetworkInterface scopedInterface) {
        super(hostName, address);
        this.scope = scope;
        this.scopedInterface = scopedInterface;
    }

    public static Inet6Address getByAddress(String host, byte[] address, int scope) throws UnknownHostException {
        return new Inet6Address(unbracketed(host), checked(address), scope, null);
    }

    public static Inet6Address getByAddress(String host, byte[] address, NetworkInterface scope)
            throws UnknownHostException {
        return new Inet6Address(unbracketed(host), checked(address), scope == null ? -1 : scope.getIndex(), scope);
    }

    private static byte[] checked(byte[] address) throws UnknownHostException {
        if (address == null || address.length != 16) {
            throw new UnknownHostException("addr is of illegal length");
        }
        return address.clone();
    }

    public static InetAddress ofLiteral(String text) {
        InetAddress parsed;
        try {
            parsed = parse(text);
        } catch (UnknownHostException noInterface) {
            parsed = null;
        }
        if (parsed == null) {
            throw notLiteral(unbracketed(text));
        }
        return parsed;
    }

    /** Gives null for text that is no such address. */
    static InetAddress parse(String literal) throws UnknownHostException {
        String text = unbracketed(literal);
        int percent = text.indexOf('%');
        byte[] address = AddressLiterals.ipv6(percent < 0 ? text : text.substring(0, percent));
        if (address == null || percent < 0) {
            return address == null ? null : getByAddress(address);
        }
        String zone = text.substring(percent + 1);
        if (zone.isEmpty() || isMapped(address)) {
            return null;
        }
        int number = (int) AddressLiterals.number(zone, 10);
        if (number >= 0) {
            return getByAddress(null, address, number);
        }
        try {
            NetworkInterface named = NetworkInterface.getByName(zone);
            if (named != null) {
                return getByAddress(null, address, named);
            }
        } catch (SocketException unlisted) {
            // Then there is none of that name.
        }
        throw new UnknownHostException("no such interface " + zone);
    }

    public int getScopeId() {
        return Math.max(scope, 0);
    }

    public NetworkInterface getScopedInterface() {
        return scopedInterface;
    }

    public boolean isIPv4CompatibleAddress() {
        return isZero(address, 12);
    }

    @Override
    public String getHostAddress() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 16; i += 2) {
            text.append(i == 0 ? "" : ":").append(Integer.toHexString(at(i) << 8 | at(i + 1)));
        }
        return text + (scopedInterface != null ? "%" + scopedInterface.getName() : scope >= 0 ? "%" + scope : "");
    }

    @Override
    public boolean isMulticastAddress() {
        return at(0) == 0xFF;
    }

    @Override
    public boolean isLoopbackAddress() {
        return isZero(address, 15) && at(15) == 1;
    }

    @Override
    public boolean isLinkLocalAddress() {
        return at(0) == 0xFE && at(1) >> 6 == 2;
    }

    @Override
    public boolean isSiteLocalAddress() {
        return at(0) == 0xFE && at(1) >> 6 == 3;
    }

    private boolean isMulticastWithin(int reach) {
        return isMulticastAddress() && (at(1) & 0xF) == reach;
    }

    @Override
    public boolean isMCGlobal() {
        return isMulticastWithin(0xE);
    }

    @Override
    public boolean isMCNodeLocal() {
        return isMulticastWithin(1);
    }

    @Override
    public boolean isMCLinkLocal() {
        return isMulticastWithin(2);
    }

    @Override
    public boolean isMCSiteLocal() {
        return isMulticastWithin(5);
    }

    @Override
    public boolean isMCOrgLocal() {
        return isMulticastWithin(8);
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other);
    }

    /** The bytes count with their signs, as on HotSpot, so that tables have the same order. */
    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < 16; i++) {
            hash += address[i] << 8 * (3 - i % 4);
        }
        return hash;
    }
}
