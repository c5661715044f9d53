package java.net;

import java.io.IOException;
import java.kvm.io.Questions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An interface of this machine that has an IP address, as it was when it was listed. */
public final class NetworkInterface {
    private static final int UP = 1;
    private static final int LOOPBACK = 2;
    private static final int POINT_TO_POINT = 4;
    private static final int MULTICAST = 8;

    private final String name;
    private final int index;
    private final int flags;
    private final int mtu;
    private final String hardwareAddress;
    private final List<InterfaceAddress> addresses = new ArrayList<>();

    private NetworkInterface(String[] fields) {
        name = fields[0];
        index = Integer.parseInt(fields[1]);
        flags = Integer.parseInt(fields[2]);
        mtu = Integer.parseInt(fields[3]);
        hardwareAddress = fields[4];
    }

    /** Stands for the system's choice. */
    static NetworkInterface unspecified() {
        NetworkInterface any = new NetworkInterface(new String[] {"0.0.0.0", "0", "0", "0", ""});
        any.addresses.add(new InterfaceAddress(InetAddress.anyLocal(), (short) 0, null));
        return any;
    }

    private static List<NetworkInterface> list() throws SocketException {
        Map<String, NetworkInterface> byName = new LinkedHashMap<>();
        try {
            for (String line : Questions.interfaces().split("\n")) {
                String[] fields = line.split("\t", -1);
                if (!line.isEmpty()) {
                    byName.computeIfAbsent(fields[0], name -> new NetworkInterface(fields)).add(fields);
                }
            }
        } catch (IOException failure) {
            throw new SocketException(failure.getMessage());
        }
        return new ArrayList<>(byName.values());
    }

    private void add(String[] fields) {
        InetAddress address = InetAddress.ofLiteral(fields[5]);
        if (address instanceof Inet6Address) {
            address = new Inet6Address(null, address.address, address.isLinkLocalAddress() ? index : 0, this);
        }
        InetAddress broadcast = fields[7].isEmpty() ? null : InetAddress.ofLiteral(fields[7]);
        addresses.add(new InterfaceAddress(address, Short.parseShort(fields[6]), broadcast));
    }

    private static NetworkInterface find(Predicate<NetworkInterface> isWanted) throws SocketException {
        return list().stream().filter(isWanted).findFirst().orElse(null);
    }

    public static NetworkInterface getByName(String name) throws SocketException {
        Objects.requireNonNull(name);
        return find(each -> each.name.equals(name));
    }

    public static NetworkInterface getByIndex(int index) throws SocketException {
        if (index < 0) {
            throw new IllegalArgumentException("Interface index can't be negative");
        }
        return find(each -> each.index == index);
    }

    public static NetworkInterface getByInetAddress(InetAddress address) throws SocketException {
        Objects.requireNonNull(address);
        return find(each -> each.inetAddresses().anyMatch(address::equals));
    }

    public static Enumeration<NetworkInterface> getNetworkInterfaces() throws SocketException {
        return Collections.enumeration(list());
    }

    public static Stream<NetworkInterface> networkInterfaces() throws SocketException {
        return list().stream();
    }

    public String getName() {
        return name;
    }

    public String getDisplayName() {
        return name;
    }

    public int getIndex() {
        return index;
    }

    public Stream<InetAddress> inetAddresses() {
        return addresses.stream().map(InterfaceAddress::getAddress);
    }

    public Enumeration<InetAddress> getInetAddresses() {
        return Collections.enumeration(inetAddresses().toList());
    }

    public List<InterfaceAddress> getInterfaceAddresses() {
        return new ArrayList<>(addresses);
    }

    /** An alias such as {@code eth0:1} is listed as an interface of its own. */
    public Stream<NetworkInterface> subInterfaces() {
        return Stream.empty();
    }

    public Enumeration<NetworkInterface> getSubInterfaces() {
        return Collections.emptyEnumeration();
    }

    public NetworkInterface getParent() {
        return null;
    }

    public boolean isVirtual() {
        return false;
    }

    public boolean isUp() throws SocketException {
        return (flags & UP) != 0;
    }

    public boolean isLoopback() throws SocketException {
        return (flags & LOOPBACK) != 0;
    }

    public boolean isPointToPoint() throws SocketException {
        return (flags & POINT_TO_POINT) != 0;
    }

    public boolean supportsMulticast() throws SocketException {
        return (flags & MULTICAST) != 0;
    }

    public byte[] getHardwareAddress() throws SocketException {
        byte[] bytes = new byte[hardwareAddress.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(hardwareAddress.substring(2 * i, 2 * i + 2), 16);
        }
        return InetAddress.isZero(bytes, bytes.length) ? null : bytes;
    }

    public int getMTU() throws SocketException {
        if (mtu == 0) {
            throw new SocketException("NetworkInterface.getMTU is not supported on this system");
        }
        return mtu;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NetworkInterface && name.equals(((NetworkInterface) other).name)
                && addresses.equals(((NetworkInterface) other).addresses);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return "name:" + name + " (" + name + ")";
    }
}
