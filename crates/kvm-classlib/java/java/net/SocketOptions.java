package java.net;

/** The settings of a {@link SocketImpl}, by number. */
public interface SocketOptions {
    int TCP_NODELAY = 0x1;
    int IP_TOS = 0x3;
    int SO_REUSEADDR = 0x4;
    int SO_KEEPALIVE = 0x8;
    int SO_REUSEPORT = 0xE;
    int SO_BINDADDR = 0xF;
    int IP_MULTICAST_IF = 0x10;
    int IP_MULTICAST_LOOP = 0x12;
    int IP_MULTICAST_IF2 = 0x1F;
    int SO_BROADCAST = 0x20;
    int SO_LINGER = 0x80;
    int SO_SNDBUF = 0x1001;
    int SO_RCVBUF = 0x1002;
    int SO_OOBINLINE = 0x1003;
    int SO_TIMEOUT = 0x1006;

    void setOption(int id, Object value) throws SocketException;

    Object getOption(int id) throws SocketException;
}
