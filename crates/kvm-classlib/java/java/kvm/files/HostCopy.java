package java.kvm.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.io.FileCall;
import java.kvm.io.OpenFile;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Copies and moves the host's files. */
final class HostCopy {
    private HostCopy() {}

    static void copy(HostPath source, HostPath target, CopyOptions options) throws IOException {
        HostAttributes file = HostAttributes.read(source, options.followsLinks);
        if (file.isRegularFile()) {
            new FileCall(source.name()).act(FileCall.MAY_READ);
        }
        if (makeWay(source, file, target, options)) {
            duplicate(source, file, target, options.keepsAttributes);
        }
    }

    static void move(HostPath source, HostPath target, CopyOptions options) throws IOException {
        FileCall call = new FileCall(source.name(), target.name());
        if (options.isAtomic) {
            call.act(FileCall.RENAME);
            return;
        }
        HostAttributes file = HostAttributes.read(source, false);
        HostAttributes old = HostAttributes.readIfExists(target, false);
        // One file takes the place of another in one step, so a failure loses neither.
        boolean overwrites = options.replaces && old != null && !old.isDirectory() && !file.isDirectory();
        if (overwrites ? isSame(source, file, target, old) : !makeWay(source, file, target, options)) {
            return;
        }
        try {
            call.act(FileCall.RENAME);
        } catch (AtomicMoveNotSupportedException otherDevice) {
            if (file.isDirectory()) {
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(source)) {
                    if (entries.iterator().hasNext()) {
                        throw new DirectoryNotEmptyException(source.toString());
                    }
                }
            }
            if (overwrites) {
                Files.delete(target);
            }
            duplicate(source, file, target, true);
            Files.delete(source);
        }
    }

    static boolean isSame(HostPath path, HostAttributes file, HostPath otherPath, HostAttributes other)
            throws IOException {
        if (file.fileKey() != null) {
            return file.fileKey().equals(other.fileKey());
        }
        return file.isSymbolicLink() || other.isSymbolicLink()
                ? path.toAbsolutePath().equals(otherPath.toAbsolutePath())
                : path.toRealPath().equals(otherPath.toRealPath());
    }

    /** Gives false if the target is the source. */
    private static boolean makeWay(HostPath source, HostAttributes file, HostPath target, CopyOptions options)
            throws IOException {
        HostAttributes old = HostAttributes.readIfExists(target, false);
        if (old == null) {
            return true;
        }
        if (isSame(source, file, target, old)) {
            return false;
        }
        if (!options.replaces) {
            throw new FileAlreadyExistsException(target.toString());
        }
        Files.delete(target);
        return true;
    }

    private static void duplicate(HostPath source, HostAttributes file, HostPath target, boolean keepsAttributes)
            throws IOException {
        int permissions = file.mode() & HostAttributes.PERMISSIONS;
        if (file.isSymbolicLink()) {
            Files.createSymbolicLink(target, Files.readSymbolicLink(source));
            return;
        }
        if (file.isOther()) {
            throw new FileSystemException(source.toString(), null, "kvm cannot copy a device, a pipe or a socket");
        }
        if (file.isDirectory()) {
            new FileCall(target.name()).makeDirectory(permissions);
        } else {
            copyBytes(source, target, permissions);
        }
        if (keepsAttributes) {
            HostView view = new HostView(target, true, "basic");
            try {
                view.change(FileCall.SET_OWNER, file.details[FileCall.OWNER], 0);
                view.change(FileCall.SET_GROUP, file.details[FileCall.GROUP], 0);
            } catch (IOException notAllowed) {
                // The copy is then its maker's, and must not run as its maker for others.
                permissions &= 0777;
            }
            view.change(FileCall.SET_PERMISSIONS, permissions, 0);
            view.setTimes(file.lastModifiedTime(), file.lastAccessTime(), null);
        }
    }

    private static void copyBytes(HostPath source, HostPath target, int permissions) throws IOException {
        try (InputStream in = Files.newInputStream(source)) {
            OpenFile copy = OpenFile.open(target.name(), OpenFile.WRITE | OpenFile.CREATE_NEW, permissions & 0777);
            try (OutputStream out = new FileOutput(copy)) {
                in.transferTo(out);
            } catch (IOException failure) {
                Files.deleteIfExists(target);
                throw failure;
            }
        }
    }
}
