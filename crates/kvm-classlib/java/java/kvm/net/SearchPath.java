package java.kvm.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLStreamHandler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The folders and JARs of a {@code URLClassLoader}. Each is opened when a search first gets to it. */
public final class SearchPath {
    private final URLStreamHandler jarHandler;
    private final List<URL> urls = new ArrayList<>();
    private final ArrayDeque<URL> unopened = new ArrayDeque<>();
    /** Manifests may name each other. */
    private final Set<String> seen = new HashSet<>();
    private final List<SearchRoot> roots = new ArrayList<>();
    private IOException unsupported;
    private boolean isClosed;

    /** @param jarHandler for the URLs of resources in JARs, or null for the usual one */
    public SearchPath(URL[] initial, URLStreamHandler jarHandler) {
        this.jarHandler = jarHandler;
        for (URL url : initial) {
            unopened.add(url);
            urls.add(url);
        }
    }

    public synchronized void add(URL url) {
        if (url != null && !isClosed && !urls.contains(url)) {
            unopened.add(url);
            urls.add(url);
        }
    }

    public synchronized URL[] urls() {
        return urls.toArray(new URL[0]);
    }

    /** Null after the last. One that cannot be opened is passed over. */
    public synchronized SearchRoot root(int index) {
        while (index >= roots.size() && !unopened.isEmpty()) {
            URL url = unopened.remove();
            if (seen.add(url.toString())) {
                try {
                    append(url);
                } catch (IOException | IllegalArgumentException | SecurityException unreadable) {
                    continue;
                }
            }
        }
        return index < roots.size() ? roots.get(index) : null;
    }

    private void append(URL url) throws IOException {
        String file = url.getFile();
        if (url.getProtocol().equals("jar") && file.startsWith("file:") && file.endsWith("!/")) {
            appendJar(new URL(file.substring(0, file.length() - 2)));
        } else if (file.endsWith("/")) {
            roots.add(url.getProtocol().equals("file") ? new FolderRoot(url) : new UrlRoot(url));
        } else if (url.getProtocol().equals("file")) {
            appendJar(url);
        } else {
            unsupported = new IOException("Only JARs in local files are supported: " + url);
        }
    }

    private void appendJar(URL url) throws IOException {
        JarRoot jar = new JarRoot(url, jarHandler);
        roots.add(jar);
        List<URL> named = jar.classPath();
        for (int i = named.size() - 1; i >= 0; i--) {
            unopened.addFirst(named.get(i));
        }
    }

    /** Why a URL was passed over that HotSpot would have searched, or null. */
    public synchronized IOException unsupported() {
        return unsupported;
    }

    /** Reads from a JAR that is open here if it can, so that no file stays open once these have closed. */
    public InputStream open(URL url) throws IOException {
        for (SearchRoot root : opened()) {
            InputStream stream = root instanceof JarRoot ? ((JarRoot) root).openOwn(url) : null;
            if (stream != null) {
                return stream;
            }
        }
        return url.openStream();
    }

    private synchronized SearchRoot[] opened() {
        return roots.toArray(new SearchRoot[0]);
    }

    /** Ends all searching, and gives what the caller must close. */
    public synchronized List<Closeable> detach() {
        List<Closeable> open = new ArrayList<>(roots);
        isClosed = true;
        roots.clear();
        unopened.clear();
        return open;
    }
}
