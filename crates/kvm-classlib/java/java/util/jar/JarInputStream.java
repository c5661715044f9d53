package java.util.jar;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Reads a JAR in order. It has a manifest if that comes first. Signatures are not checked. */
public class JarInputStream extends ZipInputStream {
    private final boolean verifies;
    private boolean isSigned;
    private Manifest manifest;
    /** The entry after the manifest, until it has been asked for. */
    private JarEntry first;

    public JarInputStream(InputStream in) throws IOException {
        this(in, true);
    }

    public JarInputStream(InputStream in, boolean verify) throws IOException {
        super(in);
        verifies = verify;
        ZipEntry entry = super.getNextEntry();
        if (entry != null && entry.getName().equalsIgnoreCase("META-INF/")) {
            entry = super.getNextEntry();
        }
        if (entry != null && entry.getName().equalsIgnoreCase(JarFile.MANIFEST_NAME)) {
            manifest = new Manifest(this);
            entry = super.getNextEntry();
        }
        first = (JarEntry) entry;
    }

    public Manifest getManifest() {
        return manifest;
    }

    @Override
    public ZipEntry getNextEntry() throws IOException {
        ZipEntry entry = first != null ? first : super.getNextEntry();
        first = null;
        return entry;
    }

    public JarEntry getNextJarEntry() throws IOException {
        return (JarEntry) getNextEntry();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return first != null ? -1 : super.read(bytes, offset, length);
    }

    @Override
    protected ZipEntry createZipEntry(String name) {
        isSigned |= verifies && JarFile.isSignatureFile(name);
        return new JarEntry(name, manifest == null ? null : manifest.getAttributes(name), isSigned);
    }
}
