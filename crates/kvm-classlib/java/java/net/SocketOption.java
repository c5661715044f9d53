package java.net;

/** A setting of a socket, whose values are of one type. */
public interface SocketOption<T> {
    String name();

    Class<T> type();
}
