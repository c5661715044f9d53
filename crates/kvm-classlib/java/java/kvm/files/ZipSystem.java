package java.kvm.files;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.kvm.io.OpenFile;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.ClosedFileSystemException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.ReadOnlyFileSystemException;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * An archive as a file system. Changes stay in the heap until it is closed, and then a new archive replaces the old.
 */
final class ZipSystem extends FileSystem {
    final Path archive;
    private final boolean isReadOnly;
    private final boolean compresses;
    private final Charset charset;
    private final ZipNode root = ZipNode.fresh(true);
    private final Set<Closeable> writers = new HashSet<>();
    /** Null if the archive is not one of the host's files, and so has been read whole. */
    private ZipFile file;
    private boolean hasChanged;
    private boolean isOpen = true;

    ZipSystem(Path archive, Map<String, ?> settings) throws IOException {
        this.archive = archive;
        charset = Charset.forName(settings.containsKey("encoding") ? (String) settings.get("encoding") : "UTF-8");
        compresses = !isOn(settings, "noCompression")
                && !"STORED".equalsIgnoreCase((String) settings.get("compressionMethod"));
        if (isOn(settings, "enablePosixFileAttributes")) {
            throw new UnsupportedOperationException("kvm keeps no POSIX attributes in archives");
        }
        if (isOn(settings, "create") && Files.notExists(archive)) {
            new ZipOutputStream(Files.newOutputStream(archive, StandardOpenOption.CREATE_NEW)).close();
        }
        read();
        Object release = settings.containsKey("releaseVersion") ? settings.get("releaseVersion")
                : settings.get("multi-release");
        boolean isVersioned = release != null && overlay(release.toString());
        isReadOnly = isVersioned || "readOnly".equals(settings.get("accessMode")) || !Files.isWritable(archive);
    }

    private static boolean isOn(Map<String, ?> settings, String key) {
        return "true".equals(String.valueOf(settings.get(key)));
    }

