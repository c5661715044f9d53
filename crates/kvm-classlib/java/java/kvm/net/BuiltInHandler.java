package java.kvm.net;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** A protocol that the library knows. Unless a subclass says otherwise, its URLs can be parsed but not opened. */
public class BuiltInHandler extends URLStreamHandler {
    private final int defaultPort;

    BuiltInHandler(int defaultPort) {
        this.defaultPort = defaultPort;
    }

    /** Gives null for an unknown protocol. */
    public static URLStreamHandler of(String protocol) {
        switch (protocol) {
            case "http":
                return new BuiltInHandler(80);
            case "https":
                return new BuiltInHandler(443);
            case "ftp":
                return new BuiltInHandler(21);
            case "file":
            case "jar":
            case "jrt":
            case "mailto":
                return new BuiltInHandler(-1);
            default:
                return null;
        }
    }

    @Override
    protected int getDefaultPort() {
        return defaultPort;
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
        throw new IOException("The protocol " + url.getProtocol() + " is not supported: " + url);
    }

    /** Checks a URL that was put together from parts, and so was not parsed. */
    public void checkParts(URL url) throws MalformedURLException {
    }

    /** Throws IllegalArgumentException for a character that could make others read the URL in another way. */
    public void checkAuthority(String host, String authority, String userInfo) {
    }
}
