package java.kvm.select;

import java.io.IOException;
import java.kvm.io.HostSocket;
import java.kvm.io.Network;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.nio.channels.AlreadyBoundException;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.UnresolvedAddressException;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.Objects;

/** What the three kinds of channel to a socket have in common. */
final class SocketState {
    /** An operation that may wait until the deadline, or until an interrupt if it is told so. */
    interface Attempt<T> {
        T run(long deadline, boolean interruptible) throws IOException;
    }

    /** The most bytes of a copy for one read or write. A datagram fits. */
    static final int WINDOW = 64 << 10;

    final HostSocket socket;
    final ProtocolFamily family;
    final Registrations registrations = new Registrations();
    private final SelectableChannel channel;

    SocketState(SelectableChannel channel, HostSocket socket, ProtocolFamily family) {
        this.channel = channel;
        this.socket = socket;
        this.family = family;
    }

    HostSocket open() throws IOException {
        if (socket.isClosed) {
            // An interrupt in the channel's view as a socket closes only that.
            channel.close();
            throw new ClosedChannelException();
        }
        return socket;
    }

    InetSocketAddress checked(SocketAddress address) {
        if (!(Objects.requireNonNull(address) instanceof InetSocketAddress)) {
            throw new UnsupportedAddressTypeException();
        }
        InetSocketAddress checked = (InetSocketAddress) address;
        if (checked.isUnresolved()) {
            throw new UnresolvedAddressException();
        }
        if (family == StandardProtocolFamily.INET && checked.getAddress() instanceof Inet6Address) {
            throw new UnsupportedAddressTypeException();
        }
        return checked;
    }

    void bind(SocketAddress local) throws IOException {
        if (open().local != null) {
            throw new AlreadyBoundException();
        }
        socket.bind(local == null ? new InetSocketAddress(0) : checked(local));
    }

    /** Waits if the channel is one that blocks, and tells of a close or an interrupt meanwhile as a channel does. */
    <T> T attempt(Attempt<T> operation) throws IOException {
        boolean blocks = channel.isBlocking();
        open();
        if (blocks && Thread.currentThread().isInterrupted()) {
            socket.close();
        } else {
            try {
                return operation.run(blocks ? Network.FOR_EVER : Network.NO_WAIT, blocks);
            } catch (SocketException failure) {
                if (!socket.isClosed) {
                    throw failure;
                }
            }
        }
        boolean isInterrupted = channel.isOpen() && blocks && Thread.currentThread().isInterrupted();
        channel.close();
        throw isInterrupted ? new ClosedByInterruptException() : new AsynchronousCloseException();
    }
}
