package java.net;

import java.util.Objects;

/** An address of an interface, and its subnet. */
public final class InterfaceAddress {
    private final InetAddress address;
    private final short prefixLength;
    private final InetAddress broadcast;

    InterfaceAddress(InetAddress address, short prefixLength, InetAddress broadcast) {
        this.address = address;
        this.prefixLength = prefixLength;
        this.broadcast = broadcast;
    }

    public InetAddress getAddress() {
        return address;
    }

    public InetAddress getBroadcast() {
        return broadcast;
    }

    public short getNetworkPrefixLength() {
        return prefixLength;
    }

    @Override
    public boolean equals(Object object) {
        if (!(object instanceof InterfaceAddress)) {
            return false;
        }
        InterfaceAddress other = (InterfaceAddress) object;
        return address.equals(other.address) && prefixLength == other.prefixLength
                && Objects.equals(broadcast, other.broadcast);
    }

    @Override
    public int hashCode() {
        return address.hashCode() + Objects.hashCode(broadcast) + prefixLength;
    }

    @Override
    public String toString() {
        return address + "/" + prefixLength + " [" + broadcast + "]";
    }
}
