// no-rom: it serialises
// no-stress: thousands of texts
import static probe.Probe.outcome;
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketPermission;
import java.net.URI;
import java.util.Arrays;
import java.util.Random;

/** Addresses as text and as bytes, and the choice of proxies. Nothing is looked up. */
public class Addresses {
    static String facts(InetAddress address) {
        return address + " " + address.hashCode() + " " + Arrays.toString(new boolean[] {address.isAnyLocalAddress(),
            address.isLoopbackAddress(), address.isLinkLocalAddress(), address.isSiteLocalAddress(),
            address.isMulticastAddress(), address.isMCGlobal(), address.isMCNodeLocal(), address.isMCLinkLocal(),
            address.isMCSiteLocal(), address.isMCOrgLocal()}).replace("false", "-").replace(", ", "")
                    .replace("true", "x");
    }

    public static void main(String[] args) throws Exception {
        for (String text : new String[] {null, "", "1.2.3.4", "010.0.0.1", "127.1", "1.2.65535", "4294967295", "::",
            "[::1]", "::ffff:1.2.3.4", "::1.2.3.4", "fe80::1%3", "FF02::A", "1:2:3:4:5:6:7::", "[1.2.3.4]", "[::1",
                    "[zz]"}) {
            show(text, () -> facts(InetAddress.getByName(text)));
        }
        Random random = new Random(3);
        int[] likely = {0, 0, 0, 1, 2, 5, 8, 10, 14, 16, 127, 128, 168, 169, 172, 192, 224, 239, 254, 255, 255};
        int digest = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] bytes = new byte[i % 2 == 0 ? 4 : 16];
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = (byte) likely[random.nextInt(likely.length)];
            }
            InetAddress address = InetAddress.getByAddress(bytes);
            digest = 31 * digest
                    + (facts(address) + address.equals(InetAddress.getByName(address.getHostAddress()))).hashCode();
        }
        System.out.println("digest: " + digest);
        show("length", () -> InetAddress.getByAddress(new byte[5]));

        InetAddress named = InetAddress.getByAddress("name", new byte[] {1, 2, 3, 4});
        InetAddress scoped = Inet6Address.getByAddress("six", InetAddress.getByName("fe80::1").getAddress(), 2);
        for (InetSocketAddress address
                : new InetSocketAddress[] {new InetSocketAddress(80), new InetSocketAddress(named, 1),
            new InetSocketAddress(scoped, 2), new InetSocketAddress("::1", 3),
                    InetSocketAddress.createUnresolved("Some", 4)}) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(address);
            Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
            System.out.println(address + " " + address.getHostString() + " " + address.hashCode() + " "
                    + Arrays.hashCode(bytes.toByteArray()) + " " + copy + " " + copy.equals(address));
        }
        show("port", () -> new InetSocketAddress(-1));
        show("proxy", () -> new Proxy(Proxy.Type.DIRECT, null));

        System.setProperty("https.proxyHost", "gate");
        System.setProperty("socksProxyHost", "socks");
        System.setProperty("http.nonProxyHosts", "*.inside|near*");
        for (String uri
                : new String[] {"https://far", "https://a.INSIDE", "https://nearby", "http://far", "socket://far:1",
            "https://127.0.0.2", "other://far", "file:/a"}) {
            show(uri, () -> ProxySelector.getDefault().select(URI.create(uri)));
        }
        SocketPermission wide = new SocketPermission("*.inside:80-90", "accept, connect");
        System.out.println(wide + " " + wide.implies(new SocketPermission("*.a.inside:85", "connect")) + " "
                + outcome(() -> new SocketPermission("a*", "connect"), true));
    }
}
