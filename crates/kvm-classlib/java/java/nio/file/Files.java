package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.kvm.Services;
import java.kvm.files.Options;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.spi.FileSystemProvider;
import java.nio.file.spi.FileTypeDetector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Operations on files, each of which goes to the provider of its path. */
public final class Files {
    private Files() {}

    private static FileSystemProvider provider(Path path) {
        return path.getFileSystem().provider();
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return provider(path).newInputStream(path, options);
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        return provider(path).newOutputStream(path, options);
    }

    public static SeekableByteChannel newByteChannel(Path path, Set<? extends OpenOption> options,
            FileAttribute<?>... attributes) throws IOException {
        return provider(path).newByteChannel(path, options, attributes);
    }

    public static SeekableByteChannel newByteChannel(Path path, OpenOption... options) throws IOException {
        return newByteChannel(path, Options.setOf(options));
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory) throws IOException {
        return newDirectoryStream(directory, entry -> true);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, String glob) throws IOException {
        PathMatcher matcher = directory.getFileSystem().getPathMatcher("glob:".concat(glob));
        return newDirectoryStream(directory, entry -> matcher.matches(entry.getFileName()));
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        return provider(directory).newDirectoryStream(directory, filter);
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        newByteChannel(path, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), attributes).close();
        return path;
    }

    public static Path createDirectory(Path directory, FileAttribute<?>... attributes) throws IOException {
        provider(directory).createDirectory(directory, attributes);
        return directory;
    }

    public static Path createDirectories(Path directory, FileAttribute<?>... attributes) throws IOException {
        try {
            ensureDirectory(directory, attributes);
            return directory;
        } catch (FileAlreadyExistsException inTheWay) {
            throw inTheWay;
        } catch (IOException perhapsNoParent) {
            ArrayDeque<Path> missing = new ArrayDeque<>();
            Path next = directory.toAbsolutePath();
            do {
                missing.push(next);
                next = next.getParent();
            } while (next != null && provider(next).readAttributesIfExists(next, BasicFileAttributes.class) == null);
            for (Path each : missing) {
                ensureDirectory(each, attributes);
            }
            return directory;
        }
    }

    private static void ensureDirectory(Path directory, FileAttribute<?>[] attributes) throws IOException {
        try {
            createDirectory(directory, attributes);
        } catch (FileAlreadyExistsException existing) {
            if (!isDirectory(directory)) {
                throw existing;
            }
        }
    }

    public static Path createTempFile(Path directory, String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return TemporaryFiles.create(Objects.requireNonNull(directory), prefix, suffix, false, attributes);
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return TemporaryFiles.create(null, prefix, suffix, false, attributes);
    }

    public static Path createTempDirectory(Path directory, String prefix, FileAttribute<?>... attributes)
            throws IOException {
        return TemporaryFiles.create(Objects.requireNonNull(directory), prefix, "", true, attributes);
    }

    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException {
        return TemporaryFiles.create(null, prefix, "", true, attributes);
    }

    public static Path createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes) throws IOException {
        provider(link).createSymbolicLink(link, target, attributes);
        return link;
    }

    public static Path createLink(Path link, Path existing) throws IOException {
        provider(link).createLink(link, existing);
        return link;
    }

    public static void delete(Path path) throws IOException {
        provider(path).delete(path);
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        return provider(path).deleteIfExists(path);
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        if (provider(source) == provider(target)) {
            provider(source).copy(source, target, options);
        } else {
            Contents.transfer(source, target, false, options);
        }
        return target;
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        if (provider(source) == provider(target)) {
            provider(source).move(source, target, options);
        } else {
            Contents.transfer(source, target, true, options);
        }
        return target;
    }

    public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
        Objects.requireNonNull(in);
        for (CopyOption option : options) {
            if (Objects.requireNonNull(option, "options contains 'null'") != StandardCopyOption.REPLACE_EXISTING) {
                throw new UnsupportedOperationException(option + " not supported");
            }
        }
        if (options.length > 0) {
            deleteIfExists(target);
        }
        try (OutputStream out = newOutputStream(target, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            return in.transferTo(out);
        }
    }

    public static long copy(Path source, OutputStream out) throws IOException {
        Objects.requireNonNull(out);
        try (InputStream in = newInputStream(source)) {
            return in.transferTo(out);
        }
    }

    public static Path readSymbolicLink(Path link) throws IOException {
        return provider(link).readSymbolicLink(link);
    }

    public static FileStore getFileStore(Path path) throws IOException {
        return provider(path).getFileStore(path);
    }

    public static boolean isSameFile(Path path, Path other) throws IOException {
        return provider(path).isSameFile(path, other);
    }

    public static long mismatch(Path path, Path other) throws IOException {
        if (isSameFile(path, other)) {
            return -1;
        }
        try (InputStream first = newInputStream(path); InputStream second = newInputStream(other)) {
            return Contents.mismatch(first, second);
        }
    }

    public static boolean isHidden(Path path) throws IOException {
        return provider(path).isHidden(path);
    }

    public static String probeContentType(Path path) throws IOException {
        for (FileTypeDetector detector : Services.installed(FileTypeDetector.class)) {
            String type = detector.probeContentType(path);
            if (type != null) {
                return type;
            }
        }
        Path name = path.getFileName();
        return name == null ? null : URLConnection.getFileNameMap().getContentTypeFor(name.toString());
    }

    public static <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type,
            LinkOption... options) {
        return provider(path).getFileAttributeView(path, type, options);
    }

    public static <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return provider(path).readAttributes(path, type, options);
    }

    public static Map<String, Object> readAttributes(Path path, String attributes, LinkOption... options)
            throws IOException {
        return provider(path).readAttributes(path, attributes, options);
    }

    public static Object getAttribute(Path path, String attribute, LinkOption... options) throws IOException {
        if (attribute.indexOf('*') >= 0 || attribute.indexOf(',') >= 0) {
            throw new IllegalArgumentException(attribute);
        }
        return readAttributes(path, attribute, options).get(attribute.substring(attribute.indexOf(':') + 1));
    }

    public static Path setAttribute(Path path, String attribute, Object value, LinkOption... options)
            throws IOException {
        provider(path).setAttribute(path, attribute, value, options);
        return path;
    }

    private static <V extends FileAttributeView> V view(Path path, Class<V> type, LinkOption... options) {
        V view = getFileAttributeView(path, type, options);
        if (view == null) {
            throw new UnsupportedOperationException();
        }
        return view;
    }

    public static Set<PosixFilePermission> getPosixFilePermissions(Path path, LinkOption... options)
            throws IOException {
        return readAttributes(path, PosixFileAttributes.class, options).permissions();
    }

    public static Path setPosixFilePermissions(Path path, Set<PosixFilePermission> permissions) throws IOException {
        view(path, PosixFileAttributeView.class).setPermissions(permissions);
        return path;
    }

    public static UserPrincipal getOwner(Path path, LinkOption... options) throws IOException {
        return view(path, FileOwnerAttributeView.class, options).getOwner();
    }

    public static Path setOwner(Path path, UserPrincipal owner) throws IOException {
        view(path, FileOwnerAttributeView.class).setOwner(owner);
        return path;
    }

    /** Null if they cannot be read. */
    private static BasicFileAttributes known(Path path, LinkOption... options) {
        try {
            return provider(path).readAttributesIfExists(path, BasicFileAttributes.class, options);
        } catch (IOException unknown) {
            return null;
        }
    }

    public static boolean isSymbolicLink(Path path) {
        BasicFileAttributes attributes = known(path, LinkOption.NOFOLLOW_LINKS);
        return attributes != null && attributes.isSymbolicLink();
    }

    public static boolean isDirectory(Path path, LinkOption... options) {
        BasicFileAttributes attributes = known(path, options);
        return attributes != null && attributes.isDirectory();
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        BasicFileAttributes attributes = known(path, options);
        return attributes != null && attributes.isRegularFile();
    }

    public static FileTime getLastModifiedTime(Path path, LinkOption... options) throws IOException {
        return readAttributes(path, BasicFileAttributes.class, options).lastModifiedTime();
    }

    public static Path setLastModifiedTime(Path path, FileTime time) throws IOException {
        view(path, BasicFileAttributeView.class).setTimes(Objects.requireNonNull(time), null, null);
        return path;
    }

    public static long size(Path path) throws IOException {
        return readAttributes(path, BasicFileAttributes.class).size();
    }

    public static boolean exists(Path path, LinkOption... options) {
        return provider(path).exists(path, options);
    }

    public static boolean notExists(Path path, LinkOption... options) {
        try {
            return provider(path).readAttributesIfExists(path, BasicFileAttributes.class, options) == null;
        } catch (IOException unknown) {
            return false;
        }
    }

    private static boolean allows(Path path, AccessMode mode) {
        try {
            provider(path).checkAccess(path, mode);
            return true;
        } catch (IOException refusal) {
            return false;
        }
    }

    public static boolean isReadable(Path path) {
        return allows(path, AccessMode.READ);
    }

    public static boolean isWritable(Path path) {
        return allows(path, AccessMode.WRITE);
    }

    public static boolean isExecutable(Path path) {
        return allows(path, AccessMode.EXECUTE);
    }

    public static Path walkFileTree(Path start, Set<FileVisitOption> options, int maxDepth,
            FileVisitor<? super Path> visitor) throws IOException {
        try (TreeWalk walk = new TreeWalk(start, maxDepth, options)) {
            TreeWalk.walk(walk, visitor);
        }
        return start;
    }

    public static Path walkFileTree(Path start, FileVisitor<? super Path> visitor) throws IOException {
        return walkFileTree(start, Set.of(), Integer.MAX_VALUE, visitor);
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE, options);
    }

    public static Stream<Path> walk(Path start, int maxDepth, FileVisitOption... options) throws IOException {
        return find(start, maxDepth, (path, attributes) -> true, options);
    }

    public static Stream<Path> find(Path start, int maxDepth, BiPredicate<Path, BasicFileAttributes> matcher,
            FileVisitOption... options) throws IOException {
        return new TreeWalk(start, maxDepth, Arrays.asList(options)).stream(matcher);
    }

    public static Stream<Path> list(Path directory) throws IOException {
        DirectoryStream<Path> stream = newDirectoryStream(directory);
        Iterator<Path> entries = stream.iterator();
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<Path>(Long.MAX_VALUE, Spliterator.DISTINCT) {
            @Override
            public boolean tryAdvance(Consumer<? super Path> action) {
                try {
                    if (!entries.hasNext()) {
                        return false;
                    }
                } catch (DirectoryIteratorException broken) {
                    throw new UncheckedIOException(broken.getCause());
                }
                action.accept(entries.next());
                return true;
            }
        }, false).onClose(closing(stream));
    }

    private static Runnable closing(Closeable source) {
        return () -> {
            try {
                source.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        };
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, StandardCharsets.UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        CharsetDecoder decoder = charset.newDecoder();
        return new BufferedReader(new InputStreamReader(newInputStream(path), decoder));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
            throws IOException {
        CharsetEncoder encoder = charset.newEncoder();
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), encoder));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = newInputStream(path)) {
            return in.readAllBytes();
        }
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        Objects.requireNonNull(charset);
        return Contents.decode(readAllBytes(path), charset);
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        try (BufferedReader reader = newBufferedReader(path, charset)) {
            List<String> lines = new ArrayList<>();
            for (String line; (line = reader.readLine()) != null;) {
                lines.add(line);
            }
            return lines;
        }
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, StandardCharsets.UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        BufferedReader reader = newBufferedReader(path, charset);
        return reader.lines().onClose(closing(reader));
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        return write(path, ByteBuffer.wrap(bytes), options);
    }

    private static Path write(Path path, ByteBuffer bytes, OpenOption[] options) throws IOException {
        try (OutputStream out = newOutputStream(path, options)) {
            out.write(bytes.array(), 0, bytes.limit());
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        return write(path, lines, StandardCharsets.UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
            throws IOException {
        Objects.requireNonNull(lines);
        try (BufferedWriter writer = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) {
                writer.append(line);
                writer.newLine();
            }
        }
        return path;
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, StandardCharsets.UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
            throws IOException {
        return write(Objects.requireNonNull(path), Contents.encode(text, charset), options);
    }
}
