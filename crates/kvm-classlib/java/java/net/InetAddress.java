package java.net;

import java.io.IOException;
import java.io.Serializable;
import java.kvm.io.Questions;
import java.util.Arrays;

/** An IP address, and the name of its host once that is known. Every instance is of one of the two subclasses. */
public class InetAddress implements Serializable {
    private static final int ECHO_PORT = 7;

    final byte[] address;
    /** Null until it is known. */
    String hostName;
    private String canonicalName;

    InetAddress(String hostName, byte[] address) {
        this.hostName = hostName;
        this.address = address;
    }

    static InetAddress anyLocal() {
        return new Inet4Address("0.0.0.0", new byte[4]);
    }

    public static InetAddress getLoopbackAddress() {
        return new Inet4Address("localhost", new byte[] {127, 0, 0, 1});
    }

    public static InetAddress getLocalHost() throws UnknownHostException {
        String name;
        try {
            name = Questions.hostName();
        } catch (IOException nameless) {
            throw new UnknownHostException(nameless.getMessage());
        }
        try {
            return NameService.lookUp(name)[0];
        } catch (UnknownHostException unknown) {
            throw new UnknownHostException(name + ": " + unknown.getMessage());
        }
    }

    public static InetAddress getByAddress(byte[] address) throws UnknownHostException {
        return getByAddress(null, address);
    }

    public static InetAddress getByAddress(String host, byte[] address) throws UnknownHostException {
        if (address == null || address.length != 4 && address.length != 16) {
            throw new UnknownHostException("addr is of illegal length");
        }
        if (address.length == 4 || isMapped(address)) {
            return new Inet4Address(unbracketed(host), Arrays.copyOfRange(address, address.length - 4, address.length));
        }
        return new Inet6Address(unbracketed(host), address.clone(), -1, null);
    }

    static boolean isMapped(byte[] address) {
        return isZero(address, 10) && (address[10] & address[11]) == -1;
    }

    static boolean isZero(byte[] address, int count) {
        for (int i = 0; i < count; i++) {
            if (address[i] != 0) {
                return false;
            }
        }
        return true;
    }

    static String unbracketed(String host) {
        return host != null && host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host;
    }

    public static InetAddress getByName(String host) throws UnknownHostException {
        return getAllByName(host)[0];
    }

    public static InetAddress[] getAllByName(String host) throws UnknownHostException {
        if (host == null || host.isEmpty()) {
            return new InetAddress[] {getLoopbackAddress()};
        }
        InetAddress literal = parse(host);
        if (literal != null) {
            return new InetAddress[] {literal};
        }
        if (host.startsWith("[") || host.indexOf(':') >= 0) {
            throw new UnknownHostException(host + ": invalid IPv6 address literal");
        }
        // The system would read such as 0x7f.1 as an address, which a program that checks addresses does not expect.
        if (AddressLiterals.ipv4(host, true) != null) {
            throw new UnknownHostException(host);
        }
        return NameService.lookUp(host);
    }

    private static InetAddress parse(String text) throws UnknownHostException {
        byte[] ipv4 = AddressLiterals.ipv4(text);
        return ipv4 != null ? new Inet4Address(null, ipv4) : Inet6Address.parse(text);
    }

    public static InetAddress ofLiteral(String text) {
        byte[] ipv4 = AddressLiterals.ipv4(text);
        return ipv4 != null ? new Inet4Address(null, ipv4) : Inet6Address.ofLiteral(text);
    }

    static IllegalArgumentException notLiteral(String text) {
        return new IllegalArgumentException("Invalid IP address literal: " + text);
    }

    public String getHostName() {
        if (hostName == null) {
            hostName = getCanonicalHostName();
        }
        return hostName;
    }

    public String getCanonicalHostName() {
        if (canonicalName == null) {
            canonicalName = NameService.nameOf(this);
        }
        return canonicalName;
    }

    public byte[] getAddress() {
        return address.clone();
    }

    final int at(int index) {
        return address[index] & 0xFF;
    }

    public String getHostAddress() {
        return at(0) + "." + at(1) + "." + at(2) + "." + at(3);
    }

    public boolean isAnyLocalAddress() {
        return isZero(address, address.length);
    }

    public boolean isMulticastAddress() {
        return at(0) >> 4 == 0xE;
    }

    public boolean isLoopbackAddress() {
        return at(0) == 127;
    }

    public boolean isLinkLocalAddress() {
        return at(0) == 169 && at(1) == 254;
    }

    public boolean isSiteLocalAddress() {
        return at(0) == 10 || at(0) == 172 && at(1) >> 4 == 1 || at(0) == 192 && at(1) == 168;
    }

    public boolean isMCGlobal() {
        return at(0) >= 224 && at(0) <= 238 && !isMCLinkLocal();
    }

    public boolean isMCNodeLocal() {
        return false;
    }

    public boolean isMCLinkLocal() {
        return at(0) == 224 && at(1) == 0 && at(2) == 0;
    }

    public boolean isMCSiteLocal() {
        return at(0) == 239 && at(1) == 255;
    }

    public boolean isMCOrgLocal() {
        return at(0) == 239 && at(1) >= 192 && at(1) <= 195;
    }

    public boolean isReachable(int timeout) throws IOException {
        return isReachable(null, 0, timeout);
    }

    /** Knocks at the echo port, where a refusal is an answer too. */
    public boolean isReachable(NetworkInterface through, int hops, int timeout) throws IOException {
        if (hops < 0 || timeout < 0) {
            throw new IllegalArgumentException((hops < 0 ? "ttl" : "timeout") + " can't be negative");
        }
        if (hops != 0) {
            throw new UnsupportedOperationException("InetAddress.isReachable with a limit of hops is not supported");
        }
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            if (through != null) {
                InetAddress source =
                        through.inetAddresses().filter(own -> own.getClass() == getClass()).findFirst().orElse(null);
                if (source == null) {
                    return false;
                }
                socket.bind(new InetSocketAddress(source, 0));
            }
            socket.connect(new InetSocketAddress(this, ECHO_PORT), timeout);
            return true;
        } catch (ConnectException refused) {
            return !refused.getMessage().contains("timed out");
        } catch (SocketException | SocketTimeoutException silent) {
            return false;
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof InetAddress && Arrays.equals(address, ((InetAddress) other).address);
    }

    @Override
    public int hashCode() {
        return at(0) << 24 | at(1) << 16 | at(2) << 8 | at(3);
    }

    @Override
    public String toString() {
        return (hostName == null ? "" : hostName) + "/" + getHostAddress();
    }
}
