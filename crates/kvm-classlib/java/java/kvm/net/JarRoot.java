package java.kvm.net;

import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** A JAR in a local file, which stays open until its loader is closed or collected. */
final class JarRoot extends SearchRoot {
    private final JarFile jar;
    /** The part that the URLs of its entries share. */
    private final String prefix;
    /** The program's, or null. */
    private final URLStreamHandler handler;

    JarRoot(URL url, URLStreamHandler handler) throws IOException {
        super(url);
        this.handler = handler;
        prefix = url + "!/";
        jar = new JarFile(FileHandler.fileOf(url), true, JarFile.OPEN_READ, JarFile.runtimeVersion());
    }

    /** What the manifest's Class-Path names. Only local files count. */
    List<URL> classPath() throws IOException {
        List<URL> named = new ArrayList<>();
        Manifest manifest = manifest();
        String value = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        for (StringTokenizer words = new StringTokenizer(value == null ? "" : value); words.hasMoreTokens();) {
            URL url = new URL(source.getLocation(), words.nextToken());
            if (url.getProtocol().equals("file")) {
                named.add(url);
            }
        }
        return named;
    }

    @Override
    public Manifest manifest() throws IOException {
        return jar.getManifest();
    }

    @Override
    public URL locate(String name) {
        JarEntry entry = entry(name);
        if (entry == null) {
            return null;
        }
        try {
            return new URL("jar", "", -1, prefix + escape(jar.isMultiRelease() ? entry.getRealName() : name), handler);
        } catch (MalformedURLException malformed) {
            return null;
        }
    }

    @Override
    InputStream open(String name) throws IOException {
        JarEntry entry = entry(name);
        return entry == null ? null : jar.getInputStream(entry);
    }

    /** Null unless the URL is one that {@link #locate} makes, and that the program does not handle itself. */
    InputStream openOwn(URL url) throws IOException {
        boolean isOwn = handler == null && url.getProtocol().equals("jar") && url.getFile().startsWith(prefix);
        return isOwn ? open(Escapes.decode(url.getFile().substring(prefix.length()))) : null;
    }

    private JarEntry entry(String name) {
        try {
            return jar.getJarEntry(name);
        } catch (IllegalStateException closedMeanwhile) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        jar.close();
    }
}
