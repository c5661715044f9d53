package java.nio.file.attribute;

import java.io.IOException;
import java.util.Set;

/** Reads and changes {@link PosixFileAttributes}. */
public interface PosixFileAttributeView extends BasicFileAttributeView, FileOwnerAttributeView {
    @Override
    String name();

    @Override
    PosixFileAttributes readAttributes() throws IOException;

    void setPermissions(Set<PosixFilePermission> permissions) throws IOException;

    void setGroup(GroupPrincipal group) throws IOException;
}
