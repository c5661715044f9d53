package java.kvm.files;

import java.io.IOException;
import java.kvm.io.FileCall;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.Set;

/** What the host said of a file at one moment. */
class HostAttributes implements BasicFileAttributes {
    static final int PERMISSIONS = 07777;
    static final int OWNER_WRITE = 0200;

    final long[] details;

    HostAttributes(long[] details) {
        this.details = details;
    }

    static HostAttributes read(HostPath path, boolean followLink) throws IOException {
        return new HostAttributes(new FileCall(path.name()).details(followLink));
    }

    /** Null if there is no such file. */
    static HostAttributes readIfExists(HostPath path, boolean followLink) throws IOException {
        long[] details = new FileCall(path.name()).detailsIfExists(followLink);
        return details == null ? null : new HostAttributes(details);
    }

    static int modeOf(Set<?> permissions) {
        int mode = 0;
        for (Object permission : permissions) {
            mode |= 0400 >> ((PosixFilePermission) permission).ordinal();
        }
        return mode;
    }

    final int mode() {
        return (int) details[FileCall.MODE];
    }

    final FileTime time(int place) {
        return FileTime.from(Instant.ofEpochSecond(details[place], details[place + 1]));
    }

    @Override
    public FileTime lastModifiedTime() {
        return time(FileCall.MODIFIED);
    }

    @Override
    public FileTime lastAccessTime() {
        return time(FileCall.ACCESSED);
    }

    @Override
    public FileTime creationTime() {
        return time(FileCall.CREATED);
    }

    @Override
    public boolean isRegularFile() {
        return details[FileCall.KIND] == FileCall.FILE;
    }

    @Override
    public boolean isDirectory() {
        return details[FileCall.KIND] == FileCall.DIRECTORY;
    }

    @Override
    public boolean isSymbolicLink() {
        return details[FileCall.KIND] == FileCall.LINK;
    }

    @Override
    public boolean isOther() {
        return details[FileCall.KIND] > FileCall.LINK;
    }

    @Override
    public long size() {
        return details[FileCall.LENGTH];
    }

    @Override
    public Object fileKey() {
        long number = details[FileCall.NUMBER];
        return number == 0 ? null : "(dev=" + Long.toHexString(details[FileCall.DEVICE]) + ",ino=" + number + ")";
    }

    /** The attributes on Unix. */
    static final class Posix extends HostAttributes implements PosixFileAttributes {
        Posix(HostAttributes basic) {
            super(basic.details);
        }

        @Override
        public UserPrincipal owner() {
            return new Account((int) details[FileCall.OWNER]);
        }

        @Override
        public GroupPrincipal group() {
            return new Account.Group((int) details[FileCall.GROUP]);
        }

        @Override
        public Set<PosixFilePermission> permissions() {
            Set<PosixFilePermission> permissions = new LinkedHashSet<>();
            for (PosixFilePermission each : PosixFilePermission.values()) {
                if ((mode() & 0400 >> each.ordinal()) != 0) {
                    permissions.add(each);
                }
            }
            return permissions;
        }
    }

    /** The attributes on Windows. */
    static final class Dos extends HostAttributes implements DosFileAttributes {
        Dos(HostAttributes basic) {
            super(basic.details);
        }

        @Override
        public boolean isReadOnly() {
            return (details[FileCall.DOS_ATTRIBUTES] & 1) != 0;
        }

        @Override
        public boolean isHidden() {
            return (details[FileCall.DOS_ATTRIBUTES] & 2) != 0;
        }

        @Override
        public boolean isSystem() {
            return (details[FileCall.DOS_ATTRIBUTES] & 4) != 0;
        }

        @Override
        public boolean isArchive() {
            return (details[FileCall.DOS_ATTRIBUTES] & 32) != 0;
        }
    }
}
