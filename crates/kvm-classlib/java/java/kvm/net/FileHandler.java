package java.kvm.net;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;

/** The protocol {@code file}. It goes through java.io, so it needs the grant of files. */
class FileHandler extends BuiltInHandler {
    FileHandler() {
        super(-1);
    }

    private static boolean isLocal(String host) {
        return host == null || host.isEmpty() || host.equals("~") || host.equalsIgnoreCase("localhost");
    }

    static File fileOf(URL url) throws IOException {
        if (!url.getProtocol().equals("file") || !isLocal(url.getHost())) {
            throw new IOException("Only the URLs of local files are supported: " + url);
        }
        return new File(Escapes.decode(url.getPath()));
    }

    @Override
    protected void parseURL(URL url, String spec, int start, int limit) {
        super.parseURL(url, spec.replace(File.separatorChar, '/'), start, limit);
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
        return new FileUrlConnection(url, fileOf(url));
    }

    @Override
    protected boolean hostsEqual(URL one, URL other) {
        return super.hostsEqual(one, other) || isUnnamed(one.getHost()) && isUnnamed(other.getHost());
    }

    private static boolean isUnnamed(String host) {
        return isLocal(host) && !"~".equals(host);
    }

    /** URLs that are equal must hash alike. */
    @Override
    protected int hashCode(URL url) {
        return super.hashCode(url) - ("localhost".equalsIgnoreCase(url.getHost()) ? "localhost".hashCode() : 0);
    }
}
