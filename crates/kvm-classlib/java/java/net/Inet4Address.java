package java.net;

/** An address of four bytes. */
public final class Inet4Address extends InetAddress {
    Inet4Address(String hostName, byte[] address) {
        super(hostName, address);
    }

    public static Inet4Address ofLiteral(String text) {
        return of(AddressLiterals.ipv4(text), text);
    }

    public static Inet4Address ofPosixLiteral(String text) {
        return of(AddressLiterals.ipv4(text, true), text);
    }

    private static Inet4Address of(byte[] address, String text) {
        if (address == null) {
            throw notLiteral(text);
        }
        return new Inet4Address(null, address);
    }
}
