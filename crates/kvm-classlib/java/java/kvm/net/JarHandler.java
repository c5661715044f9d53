package java.kvm.net;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;

/** The protocol {@code jar}, whose path is the URL of a JAR, then {@code !/}, then the name of an entry. */
class JarHandler extends BuiltInHandler {
    private static final String SEPARATOR = "!/";
    private static final String NESTED = "Nested JAR URLs are not supported";

    JarHandler() {
        super(-1);
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
        return new JarConnection(url);
    }

    @Override
    public void checkParts(URL url) throws MalformedURLException {
        super.checkParts(url);
        if (url.getFile().regionMatches(true, 0, "jar:", 0, 4)) {
            throw new MalformedURLException(NESTED);
        }
    }

    @Override
    @SuppressWarnings("deprecation")
    protected void parseURL(URL url, String spec, int start, int limit) {
        String rest = spec.substring(start, limit);
        String ref = spec.startsWith("#", limit) ? spec.substring(limit + 1) : null;
        if (rest.regionMatches(true, 0, "jar:", 0, 4)) {
            throw new IllegalArgumentException(NESTED);
        }
        String file;
        if (spec.regionMatches(true, 0, "jar:", 0, 4)) {
            file = checkAbsolute(rest);
        } else {
            file = rest.isEmpty() && ref != null ? url.getFile() : resolve(url.getFile(), rest);
        }
        setURL(url, "jar", "", -1, file, ref);
    }

    private static String checkAbsolute(String file) {
        int separator = file.lastIndexOf(SEPARATOR);
        if (separator < 0) {
            throw new NullPointerException("no !/ in spec");
        }
        try {
            new URL(file.substring(0, separator));
        } catch (MalformedURLException inner) {
            throw new NullPointerException("invalid url:");
        }
        return file;
    }

    private static String resolve(String context, String reference) {
        int root = context.lastIndexOf(SEPARATOR) + 1;
        int folder = reference.startsWith("/") ? root : context.lastIndexOf('/') + 1;
        if (folder == 0) {
            throw new NullPointerException("malformed context url");
        }
        String file = context.substring(0, folder) + reference;
        root = file.lastIndexOf(SEPARATOR) + 1;
        return file.substring(0, root) + withoutDots(file.substring(root));
    }

    /** Nothing can climb above the root of the JAR. As on HotSpot, a ".." takes out even a "." before it. */
    private static String withoutDots(String path) {
        String[] segments = path.split("/", -1);
        String name = segments[segments.length - 1];
        List<String> folders = new ArrayList<>();
        for (int i = 1; i < segments.length - 1; i++) {
            if (!segments[i].equals("..")) {
                folders.add(segments[i]);
            } else if (!folders.isEmpty()) {
                folders.remove(folders.size() - 1);
            }
        }
        folders.removeIf("."::equals);
        if (name.equals("..")) {
            if (folders.isEmpty()) {
                return "";
            }
            folders.remove(folders.size() - 1);
        }
        folders.add(name.equals(".") || name.equals("..") ? "" : name);
        return "/" + String.join("/", folders);
    }

    /** The URL of the JAR itself, or null. */
    private static URL jarOf(URL url) {
        int separator = url.getFile().indexOf(SEPARATOR);
        try {
            return separator < 0 ? null : new URL(url.getFile().substring(0, separator));
        } catch (MalformedURLException malformed) {
            return null;
        }
    }

    private static String entryOf(URL url) {
        return url.getFile().substring(url.getFile().indexOf(SEPARATOR) + SEPARATOR.length());
    }

    @Override
    protected boolean sameFile(URL one, URL other) {
        if (!other.getProtocol().equals("jar")) {
            return false;
        }
        URL jar = jarOf(one);
        URL otherJar = jarOf(other);
        if (jar == null || otherJar == null) {
            return super.sameFile(one, other);
        }
        return entryOf(one).equals(entryOf(other)) && super.sameFile(jar, otherJar);
    }

    @Override
    protected int hashCode(URL url) {
        URL jar = jarOf(url);
        return url.getProtocol().hashCode()
                + (jar == null ? url.getFile().hashCode() : jar.hashCode() + entryOf(url).hashCode());
    }
}
