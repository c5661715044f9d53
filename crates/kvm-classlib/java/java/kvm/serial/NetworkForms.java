package java.kvm.serial;

import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetPermission;
import java.net.SocketAddress;
import java.net.SocketPermission;
import java.nio.ByteBuffer;
import java.security.BasicPermission;
import java.security.Permission;

/** IP addresses and the addresses of sockets. Neither writing nor reading one looks a name up. */
final class NetworkForms {
    /** HotSpot writes it for both versions. */
    private static final int FAMILY = 2;

    private NetworkForms() {}

    static void register() {
        LibraryForm<InetAddress> ip = add(InetAddress.class, 3286316764910316507L).withData()
                .fields("address:I family:I hostName:" + STRING)
                .writes((it, parts) -> parts.put("address", it instanceof Inet4Address ? it.hashCode() : 0)
                        .put("family", FAMILY).put("hostName", Inside.get(it, "hostName")))
                .builds(parts -> InetAddress.getByAddress(parts.get("hostName", String.class),
                        ByteBuffer.allocate(4).putInt(parts.getInt("address")).array()));
        LibraryForms.share(Inet4Address.class, ip);
        add(Inet6Address.class, 6880410070516793377L).extending(ip).withData()
                .fields("scope_id:I scope_id_set:Z scope_ifname_set:Z ifname:" + STRING + " ipaddress:[B")
                .writes((it, parts) -> parts.put("scope_id", it.getScopeId())
                        .put("scope_id_set", it.getHostAddress().contains("%"))
                        .put("scope_ifname_set", it.getScopedInterface() != null)
                        .put("ifname", it.getScopedInterface() == null ? null : it.getScopedInterface().getName())
                        .put("ipaddress", it.getAddress()))
                .builds(parts -> Inet6Address.getByAddress(parts.get("hostName", String.class),
                        parts.get("ipaddress", byte[].class), parts.is("scope_id_set") ? parts.getInt("scope_id") : -1));
        Form socket = add(SocketAddress.class, 5215720748342549866L).blank(() -> null).builds(parts -> parts.self);
        add(InetSocketAddress.class, 5076001401234631237L).extending(socket).withData()
                .fields("port:I addr:Ljava/net/InetAddress; hostname:" + STRING).blank(() -> new InetSocketAddress(0))
                .writes((it, parts) -> parts.put("port", it.getPort()).put("addr", it.getAddress())
                        .put("hostname", it.isUnresolved() ? it.getHostString() : null))
                .builds(NetworkForms::buildSocketAddress);
        add(NetPermission.class, -8343910153355041693L).extending(LibraryForms.of(BasicPermission.class));
        add(SocketPermission.class, -7204263841984476862L).extending(LibraryForms.of(Permission.class)).withData()
                .fields("actions:" + STRING).blank(() -> new SocketPermission("", "resolve"))
                .writes((it, parts) -> parts.put("actions", it.getActions()))
                .builds(parts -> new SocketPermission(parts.text("name"), parts.text("actions")));
    }

    private static InetSocketAddress buildSocketAddress(Parts parts) throws IOException {
        InetAddress address = parts.get("addr", InetAddress.class);
        return address != null ? new InetSocketAddress(address, parts.getInt("port"))
                : InetSocketAddress.createUnresolved(parts.text("hostname"), parts.getInt("port"));
    }
}
