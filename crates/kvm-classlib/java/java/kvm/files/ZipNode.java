package java.kvm.files;

import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;

/** A file or a directory of an archive, which serves as its own attributes. */
final class ZipNode implements BasicFileAttributes, Cloneable {
    /** Its size, method and times. The name does not count. */
    ZipEntry entry;
    /** Null while they are only in the archive, under {@link #stored}. */
    byte[] bytes;
    ZipEntry stored;
    /** Null unless it is a directory. */
    Map<String, ZipNode> children;

    ZipNode(ZipEntry entry, boolean isDirectory) {
        this.entry = entry;
        stored = entry;
        children = isDirectory ? new LinkedHashMap<>() : null;
    }

    static ZipNode fresh(boolean isDirectory) {
        ZipNode node = new ZipNode(new ZipEntry(""), isDirectory);
        node.replace(new byte[0]);
        return node;
    }

    void replace(byte[] contents) {
        bytes = contents;
        entry = new ZipEntry(entry);
        entry.setTime(System.currentTimeMillis());
    }

    /** Changes replace what a node holds, so a copy stays as it is. */
    ZipNode copy() {
        try {
            return (ZipNode) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    @Override
    public FileTime lastModifiedTime() {
        return Objects.requireNonNullElse(entry.getLastModifiedTime(), FileTime.fromMillis(0));
    }

    @Override
    public FileTime lastAccessTime() {
        return Objects.requireNonNullElse(entry.getLastAccessTime(), lastModifiedTime());
    }

    @Override
    public FileTime creationTime() {
        return Objects.requireNonNullElse(entry.getCreationTime(), lastModifiedTime());
    }

    @Override
    public boolean isRegularFile() {
        return children == null;
    }

    @Override
    public boolean isDirectory() {
        return children != null;
    }

    @Override
    public boolean isSymbolicLink() {
        return false;
    }

    @Override
    public boolean isOther() {
        return false;
    }

    @Override
    public long size() {
        return bytes != null ? bytes.length : Math.max(stored.getSize(), 0);
    }

    @Override
    public Object fileKey() {
        return null;
    }
}
