package java.kvm.files;

import java.kvm.Services;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.List;

/** The providers of file systems: the host's, that of archives, and those of the class path. */
public final class Providers {
    private Providers() {}

    /** The loader may be null. */
    public static List<FileSystemProvider> withThoseOf(ClassLoader loader) {
        List<FileSystemProvider> all = new ArrayList<>(List.of(HostFileSystem.get().provider(), ZipProvider.INSTANCE));
        all.addAll(Services.installed(FileSystemProvider.class));
        if (loader != null) {
            Services.of(loader, FileSystemProvider.class).forEach(all::add);
        }
        return all;
    }

    public static FileSystemProvider forScheme(String scheme, ClassLoader loader) {
        if (scheme.equalsIgnoreCase("file")) {
            return HostFileSystem.get().provider();
        }
        for (FileSystemProvider provider : withThoseOf(loader)) {
            if (scheme.equalsIgnoreCase(provider.getScheme())) {
                return provider;
            }
        }
        return null;
    }
}
