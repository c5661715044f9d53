package java.lang;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.kvm.Namespace;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** The URLs of the class path's resources. The VM reads those, so they open without a file grant. */
final class ClassPathUrls extends URLStreamHandler {
    private final String path;
    private final int skipped;

    private ClassPathUrls(String path, int skipped) {
        this.path = path;
        this.skipped = skipped;
    }

    static URL locate(String path, int skipped) {
        String text = Namespace.locateInBase(path, skipped);
        try {
            return text == null ? null : new URL(null, text, new ClassPathUrls(path, skipped));
        } catch (MalformedURLException impossible) {
            throw new InternalError(impossible);
        }
    }

    /** The URL of the folder, or of the root of the JAR, that a class of the class path came from. Null if unknown. */
    static String rootOf(Class<?> type) {
        String path = type.getName().replace('.', '/').concat(".class");
        String url = Namespace.locateInBase(path, 0);
        if (url == null) {
            return null;
        }
        if (url.startsWith("jar:")) {
            return url.substring(0, url.lastIndexOf("!/") + 2);
        }
        int end = url.lastIndexOf('/');
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            end = url.lastIndexOf('/', end - 1);
        }
        return url.startsWith("file:") ? url.substring(0, end + 1) : null;
    }

    /** The URL that a code source has for such a root. */
    static URL location(String root) {
        try {
            return new URL(root.startsWith("jar:") ? root.substring(4, root.length() - 2) : root);
        } catch (MalformedURLException impossible) {
            throw new InternalError(impossible);
        }
    }

    @Override
    protected URLConnection openConnection(URL url) {
        return new URLConnection(url) {
            @Override
            public void connect() {}

            @Override
            public InputStream getInputStream() throws IOException {
                return new ByteArrayInputStream(Namespace.readInBase(path, skipped));
            }
        };
    }
}
