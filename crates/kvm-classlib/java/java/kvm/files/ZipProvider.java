package java.kvm.files;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.spi.FileSystemProvider;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/** The operations on the entries of archives, whose scheme is {@code jar}. */
final class ZipProvider extends FileSystemProvider {
    static final ZipProvider INSTANCE = new ZipProvider();

    /** Those that were opened by URI, under the real paths of their archives. */
    private final Map<Path, ZipSystem> named = new HashMap<>();

    @Override
    public String getScheme() {
        return "jar";
    }

    private static Path archiveOf(URI uri) {
        if (!"jar".equalsIgnoreCase(uri.getScheme())) {
            throw new IllegalArgumentException("URI scheme is not 'jar'");
        }
        String text = uri.getRawSchemeSpecificPart();
        int end = text.indexOf("!/");
        return Path.of(URI.create(end < 0 ? text : text.substring(0, end))).toAbsolutePath();
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> settings) throws IOException {
        Path archive = archiveOf(uri);
        synchronized (named) {
            if (Files.exists(archive) && named.containsKey(archive.toRealPath())) {
                throw new FileSystemAlreadyExistsException();
            }
            ZipSystem system = newFileSystem(archive, settings);
            named.put(archive.toRealPath(), system);
            return system;
        }
    }

    @Override
    public ZipSystem newFileSystem(Path archive, Map<String, ?> settings) throws IOException {
        if (Files.isDirectory(archive)) {
            throw new UnsupportedOperationException();
        }
        try {
            return new ZipSystem(archive, settings);
        } catch (ZipException notAnArchive) {
            if (archive.toString().endsWith(".zip") || archive.toString().endsWith(".jar")) {
                throw notAnArchive;
            }
            throw new UnsupportedOperationException();
        }
    }

    void forget(ZipSystem system) {
        synchronized (named) {
            named.values().remove(system);
        }
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        try {
            Path archive = archiveOf(uri).toRealPath();
            synchronized (named) {
                return Optional.ofNullable(named.get(archive)).orElseThrow(FileSystemNotFoundException::new);
            }
        } catch (IOException missing) {
            throw new FileSystemNotFoundException();
        }
    }

    @Override
    public Path getPath(URI uri) {
        String text = uri.getSchemeSpecificPart();
        int end = text.indexOf("!/");
        if (end < 0) {
            throw new IllegalArgumentException("URI: " + uri
                    + " does not contain path info ex. jar:file:/c:/foo.zip!/BAR");
        }
        return getFileSystem(uri).getPath(text.substring(end + 1));
    }

    private static ZipNode node(Path path) throws NoSuchFileException {
        return ZipPath.of(path).system.existing((ZipPath) path);
    }

