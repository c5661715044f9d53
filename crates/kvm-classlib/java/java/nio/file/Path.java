package java.nio.file;

import java.io.File;
import java.io.IOException;
import java.kvm.files.Providers;
import java.net.URI;
import java.nio.file.spi.FileSystemProvider;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** A place in a file system: perhaps a root, and then names. */
public interface Path extends Comparable<Path>, Iterable<Path>, Watchable {
    static Path of(String first, String... more) {
        return FileSystems.getDefault().getPath(first, more);
    }

    static Path of(URI uri) {
        String scheme = uri.getScheme();
        if (scheme == null) {
            throw new IllegalArgumentException("Missing scheme");
        }
        FileSystemProvider provider = Providers.forScheme(scheme, null);
        if (provider == null) {
            throw new FileSystemNotFoundException("Provider \"" + scheme + "\" not installed");
        }
        return provider.getPath(uri);
    }

    FileSystem getFileSystem();

    boolean isAbsolute();

    Path getRoot();

    Path getFileName();

    Path getParent();

    int getNameCount();

    Path getName(int index);

    Path subpath(int start, int end);

    boolean startsWith(Path other);

    default boolean startsWith(String other) {
        return startsWith(getFileSystem().getPath(other));
    }

    boolean endsWith(Path other);

    default boolean endsWith(String other) {
        return endsWith(getFileSystem().getPath(other));
    }

    Path normalize();

    Path resolve(Path other);

    default Path resolve(String other) {
        return resolve(getFileSystem().getPath(other));
    }

    default Path resolve(Path first, Path... more) {
        Path resolved = resolve(first);
        for (Path next : more) {
            resolved = resolved.resolve(next);
        }
        return resolved;
    }

    default Path resolve(String first, String... more) {
        Path resolved = resolve(first);
        for (String next : more) {
            resolved = resolved.resolve(next);
        }
        return resolved;
    }

    default Path resolveSibling(Path other) {
        Objects.requireNonNull(other);
        Path parent = getParent();
        return parent == null ? other : parent.resolve(other);
    }

    default Path resolveSibling(String other) {
        return resolveSibling(getFileSystem().getPath(other));
    }

    Path relativize(Path other);

    URI toUri();

    Path toAbsolutePath();

    Path toRealPath(LinkOption... options) throws IOException;

    default File toFile() {
        if (getFileSystem() != FileSystems.getDefault()) {
            throw new UnsupportedOperationException("Path not associated with default file system.");
        }
        return new File(toString());
    }

    @Override
    WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers)
            throws IOException;

    @Override
    default WatchKey register(WatchService watcher, WatchEvent.Kind<?>... events) throws IOException {
        return register(watcher, events, new WatchEvent.Modifier[0]);
    }

    @Override
    default Iterator<Path> iterator() {
        Path[] names = new Path[getNameCount()];
        for (int i = 0; i < names.length; i++) {
            names[i] = getName(i);
        }
        return List.of(names).iterator();
    }

    @Override
    int compareTo(Path other);

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
