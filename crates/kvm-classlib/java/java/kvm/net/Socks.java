package java.kvm.net;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Authenticator;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;

/** The client's side of SOCKS 5 (RFC 1928), with a password (RFC 1929) from the authenticator. */
final class Socks {
    private static final int VERSION = 5;
    private static final int NO_AUTHENTICATION = 0;
    private static final int PASSWORD = 2;
    private static final int CONNECT = 1;
    private static final int IPV4 = 1;
    private static final int NAME = 3;
    private static final int IPV6 = 4;

    private Socks() {}

    static void connect(InputStream input, OutputStream output, InetSocketAddress proxy, InetSocketAddress target)
            throws IOException {
        if ("4".equals(System.getProperty("socksProxyVersion"))) {
            throw new SocketException("SOCKS 4 is not supported");
        }
        DataInputStream in = new DataInputStream(input);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(output, 600));
        try {
            out.write(new byte[] {VERSION, 2, NO_AUTHENTICATION, PASSWORD});
            out.flush();
            if (in.readByte() != VERSION) {
                throw new SocketException("Reply from SOCKS server has bad version");
            }
            int method = in.readByte();
            if (method == PASSWORD) {
                authenticate(in, out, proxy);
            } else if (method != NO_AUTHENTICATION) {
                throw new SocketException("SOCKS : No acceptable methods");
            }
            request(out, target);
            readReply(in);
        } catch (EOFException cut) {
            throw new SocketException("Malformed reply from SOCKS server");
        }
    }

    private static void authenticate(DataInputStream in, DataOutputStream out, InetSocketAddress proxy)
            throws IOException {
        PasswordAuthentication given = Authenticator.requestPasswordAuthentication(proxy.getHostString(),
                proxy.getAddress(), proxy.getPort(), "SOCKS5", "SOCKS authentication", null);
        out.write(1);
        writeText(out, given != null ? given.getUserName() : System.getProperty("java.net.socks.username", ""));
        writeText(out, given != null ? new String(given.getPassword())
                : System.getProperty("java.net.socks.password", ""));
        out.flush();
        if ((in.readShort() & 0xFF) != 0) {
            throw new SocketException("SOCKS : authentication failed");
        }
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        if (bytes.length > 255) {
            throw new SocketException("SOCKS: a name or a password is longer than 255 bytes");
        }
        out.write(bytes.length);
        out.write(bytes);
    }

    private static void request(DataOutputStream out, InetSocketAddress target) throws IOException {
        out.write(new byte[] {VERSION, CONNECT, 0});
        if (target.isUnresolved()) {
            out.write(NAME);
            writeText(out, target.getHostString());
        } else {
            out.write(target.getAddress() instanceof Inet4Address ? IPV4 : IPV6);
            out.write(target.getAddress().getAddress());
        }
        out.writeShort(target.getPort());
        out.flush();
    }

    private static void readReply(DataInputStream in) throws IOException {
        int status = in.readShort() & 0xFF;
        if (status != 0) {
            String[] causes = {"SOCKS server general failure", "SOCKS: Connection not allowed by ruleset",
                "SOCKS: Network unreachable", "SOCKS: Host unreachable", "SOCKS: Connection refused",
                "SOCKS: TTL expired", "SOCKS: Command not supported", "SOCKS: address type not supported"};
            throw new SocketException(status <= causes.length ? causes[status - 1] : "SOCKS: failure " + status);
        }
        int type = in.readShort() & 0xFF;
        int addressSize = type == IPV4 ? 4 : type == IPV6 ? 16 : in.readUnsignedByte();
        in.readFully(new byte[addressSize + 2]);
    }
}
