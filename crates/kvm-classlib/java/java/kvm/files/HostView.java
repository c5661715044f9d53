package java.kvm.files;

import java.io.IOException;
import java.kvm.io.FileCall;
import java.nio.file.ProviderMismatchException;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributeView;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads and changes the attributes of one of the host's files. */
class HostView implements BasicFileAttributeView {
    private final HostPath path;
    private final boolean followLink;
    private final String name;

    HostView(HostPath path, boolean followLink, String name) {
        this.path = path;
        this.followLink = followLink;
        this.name = name;
    }

    /** Null if the host has no view of this name. */
    static HostView named(String name, HostPath path, boolean followLink) {
        if (!HostFileSystem.get().supportedFileAttributeViews().contains(name)) {
            return null;
        }
        return name.equals("basic") ? new HostView(path, followLink, name)
                : name.equals("dos") ? new Dos(path, followLink) : new Posix(path, followLink, name);
    }

    static String nameOf(Class<?> type) {
        return Objects.requireNonNull(type) == BasicFileAttributeView.class ? "basic"
                : type == PosixFileAttributeView.class ? "posix" : type == FileOwnerAttributeView.class ? "owner"
                : type == DosFileAttributeView.class ? "dos" : "";
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public BasicFileAttributes readAttributes() throws IOException {
        return read();
    }

    final HostAttributes read() throws IOException {
        return HostAttributes.read(path, followLink);
    }

    final void change(int what, long value, int nanos) throws IOException {
        new FileCall(path.name()).change(followLink, what, value, nanos);
    }

    /** As on HotSpot for Unix, the time of creation stays. */
    @Override
    public void setTimes(FileTime modified, FileTime accessed, FileTime created) throws IOException {
        setTime(FileCall.SET_MODIFIED, modified);
        setTime(FileCall.SET_ACCESSED, accessed);
    }

    private void setTime(int what, FileTime time) throws IOException {
        if (time != null) {
            change(what, time.toInstant().getEpochSecond(), time.toInstant().getNano());
        }
    }

    /** The attributes by their names. */
    Map<String, Object> readAll() throws IOException {
        return NamedAttributes.of(read());
    }

    /** Gives false if no such attribute can be changed. */
    boolean set(String attribute, Object value) throws IOException {
        return NamedAttributes.setTime(this, attribute, value);
    }

    /** The views "owner", "posix" and "unix", each of which has more names than the last. */
    static final class Posix extends HostView implements PosixFileAttributeView {
        Posix(HostPath path, boolean followLink, String name) {
            super(path, followLink, name);
        }

        @Override
        public PosixFileAttributes readAttributes() throws IOException {
            return new HostAttributes.Posix(read());
        }

        @Override
        public UserPrincipal getOwner() throws IOException {
            return readAttributes().owner();
        }

        private static int numberOf(UserPrincipal principal) {
            if (!(Objects.requireNonNull(principal) instanceof Account)) {
                throw new ProviderMismatchException();
            }
            return ((Account) principal).number;
        }

        @Override
        public void setOwner(UserPrincipal owner) throws IOException {
            if (owner instanceof Account.Group) {
                throw new IOException("'owner' parameter can't be a group");
            }
            change(FileCall.SET_OWNER, numberOf(owner), 0);
        }

        @Override
        public void setGroup(GroupPrincipal group) throws IOException {
            change(FileCall.SET_GROUP, numberOf(group), 0);
        }

        @Override
        public void setPermissions(Set<PosixFilePermission> permissions) throws IOException {
            change(FileCall.SET_PERMISSIONS, HostAttributes.modeOf(permissions), 0);
        }

        @Override
        Map<String, Object> readAll() throws IOException {
            HostAttributes.Posix file = new HostAttributes.Posix(read());
            Map<String, Object> all = name().equals("owner") ? new HashMap<>() : NamedAttributes.of(file);
            all.put("owner", file.owner());
            if (!name().equals("owner")) {
                all.put("group", file.group());
                all.put("permissions", file.permissions());
            }
            if (name().equals("unix")) {
                long[] details = file.details;
                all.putAll(Map.of("mode", file.mode(), "ino", details[FileCall.NUMBER], "dev", details[FileCall.DEVICE],
                        "rdev", details[FileCall.SPECIAL_DEVICE], "nlink", (int) details[FileCall.LINKS],
                        "uid", (int) details[FileCall.OWNER], "gid", (int) details[FileCall.GROUP],
                        "ctime", file.time(FileCall.CHANGED)));
            }
            return all;
        }

        @Override
        boolean set(String attribute, Object value) throws IOException {
            int number = name().equals("unix") ? List.of("mode", "uid", "gid").indexOf(attribute) : -1;
            if (number >= 0) {
                change(FileCall.SET_PERMISSIONS + number, (Integer) value, 0);
            } else if (attribute.equals("owner")) {
                setOwner((UserPrincipal) value);
            } else if (name().equals("owner")) {
                return false;
            } else if (attribute.equals("group")) {
                setGroup((GroupPrincipal) value);
            } else if (attribute.equals("permissions")) {
                change(FileCall.SET_PERMISSIONS, HostAttributes.modeOf((Set<?>) value), 0);
            } else {
                return super.set(attribute, value);
            }
            return true;
        }
    }

    /** The view "dos". */
    static final class Dos extends HostView implements DosFileAttributeView {
        Dos(HostPath path, boolean followLink) {
            super(path, followLink, "dos");
        }

        @Override
        public DosFileAttributes readAttributes() throws IOException {
            return new HostAttributes.Dos(read());
        }

        @Override
        public void setReadOnly(boolean value) throws IOException {
            change(FileCall.SET_PERMISSIONS, value ? 0 : HostAttributes.OWNER_WRITE, 0);
        }

        @Override
        public void setHidden(boolean value) throws IOException {
            set("hidden", value);
        }

        @Override
        public void setSystem(boolean value) throws IOException {
            set("system", value);
        }

        @Override
        public void setArchive(boolean value) throws IOException {
            set("archive", value);
        }

        @Override
        Map<String, Object> readAll() throws IOException {
            DosFileAttributes file = readAttributes();
            Map<String, Object> all = NamedAttributes.of(file);
            all.putAll(Map.of("readonly", file.isReadOnly(), "hidden", file.isHidden(), "system", file.isSystem(),
                    "archive", file.isArchive()));
            return all;
        }

        @Override
        boolean set(String attribute, Object value) throws IOException {
            if (attribute.equals("readonly")) {
                setReadOnly((Boolean) value);
            } else if (!List.of("hidden", "system", "archive").contains(attribute)) {
                return super.set(attribute, value);
            } else if (!value.equals(readAll().get(attribute))) {
                throw new UnsupportedOperationException("kvm cannot change the attribute dos:" + attribute);
            }
            return true;
        }
    }
}
