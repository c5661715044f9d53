package java.kvm.net;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** A local folder. No name leads out of it. */
final class FolderRoot extends SearchRoot {
    private final File folder;
    /** The path of its URL, without dots. */
    private final String prefix;

    FolderRoot(URL url) throws IOException {
        super(url);
        folder = FileHandler.fileOf(url);
        prefix = new URL(url, ".").getPath();
    }

    @Override
    public URL locate(String name) {
        return find(name) == null ? null : resolve(name);
    }

    @Override
    InputStream open(String name) throws IOException {
        File file = find(name);
        return file == null ? null : new FileInputStream(file);
    }

    private File find(String name) {
        String inner = name.replace(File.separatorChar, '/');
        if (inner.startsWith("/") || inner.contains("..")) {
            URL url = resolve(inner);
            if (url == null || !url.getPath().startsWith(prefix)) {
                return null;
            }
            inner = Escapes.decode(url.getPath().substring(prefix.length()));
        }
        File file = new File(folder, inner);
        try {
            return file.exists() ? file : null;
        } catch (SecurityException notGranted) {
            return null;
        }
    }
}
