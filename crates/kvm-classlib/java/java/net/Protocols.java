package java.net;

import java.kvm.net.BuiltInHandler;
import java.util.HashMap;
import java.util.Map;

/** Finds the handler of a protocol: the program's factory's, or else the library's. */
final class Protocols {
    private static final Map<String, URLStreamHandler> HANDLERS = new HashMap<>();
    private static URLStreamHandlerFactory factory;

    private Protocols() {}

    static synchronized void setFactory(URLStreamHandlerFactory newFactory) {
        if (factory != null) {
            throw new Error("factory already defined");
        }
        HANDLERS.clear();
        factory = newFactory;
    }

    static URLStreamHandler handler(String protocol) throws MalformedURLException {
        URLStreamHandlerFactory asked;
        synchronized (Protocols.class) {
            URLStreamHandler known = HANDLERS.get(protocol);
            if (known != null) {
                return known;
            }
            asked = isReplaceable(protocol) ? factory : null;
        }
        URLStreamHandler made = asked == null ? null : asked.createURLStreamHandler(protocol);
        if (made == null) {
            made = BuiltInHandler.of(protocol);
        }
        if (made == null) {
            throw new MalformedURLException("unknown protocol: " + protocol);
        }
        synchronized (Protocols.class) {
            URLStreamHandler earlier = HANDLERS.putIfAbsent(protocol, made);
            return earlier != null ? earlier : made;
        }
    }

    /** Classes are loaded through these two, so a program cannot take them over. */
    static boolean isReplaceable(String protocol) {
        return !protocol.equalsIgnoreCase("file") && !protocol.equalsIgnoreCase("jrt");
    }

    static boolean isName(String text) {
        if (text.isEmpty() || !Character.isLetter(text.charAt(0))) {
            return false;
        }
        for (int i = 1; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Character.isLetterOrDigit(c) && c != '.' && c != '+' && c != '-') {
                return false;
            }
        }
        return true;
    }
}
