package java.kvm.net;

import java.io.File;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * A JAR that connections share, so that its directory is read once. The cache has the last few, and lets go of one whose
 * file has changed. It closes none, since they may be in use: that is left to the collector.
 */
final class SharedJar extends JarFile {
    private static final int MOST_CACHED = 64;
    private static final Map<String, SharedJar> CACHE = new LinkedHashMap<>(16, 0.75f, true);

    private final long length;
    private final long modified;
    private boolean isClosed;

    SharedJar(File file, boolean isVersioned) throws IOException {
        super(file, true, OPEN_READ, isVersioned ? runtimeVersion() : baseVersion());
        length = file.length();
        modified = file.lastModified();
    }

    static synchronized SharedJar of(File file, boolean isVersioned) throws IOException {
        String key = isVersioned + file.getPath();
        SharedJar jar = CACHE.get(key);
        if (jar == null || jar.isClosed || jar.length != file.length() || jar.modified != file.lastModified()) {
            jar = new SharedJar(file, isVersioned);
            CACHE.put(key, jar);
        }
        if (CACHE.size() > MOST_CACHED) {
            Iterator<SharedJar> oldest = CACHE.values().iterator();
            oldest.next();
            oldest.remove();
        }
        return jar;
    }

    /** Each user gets a copy to change. */
    @Override
    public Manifest getManifest() throws IOException {
        Manifest shared = super.getManifest();
        return shared == null ? null : new Manifest(shared);
    }

    @Override
    public void close() throws IOException {
        isClosed = true;
        super.close();
    }
}
