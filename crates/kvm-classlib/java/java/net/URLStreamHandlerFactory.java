package java.net;

/** Gives the handlers of a program's own protocols. */
public interface URLStreamHandlerFactory {
    URLStreamHandler createURLStreamHandler(String protocol);
}
