package java.kvm.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.security.CodeSource;
import java.security.cert.Certificate;
import java.util.jar.Manifest;

/** One entry of a {@link SearchPath}. */
public abstract class SearchRoot implements Closeable {
    public final CodeSource source;

    SearchRoot(URL location) {
        source = new CodeSource(location, (Certificate[]) null);
    }

    /** The URL of a resource, or null if there is none. */
    public abstract URL locate(String name);

    /** Null if there is no such resource. */
    abstract InputStream open(String name) throws IOException;

    public final byte[] read(String name) throws IOException {
        try (InputStream stream = open(name)) {
            return stream == null ? null : stream.readAllBytes();
        }
    }

    public Manifest manifest() throws IOException {
        return null;
    }

    @Override
    public void close() throws IOException {}

    /** Null if the name makes no URL. */
    final URL resolve(String name) {
        try {
            return new URL(source.getLocation(), escape(name).replace(":", "%3A"));
        } catch (MalformedURLException malformed) {
            return null;
        }
    }

    static String escape(String name) {
        StringBuilder path = new StringBuilder(name.length());
        for (int at = 0, end; at < name.length(); at = end) {
            char c = name.charAt(at);
            end = name.offsetByCodePoints(at, 1);
            if (c > ' ' && c < 0x7F && "\"#%;<=>?[\\]^`{|}".indexOf(c) < 0) {
                path.append(c);
            } else {
                Escapes.append(path, name.substring(at, end), StandardCharsets.UTF_8);
            }
        }
        return path.toString();
    }
}
