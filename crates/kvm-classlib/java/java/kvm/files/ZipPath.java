package java.kvm.files;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Objects;

/** A path inside an archive. */
final class ZipPath extends TextPath {
    final ZipSystem system;

    ZipPath(ZipSystem system, String text, int rootLength) {
        super(text, rootLength, '/');
        this.system = system;
    }

    static ZipPath of(Path path) {
        if (!(Objects.requireNonNull(path) instanceof ZipPath)) {
            throw new ProviderMismatchException();
        }
        return (ZipPath) path;
    }

    @Override
    TextPath with(String otherText, int otherRootLength) {
        return new ZipPath(system, otherText, otherRootLength);
    }

    @Override
    public FileSystem getFileSystem() {
        return system;
    }

    @Override
    public boolean isAbsolute() {
        return rootLength > 0;
    }

    @Override
    public ZipPath toAbsolutePath() {
        return isAbsolute() ? this : new ZipPath(system, "/".concat(text), 1);
    }

    ZipPath real() {
        return (ZipPath) toAbsolutePath().normalize();
    }

    @Override
    public Path toRealPath(LinkOption... options) throws IOException {
        system.existing(this);
        return real();
    }

    @Override
    public URI toUri() {
        return URI.create("jar:" + system.archive.toUri() + "!" + escape(toAbsolutePath().text));
    }

    @Override
    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        Objects.requireNonNull(watcher);
        throw new ProviderMismatchException();
    }
}