    private void read() throws IOException {
        if (archive instanceof HostPath) {
            file = new ZipFile(archive.toFile(), charset);
            try {
                for (Enumeration<? extends ZipEntry> entries = file.entries(); entries.hasMoreElements();) {
                    insert(entries.nextElement());
                }
            } catch (ZipException refused) {
                file.close();
                throw refused;
            }
            return;
        }
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(archive), charset)) {
            for (ZipEntry entry; (entry = in.getNextEntry()) != null;) {
                insert(entry).bytes = in.readAllBytes();
            }
        }
    }

    /** Makes the directories that the archive leaves out. */
    private ZipNode insert(ZipEntry entry) throws ZipException {
        String name = entry.getName();
        ZipNode node = root;
        for (int start = 0, end; start < name.length(); start = end + 1) {
            end = name.indexOf('/', start);
            end = end < 0 ? name.length() : end;
            String part = name.substring(start, end);
            if (part.equals(".") || part.equals("..")) {
                throw new ZipException("ZIP file can't be opened as a file system because entry \"/" + name
                        + "\" has a '.' or '..' element in its name");
            }
            ZipNode child = part.isEmpty() ? node : node.children.get(part);
            if (child != null && child.isDirectory() != end < name.length()) {
                throw new ZipException("\"" + name.substring(0, end) + "\" is both a file and a directory");
            }
            if (child == null) {
                node.children.put(part, child = new ZipNode(root.entry, end < name.length()));
            }
            node = child;
        }
        node.entry = node.stored = entry;
        return node;
    }

    /** Lays the versions of a multi-release JAR over its root, and gives false for any other archive. */
    private boolean overlay(String release) throws IOException {
        int newest = (release.equals("runtime") ? Runtime.version() : Runtime.Version.parse(release)).feature();
        ZipNode manifest = find(getPath(JarFile.MANIFEST_NAME));
        ZipNode versions = find(getPath("META-INF/versions"));
        if (manifest == null || versions == null || !versions.isDirectory()) {
            return false;
        }
        try (InputStream in = open(manifest)) {
            if (!Boolean.parseBoolean(new Manifest(in).getMainAttributes().getValue("Multi-Release"))) {
                return false;
            }
        }
        new ArrayList<>(versions.children.keySet()).stream().filter(name -> name.matches("[1-9][0-9]{0,8}"))
                .map(Integer::valueOf).filter(version -> version <= newest).sorted()
                .forEach(version -> merge(versions.children.get(version.toString()), root));
        return true;
    }

    private static void merge(ZipNode from, ZipNode into) {
        if (!from.isDirectory()) {
            return;
        }
        for (Map.Entry<String, ZipNode> each : new ArrayList<>(from.children.entrySet())) {
            if (each.getValue().isDirectory()) {
                merge(each.getValue(), into.children.compute(each.getKey(),
                        (name, old) -> old != null && old.isDirectory() ? old : ZipNode.fresh(true)));
            } else {
                into.children.put(each.getKey(), each.getValue());
            }
        }
    }

    /** Null if there is none. */
    synchronized ZipNode find(ZipPath path) {
        if (!isOpen) {
            throw new ClosedFileSystemException();
        }
        String text = path.real().text;
        ZipNode node = root;
        for (int start = 1, end; start < text.length() && node != null; start = end + 1) {
            end = text.indexOf('/', start);
            end = end < 0 ? text.length() : end;
            node = node.isDirectory() ? node.children.get(text.substring(start, end)) : null;
        }
        return node;
    }

    ZipNode existing(ZipPath path) throws NoSuchFileException {
        ZipNode node = find(path);
        if (node == null) {
            throw new NoSuchFileException(path.real().text);
        }
        return node;
    }

    synchronized String[] names(ZipPath directory) throws NotDirectoryException {
        ZipNode node = find(directory);
        if (node == null || !node.isDirectory()) {
            throw new NotDirectoryException(directory.text);
        }
        return node.children.keySet().toArray(new String[0]);
    }

    InputStream open(ZipNode node) throws IOException {
        return node.bytes != null ? new ByteArrayInputStream(node.bytes) : file.getInputStream(node.stored);
    }

    byte[] contents(ZipNode node) throws IOException {
        try (InputStream in = open(node)) {
            return in.readAllBytes();
        }
    }

    void noteChange() {
        if (isReadOnly) {
            throw new ReadOnlyFileSystemException();
        }
        hasChanged = true;
    }

    /** Puts a node at a path in place of any other, or with null, removes what is there. */
    synchronized void place(ZipPath path, ZipNode node) throws IOException {
        noteChange();
        ZipPath real = path.real();
        if (real.getParent() == null) {
            throw new ZipException("root directory </> can't not be delete");
        }
        ZipNode parent = find((ZipPath) real.getParent());
        if (parent == null || !parent.isDirectory()) {
            throw new NoSuchFileException(real.getParent().toString());
        }
        ZipNode old = find(real);
        if (old != null && old.isDirectory() && !old.children.isEmpty()) {
            throw new DirectoryNotEmptyException(real.text);
        }
        parent.children.compute(real.getFileName().toString(), (name, replaced) -> node);
    }

    synchronized SeekableByteChannel openChannel(ZipPath path, int flags) throws IOException {
        ZipNode found = find(path);
        if (found != null && (flags & OpenFile.CREATE_NEW) != 0) {
            throw new FileAlreadyExistsException(path.real().text);
        }
        if (found == null && (flags & (OpenFile.CREATE | OpenFile.CREATE_NEW)) != 0) {
            place(path, ZipNode.fresh(false));
        }
        ZipNode node = existing(path);
        if (node.isDirectory()) {
            throw new FileSystemException(path.real().text, null, "is a directory");
        }
        if ((flags & OpenFile.WRITE) == 0) {
            return new MemoryChannel(contents(node), flags, (channel, bytes) -> {});
        }
        noteChange();
        MemoryChannel writer = new MemoryChannel((flags & OpenFile.TRUNCATE) != 0 ? new byte[0] : contents(node), flags,
                (channel, bytes) -> {
                    synchronized (this) {
                        writers.remove(channel);
                        node.replace(bytes);
                    }
                });
        writers.add(writer);
        return writer;
    }

    @Override
    public synchronized void close() throws IOException {
        if (!isOpen) {
            return;
        }
        isOpen = false;
        ZipProvider.INSTANCE.forget(this);
        try (ZipFile old = file) {
            for (Closeable writer : new ArrayList<>(writers)) {
                writer.close();
            }
            if (hasChanged) {
                rewrite(old);
            }
        }
    }

    private void rewrite(ZipFile old) throws IOException {
        Path target = archive.toRealPath();
        Path draft = Files.createTempFile(target.getParent(), "zipfstmp", null);
        try {
            try (ZipOutputStream out =
                    new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)), charset)) {
                out.setComment(old == null ? null : old.getComment());
                writeAll(out);
            }
            if (old != null) {
                old.close();
                if (HostFileSystem.isPosix()) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
            }
            Files.move(draft, target, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void writeAll(ZipOutputStream out) throws IOException {
        ArrayDeque<Map.Entry<String, ZipNode>> directories = new ArrayDeque<>(List.of(Map.entry("", root)));
        for (Map.Entry<String, ZipNode> directory; (directory = directories.poll()) != null;) {
            for (Map.Entry<String, ZipNode> each : directory.getValue().children.entrySet()) {
                ZipNode node = each.getValue();
                String name = directory.getKey() + each.getKey() + (node.isDirectory() ? "/" : "");
                if (node.isDirectory()) {
                    // A reader of streams looks for the manifest at the start.
                    if (name.equals("META-INF/")) {
                        directories.addFirst(Map.entry(name, node));
                    } else {
                        directories.addLast(Map.entry(name, node));
                    }
                }
                // A directory that the archive left out is still left out, unless nothing would show it.
                if (node.stored != root.entry || node.children.isEmpty()) {
                    write(out, name, node);
                }
            }
        }
    }

    private void write(ZipOutputStream out, String name, ZipNode node) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        byte[] bytes = node.isDirectory() ? new byte[0] : contents(node);
        entry.setExtra(node.entry.getExtra());
        entry.setComment(node.entry.getComment());
        entry.setLastModifiedTime(node.lastModifiedTime());
        if (node.isDirectory() || node.entry.getMethod() == ZipEntry.STORED || node.bytes != null && !compresses) {
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(bytes.length);
            entry.setCrc(checksum.getValue());
        }
        out.putNextEntry(entry);
        out.write(bytes);
    }

    @Override
    public FileSystemProvider provider() {
        return ZipProvider.INSTANCE;
    }

    @Override
    public boolean isOpen() {
        return isOpen;
    }

    @Override
    public boolean isReadOnly() {
        return isReadOnly;
    }

    @Override
    public String getSeparator() {
        return "/";
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return List.of(getPath("/"));
    }

    /** The store that holds the archive. */
    @Override
    public Iterable<FileStore> getFileStores() {
        try {
            return List.of(Files.getFileStore(archive));
        } catch (IOException gone) {
            return List.of();
        }
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic", "zip");
    }

    @Override
    public ZipPath getPath(String first, String... more) {
        String text = TextPath.join(first, more).replace('\\', '/');
        int rootLength = text.startsWith("/") ? 1 : 0;
        return new ZipPath(this, TextPath.tidy(text, rootLength, '/'), rootLength);
    }

    @Override
    public PathMatcher getPathMatcher(String syntaxAndPattern) {
        return Glob.matcher(syntaxAndPattern, false);
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public String toString() {
        return archive.toString();
    }
}
