package java.net;

/** Makes what does the work of each new socket. */
public interface SocketImplFactory {
    SocketImpl createSocketImpl();
}
