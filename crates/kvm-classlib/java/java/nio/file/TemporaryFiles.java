package java.nio.file;

import java.io.IOException;
import java.kvm.files.HostFileSystem;
import java.kvm.security.Entropy;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Makes files and directories under new names. Each is made in one step that fails if the name is taken. */
final class TemporaryFiles {
    private TemporaryFiles() {}

    /** Only its owner can use it, unless the attributes say otherwise. */
    static Path create(Path parent, String prefix, String suffix, boolean isDirectory, FileAttribute<?>[] attributes)
            throws IOException {
        Path directory = parent != null ? parent : Path.of(System.getProperty("java.io.tmpdir", "."));
        FileSystem system = directory.getFileSystem();
        if (attributes.length == 0 && system == FileSystems.getDefault() && HostFileSystem.isPosix()) {
            Set<PosixFilePermission> own = PosixFilePermissions.fromString(isDirectory ? "rwx------" : "rw-------");
            attributes = new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(own)};
        }
        while (true) {
            String number = Long.toUnsignedString(Entropy.nextLong());
            Path name = system.getPath((prefix == null ? "" : prefix) + number + (suffix == null ? ".tmp" : suffix));
            if (name.getParent() != null) {
                throw new IllegalArgumentException("Invalid prefix or suffix");
            }
            try {
                Path path = directory.resolve(name);
                return isDirectory ? Files.createDirectory(path, attributes) : Files.createFile(path, attributes);
            } catch (FileAlreadyExistsException taken) {
                // Another name will do.
            }
        }
    }
}
