package java.kvm.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.io.FileCall;
import java.kvm.io.Listing;
import java.kvm.io.OpenFile;
import java.net.URI;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.spi.FileSystemProvider;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;

/** The operations on the host's files. */
final class HostProvider extends FileSystemProvider {
    @Override
    public String getScheme() {
        return "file";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
        getFileSystem(uri);
        throw new FileSystemAlreadyExistsException();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        String complaint = !"file".equalsIgnoreCase(uri.getScheme()) ? "URI does not match this provider"
                : uri.getRawAuthority() != null ? "Authority component present"
                : uri.getPath() == null ? "Path component is missing"
                : !uri.getPath().equals("/") ? "Path component should be '/'"
                : uri.getRawQuery() != null ? "Query component present"
                : uri.getRawFragment() != null ? "Fragment component present" : null;
        if (complaint != null) {
            throw new IllegalArgumentException(complaint);
        }
        return HostFileSystem.get();
    }

    @Override
    public Path getPath(URI uri) {
        return HostPath.of(uri);
    }

    private static int permissionsOf(FileAttribute<?>[] attributes, int usual) {
        int mode = usual;
        for (FileAttribute<?> attribute : attributes) {
            String name = attribute.name();
            if (HostPath.IS_WINDOWS || !name.equals("posix:permissions") && !name.equals("unix:permissions")) {
                throw new UnsupportedOperationException("'" + name + "' not supported as initial attribute");
            }
            mode = HostAttributes.modeOf((Set<?>) attribute.value());
        }
        return mode;
    }

    private static OpenFile open(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        return OpenFile.open(HostPath.of(path).name(), Options.flagsOf(options), permissionsOf(attributes, 0666));
    }

    @Override
    public InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new FileInput(open(path, Options.forInput(options)));
    }

    @Override
    public OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        return new FileOutput(open(path, Options.forOutput(options)));
    }

    @Override
    public SeekableByteChannel newByteChannel(Path path, Set<? extends OpenOption> options,
            FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        OpenFile file = open(path, options, attributes);
        return new HostChannel(file, file.flags, file);
    }

    @Override
    public AsynchronousFileChannel newAsynchronousFileChannel(Path path, Set<? extends OpenOption> options,
            ExecutorService executor, FileAttribute<?>... attributes) throws IOException {
        if (options.contains(StandardOpenOption.APPEND)) {
            throw new UnsupportedOperationException("APPEND not allowed");
        }
        return new PooledChannel((HostChannel) newFileChannel(path, options, attributes), executor);
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path path, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        HostPath directory = HostPath.of(path);
        Objects.requireNonNull(filter);
        Listing listing;
        try {
            listing = new Listing(directory.name());
        } catch (IOException failure) {
            if (!HostAttributes.read(directory, true).isDirectory()) {
                throw new NotDirectoryException(directory.toString());
            }
            checkAccess(directory, AccessMode.READ);
            throw failure;
        }
        return new Entries(directory, filter) {
            @Override
            String nextName() throws IOException {
                return listing.next();
            }

            @Override
            public void close() throws IOException {
                super.close();
                listing.close();
            }
        };
    }

    private static FileCall on(Path path) {
        return new FileCall(HostPath.of(path).name());
    }

    @Override
    public void createDirectory(Path directory, FileAttribute<?>... attributes) throws IOException {
        on(directory).makeDirectory(permissionsOf(attributes, 0777));
    }

    @Override
    public void createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes) throws IOException {
        if (attributes.length > 0) {
            throw new UnsupportedOperationException(
                    "Initial file attributes not supported when creating symbolic link");
        }
        on(link).makeSymbolicLink(HostPath.of(target).text);
    }

    @Override
    public void createLink(Path link, Path existing) throws IOException {
        new FileCall(HostPath.of(link).name(), HostPath.of(existing).name()).act(FileCall.HARD_LINK);
    }

    @Override
    public Path readSymbolicLink(Path link) throws IOException {
        if (!HostAttributes.read(HostPath.of(link), false).isSymbolicLink()) {
            throw new NotLinkException(link.toString());
        }
        return HostPath.parse(on(link).act(FileCall.READ_LINK));
    }

    @Override
    public void delete(Path path) throws IOException {
        on(path).act(FileCall.DELETE);
    }

    @Override
    public void copy(Path source, Path target, CopyOption... options) throws IOException {
        HostCopy.copy(HostPath.of(source), HostPath.of(target), new CopyOptions(options, false));
    }

    @Override
    public void move(Path source, Path target, CopyOption... options) throws IOException {
        HostCopy.move(HostPath.of(source), HostPath.of(target), new CopyOptions(options, true));
    }

    @Override
    public boolean isSameFile(Path path, Path other) throws IOException {
        HostPath first = HostPath.of(path);
        if (first.equals(Objects.requireNonNull(other)) || !(other instanceof HostPath)) {
            return first.equals(other);
        }
        HostPath second = (HostPath) other;
        return HostCopy.isSame(first, HostAttributes.read(first, true), second, HostAttributes.read(second, true));
    }

    @Override
    public boolean isHidden(Path path) throws IOException {
        if (HostPath.IS_WINDOWS) {
            return readAttributes(path, DosFileAttributes.class, LinkOption.NOFOLLOW_LINKS).isHidden();
        }
        Path name = (HostPath.of(path).text.isEmpty() ? path.toAbsolutePath() : path).getFileName();
        return name != null && name.toString().startsWith(".");
    }

    @Override
    public FileStore getFileStore(Path path) throws IOException {
        return HostStore.of(HostPath.of(path));
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        if (modes.length == 0) {
            on(path).details(true);
        }
        for (AccessMode mode : modes) {
            on(path).act(FileCall.MAY_READ + mode.ordinal());
        }
    }

    @Override
    public boolean exists(Path path, LinkOption... options) {
        return on(path).knownDetails(Options.followLinks(options)) != null;
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        return type.cast(HostView.named(HostView.nameOf(type), HostPath.of(path), Options.followLinks(options)));
    }

    private static <A> A narrow(HostAttributes file, Class<A> type) {
        if (Objects.requireNonNull(type) == BasicFileAttributes.class) {
            return type.cast(file);
        }
        if (type != (HostPath.IS_WINDOWS ? DosFileAttributes.class : PosixFileAttributes.class)) {
            throw new UnsupportedOperationException();
        }
        return file == null ? null
                : type.cast(HostPath.IS_WINDOWS ? new HostAttributes.Dos(file) : new HostAttributes.Posix(file));
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return narrow(HostAttributes.read(HostPath.of(path), Options.followLinks(options)), type);
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributesIfExists(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return narrow(HostAttributes.readIfExists(HostPath.of(path), Options.followLinks(options)), type);
    }

    private static HostView viewFor(String names, Path path, LinkOption[] options) {
        HostView view = HostView.named(NamedAttributes.viewOf(names), HostPath.of(path), Options.followLinks(options));
        if (view == null) {
            throw NamedAttributes.noSuchView(names);
        }
        return view;
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        return NamedAttributes.select(viewFor(names, path, options).readAll(), names);
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        HostView view = viewFor(name, path, options);
        if (!view.set(NamedAttributes.withoutView(name), value)) {
            throw NamedAttributes.notRecognized(view.name() + ":" + NamedAttributes.withoutView(name));
        }
    }
}
