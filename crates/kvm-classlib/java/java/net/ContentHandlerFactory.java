package java.net;

/** Gives the handlers of media types. */
public interface ContentHandlerFactory {
    ContentHandler createContentHandler(String mediaType);
}
