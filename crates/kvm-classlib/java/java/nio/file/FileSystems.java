package java.nio.file;

import java.io.IOException;
import java.kvm.files.HostFileSystem;
import java.kvm.files.Providers;
import java.net.URI;
import java.nio.file.spi.FileSystemProvider;
import java.util.Map;
import java.util.Objects;

/** Finds and opens file systems. */
public final class FileSystems {
    private FileSystems() {}

    public static FileSystem getDefault() {
        return HostFileSystem.get();
    }

    public static FileSystem getFileSystem(URI uri) {
        return providerOf(uri, null).getFileSystem(uri);
    }

    private static FileSystemProvider providerOf(URI uri, ClassLoader loader) {
        if (uri.getScheme() == null) {
            throw new IllegalArgumentException(uri.toString());
        }
        FileSystemProvider provider = Providers.forScheme(uri.getScheme(), loader);
        if (provider == null) {
            throw new ProviderNotFoundException("Provider \"" + uri.getScheme() + "\" not found");
        }
        return provider;
    }

    public static FileSystem newFileSystem(URI uri, Map<String, ?> environment) throws IOException {
        return newFileSystem(uri, environment, null);
    }

    public static FileSystem newFileSystem(URI uri, Map<String, ?> environment, ClassLoader loader) throws IOException {
        return providerOf(uri, loader).newFileSystem(uri, environment);
    }

    public static FileSystem newFileSystem(Path path) throws IOException {
        return newFileSystem(path, Map.of(), null);
    }

    public static FileSystem newFileSystem(Path path, ClassLoader loader) throws IOException {
        return newFileSystem(path, Map.of(), loader);
    }

    public static FileSystem newFileSystem(Path path, Map<String, ?> environment) throws IOException {
        return newFileSystem(path, environment, null);
    }

    public static FileSystem newFileSystem(Path path, Map<String, ?> environment, ClassLoader loader)
            throws IOException {
        Objects.requireNonNull(path);
        for (FileSystemProvider provider : Providers.withThoseOf(loader)) {
            try {
                return provider.newFileSystem(path, environment);
            } catch (UnsupportedOperationException notItsKind) {
                // The next may know it.
            }
        }
        throw new ProviderNotFoundException("Provider not found");
    }
}
