package java.kvm.net;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.kvm.Namespace;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/**
 * The URLs of resources in one folder or JAR of the class path, and those made relative to them. The VM can read these, so they
 * open without a file grant.
 */
public final class ClassPathUrls {
    private final String root;
    /** How many others came before the resource that was asked for. It is the first guess for its neighbours too. */
    private final int rank;

    private ClassPathUrls(String root, int rank) {
        this.root = root;
        this.rank = rank;
    }

    public static URL locate(String path, int skipped) {
        String text = Namespace.locateInBase(path, skipped);
        if (text == null) {
            return null;
        }
        // The VM escapes a file's URL, and gives any other resource's path as it is.
        String escaped = !text.startsWith("kvm:") ? text
                : text.replace("%", "%25").replace(" ", "%20").replace("#", "%23").replace("?", "%3F");
        return parse(escaped, new ClassPathUrls(rootOf(text, path), skipped).handler());
    }

    /** The URL of the folder, or of the root of the JAR, that a class of the class path came from. Null if unknown. */
    public static String rootOf(Class<?> type) {
        String path = type.getName().replace('.', '/').concat(".class");
        String url = Namespace.locateInBase(path, 0);
        return url == null || url.startsWith("kvm:") ? null : rootOf(url, path);
    }

    /** The URL that a code source has for such a root. */
    public static URL location(String root) {
        return parse(root.startsWith("jar:") ? root.substring(4, root.length() - 2) : root, null);
    }

    private static String rootOf(String url, String path) {
        int end = url.lastIndexOf('/');
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            end = url.lastIndexOf('/', end - 1);
        }
        return url.substring(0, end + 1);
    }

    private static URL parse(String text, URLStreamHandler handler) {
        try {
            return new URL(null, text, handler);
        } catch (MalformedURLException impossible) {
            throw new InternalError(impossible);
        }
    }

    private URLStreamHandler handler() {
        if (root.startsWith("jar:")) {
            return new JarHandler() {
                @Override
                protected URLConnection openConnection(URL url) throws IOException {
                    return new JarConnection(url) {
                        @Override
                        public InputStream getInputStream() throws IOException {
                            InputStream contents = open(url);
                            return contents != null ? contents : super.getInputStream();
                        }
                    };
                }
            };
        }
        return new FileHandler() {
            @Override
            protected URLConnection openConnection(URL url) throws IOException {
                return isReachableFile(url) ? super.openConnection(url) : new Connection(url);
            }
        };
    }

    private static boolean isReachableFile(URL url) throws IOException {
        try {
            return url.getProtocol().equals("file") && FileHandler.fileOf(url).exists();
        } catch (SecurityException ungranted) {
            return false;
        }
    }

    /** Null unless the URL is that of a resource under the root. */
    private InputStream open(URL url) throws IOException {
        String text = url.getProtocol() + ':' + url.getFile();
        if (!text.startsWith(root) || text.equals(root)) {
            return null;
        }
        String path = Escapes.decode(text.substring(root.length()));
        String found = Namespace.locateInBase(path, rank);
        if (found != null && rootOf(found, path).equals(root)) {
            return Namespace.openInBase(path, rank);
        }
        for (int skipped = 0; (found = Namespace.locateInBase(path, skipped)) != null; skipped++) {
            if (rootOf(found, path).equals(root)) {
                return Namespace.openInBase(path, skipped);
            }
        }
        return null;
    }

    private final class Connection extends URLConnection {
        private InputStream contents;
        private int length;

        Connection(URL url) {
            super(url);
        }

        @Override
        public void connect() throws IOException {
            if (contents == null && (contents = open(url)) == null) {
                throw new FileNotFoundException(url.getPath() + " (No such file or directory)");
            }
            length = connected ? length : contents.available();
            connected = true;
        }

        @Override
        public InputStream getInputStream() throws IOException {
            connect();
            return contents;
        }

        @Override
        public long getContentLengthLong() {
            try {
                connect();
                return length;
            } catch (IOException missing) {
                return -1;
            }
        }

        @Override
        public String getContentType() {
            String type = guessContentTypeFromName(url.getPath());
            return type != null ? type : MediaTypes.UNKNOWN;
        }
    }
}
