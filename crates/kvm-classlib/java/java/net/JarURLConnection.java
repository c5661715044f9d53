package java.net;

import java.io.IOException;
import java.kvm.net.Escapes;
import java.security.cert.Certificate;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The connection of {@code jar:URL!/entry}, or of a whole JAR if the entry is left out. */
public abstract class JarURLConnection extends URLConnection {
    protected URLConnection jarFileURLConnection;

    private final URL jarFileUrl;
    private final String entryName;

    protected JarURLConnection(URL url) throws MalformedURLException {
        super(url);
        String spec = url.getFile();
        int separator = spec.indexOf("!/");
        if (separator < 0) {
            throw new MalformedURLException("no !/ found in url spec:" + spec);
        }
        // This fragment asks for the versions of a Multi-Release JAR that suit the VM.
        jarFileUrl = new URL(spec.substring(0, separator) + ("runtime".equals(url.getRef()) ? "#runtime" : ""));
        entryName = separator + 2 == spec.length() ? null : Escapes.decode(spec.substring(separator + 2));
    }

    public URL getJarFileURL() {
        return jarFileUrl;
    }

    public String getEntryName() {
        return entryName;
    }

    public abstract JarFile getJarFile() throws IOException;

    public Manifest getManifest() throws IOException {
        return getJarFile().getManifest();
    }

    public JarEntry getJarEntry() throws IOException {
        return entryName == null ? null : getJarFile().getJarEntry(entryName);
    }

    public Attributes getAttributes() throws IOException {
        JarEntry entry = getJarEntry();
        return entry == null ? null : entry.getAttributes();
    }

    public Certificate[] getCertificates() throws IOException {
        JarEntry entry = getJarEntry();
        return entry == null ? null : entry.getCertificates();
    }

    public Attributes getMainAttributes() throws IOException {
        Manifest manifest = getManifest();
        return manifest == null ? null : manifest.getMainAttributes();
    }
}