    @Override
    public InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        Options.forInput(options);
        ZipNode node = node(path);
        return node.isDirectory() ? super.newInputStream(path) : ZipPath.of(path).system.open(node);
    }

    @Override
    public SeekableByteChannel newByteChannel(Path path, Set<? extends OpenOption> options,
            FileAttribute<?>... attributes)
            throws IOException {
        return ZipPath.of(path).system.openChannel((ZipPath) path, Options.flagsOf(options));
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) {
        throw new UnsupportedOperationException(
                "kvm has no FileChannel for an entry of an archive: use Files.newByteChannel");
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path path, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        ZipPath directory = ZipPath.of(path);
        String[] names = directory.system.names(directory);
        return new Entries(directory, Objects.requireNonNull(filter)) {
            /** HotSpot gives them from the last to the first. */
            private int left = names.length;

            @Override
            String nextName() {
                return left == 0 ? null : names[--left];
            }
        };
    }

    @Override
    public void createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        create(ZipPath.of(path), ZipNode.fresh(true), false);
    }

    private static void create(ZipPath path, ZipNode node, boolean replaces) throws IOException {
        synchronized (path.system) {
            if (!replaces && path.system.find(path) != null) {
                throw new FileAlreadyExistsException(path.real().text);
            }
            path.system.place(path, node);
        }
    }

    @Override
    public void delete(Path path) throws IOException {
        node(path);
        ZipPath.of(path).system.place((ZipPath) path, null);
    }

    @Override
    public void copy(Path source, Path target, CopyOption... options) throws IOException {
        copy(ZipPath.of(source), ZipPath.of(target), new CopyOptions(options, false));
    }

    private void copy(ZipPath source, ZipPath target, CopyOptions options) throws IOException {
        ZipNode original = node(source);
        if (!isSameFile(source, target)) {
            ZipNode copy = ZipNode.fresh(original.isDirectory());
            copy.bytes = original.isDirectory() ? copy.bytes : source.system.contents(original);
            copy.entry = options.keepsAttributes ? original.entry : copy.entry;
            create(target, copy, options.replaces);
        }
    }

    @Override
    public void move(Path source, Path target, CopyOption... options) throws IOException {
        ZipNode node = node(source);
        if (node.isDirectory() && !node.children.isEmpty()) {
            throw new DirectoryNotEmptyException(source.toString());
        }
        if (!isSameFile(source, target)) {
            ZipPath.of(source).system.noteChange();
            copy(ZipPath.of(source), ZipPath.of(target), new CopyOptions(options, true));
            delete(source);
        }
    }

    @Override
    public boolean isSameFile(Path path, Path other) {
        return other instanceof ZipPath && ZipPath.of(path).real().equals(((ZipPath) other).real());
    }

    @Override
    public boolean isHidden(Path path) {
        return false;
    }

    @Override
    public FileStore getFileStore(Path path) throws IOException {
        node(path);
        return Files.getFileStore(ZipPath.of(path).system.archive);
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        node(path);
        for (AccessMode mode : modes) {
            if (mode == AccessMode.EXECUTE || mode == AccessMode.WRITE && path.getFileSystem().isReadOnly()) {
                throw new AccessDeniedException(path.toString());
            }
        }
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        return Objects.requireNonNull(type) == BasicFileAttributeView.class ? type.cast(new View(ZipPath.of(path)))
                : null;
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        if (type != BasicFileAttributes.class) {
            throw new UnsupportedOperationException("Attributes of type " + type.getName() + " not supported");
        }
        return type.cast(node(path).copy());
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        ZipNode node = node(path);
        Map<String, Object> all = NamedAttributes.of(node);
        if (NamedAttributes.viewOf(names).equals("zip")) {
            ZipEntry entry = node.stored;
            all.putAll(Map.of("compressedSize", entry.getCompressedSize(), "crc", entry.getCrc(), "method",
                    entry.getMethod()));
        } else if (!NamedAttributes.viewOf(names).equals("basic")) {
            throw NamedAttributes.noSuchView(names);
        }
        return NamedAttributes.select(all, names);
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        if (!NamedAttributes.setTime(new View(ZipPath.of(path)), NamedAttributes.withoutView(name), value)) {
            throw new UnsupportedOperationException("'" + name + "' is unknown or read-only attribute");
        }
    }

    private static final class View implements BasicFileAttributeView {
        private final ZipPath path;

        View(ZipPath path) {
            this.path = path;
        }

        @Override
        public String name() {
            return "basic";
        }

        @Override
        public BasicFileAttributes readAttributes() throws IOException {
            return node(path).copy();
        }

        @Override
        public void setTimes(FileTime modified, FileTime accessed, FileTime created) throws IOException {
            ZipNode node = node(path);
            path.system.noteChange();
            ZipEntry entry = new ZipEntry(node.entry);
            Optional.ofNullable(modified).ifPresent(entry::setLastModifiedTime);
            Optional.ofNullable(accessed).ifPresent(entry::setLastAccessTime);
            Optional.ofNullable(created).ifPresent(entry::setCreationTime);
            node.entry = entry;
        }
    }
}
