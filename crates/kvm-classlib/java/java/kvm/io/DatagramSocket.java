package java.kvm.io;

import java.io.IOException;
import javax.microedition.io.Datagram;
import javax.microedition.io.UDPDatagramConnection;

/** A UDP socket. One that is opened with a host sends there by default; one without receives at the given port. */
final class DatagramSocket implements UDPDatagramConnection {
    /** What IPv4 can carry, and what it can carry in one Ethernet frame. */
    private static final int MAXIMUM_LENGTH = 65507;
    private static final int NOMINAL_LENGTH = 1472;

    private final Channel channel;
    /** Null for a server. */
    private final Address peer;

    DatagramSocket(Address address, int timeout) throws IOException {
        peer = address.host.isEmpty() ? null : address.checkComplete();
        channel = Channel.open(Channel.DATAGRAMS, "", peer == null ? address.port : 0, timeout);
    }

    @Override
    public int getMaximumLength() throws IOException {
        channel.checkOpen();
        return MAXIMUM_LENGTH;
    }

    @Override
    public int getNominalLength() throws IOException {
        channel.checkOpen();
        return NOMINAL_LENGTH;
    }

    @Override
    public void send(Datagram datagram) throws IOException {
        String address = datagram.getAddress();
        if (address == null && peer == null) {
            throw new IOException("The datagram has no address");
        }
        Address to = address == null ? peer : Packet.parse(address);
        channel.send(datagram.getData(), datagram.getOffset(), datagram.getLength(), to);
    }

    /** Holds the lock so that the last sender is that of this datagram. */
    @Override
    public synchronized void receive(Datagram datagram) throws IOException {
        byte[] data = datagram.getData();
        int offset = datagram.getOffset();
        datagram.setData(data, offset, channel.receive(data, offset, datagram.getLength()));
        datagram.setAddress(Packet.SCHEME + channel.address(Channel.LAST_SENDER));
    }

    @Override
    public Datagram newDatagram(int size) throws IOException {
        return newDatagram(new byte[checkSize(size)], size);
    }

    @Override
    public Datagram newDatagram(int size, String address) throws IOException {
        return newDatagram(new byte[checkSize(size)], size, address);
    }

    @Override
    public Datagram newDatagram(byte[] buffer, int size) throws IOException {
        channel.checkOpen();
        return new Packet(buffer, checkSize(size), peer == null ? null : Packet.SCHEME + peer);
    }

    @Override
    public Datagram newDatagram(byte[] buffer, int size, String address) throws IOException {
        Datagram datagram = newDatagram(buffer, size);
        datagram.setAddress(address);
        return datagram;
    }

    private static int checkSize(int size) {
        if (size < 0 || size > MAXIMUM_LENGTH) {
            throw new IllegalArgumentException("Illegal size of a datagram: " + size);
        }
        return size;
    }

    @Override
    public String getLocalAddress() throws IOException {
        return channel.address(Channel.LOCAL).host;
    }

    @Override
    public int getLocalPort() throws IOException {
        return channel.address(Channel.LOCAL).port;
    }

    @Override
    public void close() {
        channel.leave(Channel.CONNECTION);
    }
}
