package java.nio.channels;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;

/** A channel that can join multicast groups. */
public interface MulticastChannel extends NetworkChannel {
    @Override
    void close() throws IOException;

    MembershipKey join(InetAddress group, NetworkInterface where) throws IOException;

    MembershipKey join(InetAddress group, NetworkInterface where, InetAddress source) throws IOException;
}
