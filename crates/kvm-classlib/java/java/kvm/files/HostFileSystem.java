package java.kvm.files;

import java.io.File;
import java.io.IOException;
import java.kvm.io.FileCall;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The files of the host. */
public final class HostFileSystem extends FileSystem {
    private static final HostFileSystem INSTANCE = new HostFileSystem();

    private final HostProvider provider = new HostProvider();
    private Path workingDirectory;

    private HostFileSystem() {}

    public static HostFileSystem get() {
        return INSTANCE;
    }

    public static boolean isPosix() {
        return !HostPath.IS_WINDOWS;
    }

    /** The system resolves relative paths, so a program that changes {@code user.dir} later must not move this. */
    Path workingDirectory() {
        if (workingDirectory == null) {
            workingDirectory = HostPath.parse(System.getProperty("user.dir", "/"));
            try {
                workingDirectory = HostPath.parse(new FileCall(".").resolve());
            } catch (IOException | SecurityException hidden) {
                // The property stands.
            }
        }
        return workingDirectory;
    }

    @Override
    public FileSystemProvider provider() {
        return provider;
    }

    @Override
    public void close() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public boolean isReadOnly() {
        return false;
    }

    @Override
    public String getSeparator() {
        return File.separator;
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        List<Path> roots = new ArrayList<>();
        for (File root : File.listRoots()) {
            roots.add(root.toPath());
        }
        return Collections.unmodifiableList(roots);
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        return Collections.unmodifiableList(HostStore.all());
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return isPosix() ? Set.of("owner", "basic", "posix", "unix") : Set.of("basic", "dos");
    }

    @Override
    public Path getPath(String first, String... more) {
        return HostPath.parse(TextPath.join(first, more));
    }

    @Override
    public PathMatcher getPathMatcher(String syntaxAndPattern) {
        return Glob.matcher(syntaxAndPattern, HostPath.IS_WINDOWS);
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        return new Account.Lookup();
    }

    @Override
    public WatchService newWatchService() {
        return new PollingWatcher();
    }
}
