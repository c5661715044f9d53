package java.kvm.net;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The connection of a {@code jar:} URL. Without caches it has a JarFile of its own, which its stream closes. */
class JarConnection extends JarURLConnection {
    private JarFile jar;
    private JarEntry entry;
    private String contentType;

    JarConnection(URL url) throws IOException {
        super(url);
        jarFileURLConnection = getJarFileURL().openConnection();
    }

    @Override
    public void connect() throws IOException {
        if (connected) {
            return;
        }
        File file = FileHandler.fileOf(getJarFileURL());
        boolean isVersioned = "runtime".equals(url.getRef());
        jar = useCaches ? SharedJar.of(file, isVersioned) : new SharedJar(file, isVersioned);
        entry = getEntryName() == null ? null : jar.getJarEntry(getEntryName());
        if (entry == null && getEntryName() != null) {
            closeOwnJar();
            throw new FileNotFoundException("JAR entry not found in jar file");
        }
        connected = true;
    }

    private void closeOwnJar() throws IOException {
        if (!useCaches) {
            jar.close();
        }
    }

    @Override
    public JarFile getJarFile() throws IOException {
        connect();
        return jar;
    }

    @Override
    public InputStream getInputStream() throws IOException {
        connect();
        if (entry == null) {
            throw new IOException("no entry name specified");
        }
        return new FilterInputStream(jar.getInputStream(entry)) {
            @Override
            public void close() throws IOException {
                super.close();
                closeOwnJar();
            }
        };
    }

    @Override
    public Object getContent() throws IOException {
        return getEntryName() == null ? getJarFile() : super.getContent();
    }

    @Override
    public long getContentLengthLong() {
        try {
            connect();
            return entry == null ? jarFileURLConnection.getContentLengthLong() : entry.getSize();
        } catch (IOException missing) {
            return -1;
        }
    }

    @Override
    public String getContentType() {
        if (contentType == null) {
            contentType = getEntryName() == null ? "x-java/jar" : sniff();
        }
        if (contentType == null) {
            contentType = guessContentTypeFromName(getEntryName());
        }
        return contentType != null ? contentType : MediaTypes.UNKNOWN;
    }

    private String sniff() {
        try (InputStream in = new BufferedInputStream(getJarFile().getInputStream(entry))) {
            return MediaTypes.sniff(in);
        } catch (IOException missing) {
            return null;
        }
    }

    @Override
    public String getHeaderField(String name) {
        return jarFileURLConnection.getHeaderField(name);
    }
}
