package java.net;

import java.util.Objects;

/** A part of an array, and whom it is from or for. */
public final class DatagramPacket {
    private byte[] data;
    private int offset;
    private int length;
    /** The length that the program gave, which a shorter datagram does not lessen. */
    int room;
    private InetAddress address;
    private int port;

    public DatagramPacket(byte[] data, int offset, int length) {
        setData(data, offset, length);
    }

    public DatagramPacket(byte[] data, int length) {
        this(data, 0, length);
    }

    public DatagramPacket(byte[] data, int offset, int length, InetAddress address, int port) {
        this(data, offset, length);
        setAddress(address);
        setPort(port);
    }

    public DatagramPacket(byte[] data, int length, InetAddress address, int port) {
        this(data, 0, length, address, port);
    }

    public DatagramPacket(byte[] data, int offset, int length, SocketAddress address) {
        this(data, offset, length);
        setSocketAddress(address);
    }

    public DatagramPacket(byte[] data, int length, SocketAddress address) {
        this(data, 0, length, address);
    }

    public synchronized InetAddress getAddress() {
        return address;
    }

    public synchronized int getPort() {
        return port;
    }

    public synchronized SocketAddress getSocketAddress() {
        return new InetSocketAddress(address, port);
    }

    public synchronized byte[] getData() {
        return data;
    }

    public synchronized int getOffset() {
        return offset;
    }

    public synchronized int getLength() {
        return length;
    }

    public synchronized void setAddress(InetAddress address) {
        this.address = address;
    }

    public synchronized void setPort(int port) {
        if (port >>> 16 != 0) {
            throw new IllegalArgumentException("Port out of range:" + port);
        }
        this.port = port;
    }

    public synchronized void setSocketAddress(SocketAddress peer) {
        if (!(peer instanceof InetSocketAddress)) {
            throw new IllegalArgumentException("unsupported address type");
        }
        if (((InetSocketAddress) peer).isUnresolved()) {
            throw new IllegalArgumentException("unresolved address");
        }
        address = ((InetSocketAddress) peer).getAddress();
        port = ((InetSocketAddress) peer).getPort();
    }

    public synchronized void setData(byte[] data) {
        setData(Objects.requireNonNull(data, "null packet buffer"), 0, data.length);
    }

    public synchronized void setData(byte[] data, int offset, int length) {
        if (offset < 0 || length < 0 || length > data.length - offset) {
            throw new IllegalArgumentException(
                    "Range [" + offset + ", " + offset + " + " + length + ") out of bounds for length " + data.length);
        }
        this.data = data;
        this.offset = offset;
        this.length = room = length;
    }

    public synchronized void setLength(int length) {
        setData(data, offset, length);
    }
}
