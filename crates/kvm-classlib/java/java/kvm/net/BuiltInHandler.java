package java.kvm.net;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** A protocol that the library knows. Unless a subclass says otherwise, its URLs can be parsed but not opened. */
public class BuiltInHandler extends URLStreamHandler {
    /** Delimiters, and the characters that Unicode's compatibility forms turn into delimiters. */
    private static final String NOT_IN_HOST = " \"#/:<>?@[\\]^`{|}"
            + "\u2047\u2048\u2049\u2100\u2101\u2105\u2106\u2a74\ufe55\ufe56\ufe5f\ufe6b\uff03\uff0f\uff1a\uff1f\uff20";

    private final int defaultPort;

    BuiltInHandler(int defaultPort) {
        this.defaultPort = defaultPort;
    }

    /** Gives null for an unknown protocol. */
    public static URLStreamHandler of(String protocol) {
        switch (protocol) {
            case "http":
                return new WebHandler(80);
            case "https":
                return new WebHandler(443);
            case "ftp":
                return new BuiltInHandler(21);
            case "file":
                return new FileHandler();
            case "jar":
                return new JarHandler();
            case "mailto":
                return new MailHandler();
            case "jrt":
            case "jmod":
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

    /** Only the web has a use for the proxy. */
    @Override
    protected URLConnection openConnection(URL url, Proxy proxy) throws IOException {
        return openConnection(url);
    }

    /** Checks a URL that was put together from parts, and so was not parsed. */
    public void checkParts(URL url) throws MalformedURLException {
        try {
            checkAuthority(url.getHost(), null, null);
        } catch (IllegalArgumentException illegal) {
            throw new MalformedURLException(illegal.getMessage());
        }
    }

    /** Throws IllegalArgumentException for a character that could make others read the URL in another way. */
    public void checkAuthority(String host, String authority, String userInfo) {
        if (host != null && host.startsWith("[") && host.endsWith("]")) {
            String address = host.substring(1, host.length() - 1);
            if (!Hosts.isIpv6(address)) {
                throw new IllegalArgumentException("Unrecognized IPv6 address format");
            }
            forbid("#/?@[\\]", address, "IPv6 scoped address");
        } else {
            forbid(NOT_IN_HOST, host, "host");
        }
        forbid("#/?@[\\]", userInfo, "user-info");
        forbid("#/?\\", authority, "authority");
    }

    private static void forbid(String characters, String part, String name) {
        for (int i = 0; part != null && i < part.length(); i++) {
            char c = part.charAt(i);
            boolean isControl = c < ' ' || c == 0x7F;
            if (isControl || characters.indexOf(c) >= 0) {
                throw new IllegalArgumentException("Illegal character found in " + name + ": "
                        + (isControl ? "control char (code=" + (int) c + ")" : "'" + c + "'"));
            }
        }
    }
}
