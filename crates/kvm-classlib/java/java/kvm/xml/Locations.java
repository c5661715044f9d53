package java.kvm.xml;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import org.xml.sax.InputSource;

/** System identifiers, and the streams that they name. */
public final class Locations {
    private Locations() {}

    public static <T> T given(T value, String what) {
        if (value == null) {
            throw new IllegalArgumentException(what + " cannot be null");
        }
        return value;
    }

    public static InputSource source(InputStream in, String systemId) {
        InputSource source = new InputSource(given(in, "InputStream"));
        source.setSystemId(systemId);
        return source;
    }

    public static String of(File file) {
        return file.toURI().toASCIIString();
    }

    /** A stream that cannot be looked into and put back counts as having content. */
    public static boolean isEmpty(InputStream bytes, Reader chars) {
        try {
            if (bytes != null) {
                bytes.reset();
                if (bytes.available() > 0) {
                    return false;
                }
            }
            if (chars != null) {
                chars.reset();
                int first = chars.read();
                chars.reset();
                return first < 0;
            }
            return true;
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Empty if it has none. On Windows, one letter is a drive. */
    static String schemeOf(String id) {
        int colon = id.indexOf(':');
        for (int i = 0; i < colon; i++) {
            if (!Character.isLetterOrDigit(id.charAt(i)) && "+-.".indexOf(id.charAt(i)) < 0) {
                return "";
            }
        }
        return colon < (File.separatorChar == '/' ? 1 : 2) ? "" : id.substring(0, colon);
    }

    /** Makes an identifier absolute. With no base, it is relative to the working folder. */
    public static String resolve(String id, String base) {
        if (id == null || !schemeOf(id).isEmpty()) {
            return id;
        }
        String path = id.replace(File.separatorChar, '/').replace(" ", "%20");
        path = path.length() > 1 && path.charAt(1) == ':' ? '/' + path : path;
        String absolute = base != null && !base.isEmpty() ? resolve(base, null)
                : "file://" + new File("").getAbsoluteFile().toURI().getRawPath();
        try {
            if (absolute.startsWith("jar:")) {
                return new URL(new URL(absolute), path).toString();
            }
            String resolved = path.isEmpty() ? absolute
                    : new URI(absolute.replace(" ", "%20")).resolve(new URI(path)).toString();
            boolean lostSlashes = absolute.startsWith("file:///") && !resolved.startsWith("file://");
            return lostSlashes ? "file://" + resolved.substring("file:".length()) : resolved;
        } catch (URISyntaxException | MalformedURLException unusual) {
            return path.startsWith("/") ? "file://" + path
                    : absolute.substring(0, absolute.lastIndexOf('/') + 1) + path;
        }
    }

    static InputStream read(String absoluteId) throws IOException {
        return new URL(absoluteId).openStream();
    }

    public static OutputStream write(String id) throws IOException {
        if (schemeOf(id).isEmpty()) {
            return new FileOutputStream(id);
        }
        if (!schemeOf(id).equals("file")) {
            throw new IOException("kvm writes XML only to a file, and not to " + id);
        }
        try {
            return new FileOutputStream(new File(new URI(id)));
        } catch (URISyntaxException | IllegalArgumentException unescaped) {
            return new FileOutputStream(new URL(id).getPath());
        }
    }
}
