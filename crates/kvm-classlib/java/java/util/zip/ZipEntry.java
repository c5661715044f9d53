package java.util.zip;

import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Objects;

/** What an archive says of one of its files. A number that is not known is -1. */
public class ZipEntry implements ZipConstants, Cloneable {
    public static final int STORED = 0;
    public static final int DEFLATED = 8;

    /** The end of 2099, after which the time of MS-DOS is not trusted. */
    private static final long LAST_DOS_MILLIS = 4_102_444_799_999L;
    private static final int LAST_DOS_YEAR = 2107;

    final String name;
    /** As {@link Times#toDos} gives it. */
    long dosTime = -1;
    /** Null if there is only the time of MS-DOS. It is never changed, so copies share it. */
    Times times;
    long crc = -1;
    long size = -1;
    long compressedSize = -1;
    /** One that was read from an archive says nothing of how large another deflater's output will be. */
    boolean isCompressedSizeGiven;
    int method = -1;
    int flags;
    byte[] extra;
    String comment;
    /** Its number in the directory that it came from, which tells entries of one name apart. */
    int index = -1;

    public ZipEntry(String name) {
        this.name = Objects.requireNonNull(name, "name");
        if (!fitsHeader(null, null)) {
            throw new IllegalArgumentException("entry name too long");
        }
    }

    public ZipEntry(ZipEntry other) {
        name = Objects.requireNonNull(other, "entry").name;
        dosTime = other.dosTime;
        times = other.times;
        crc = other.crc;
        size = other.size;
        compressedSize = other.compressedSize;
        isCompressedSizeGiven = other.isCompressedSizeGiven;
        method = other.method;
        flags = other.flags;
        extra = other.extra;
        comment = other.comment;
        index = other.index;
    }

    private boolean fitsHeader(byte[] newExtra, String newComment) {
        long length = (newExtra == null ? 0L : newExtra.length) + (newComment == null ? 0 : newComment.length());
        return CENHDR + name.length() + length <= Format.MAX_16;
    }

    public String getName() {
        return name;
    }

    public boolean isDirectory() {
        return name.endsWith("/");
    }

    public long getTime() {
        FileTime exact = Times.get(times, Times.MODIFIED);
        return exact != null ? exact.toMillis() : dosTime == -1 ? -1 : Times.fromDos(dosTime);
    }

    public void setTime(long millis) {
        dosTime = Times.toDos(Math.min(millis, LAST_DOS_MILLIS));
        boolean fits = dosTime != Times.FIRST_DOS_TIME && millis <= LAST_DOS_MILLIS;
        times = fits && times == null ? null
                : Times.with(times, Times.MODIFIED, fits ? null : FileTime.fromMillis(millis));
    }

    public LocalDateTime getTimeLocal() {
        FileTime exact = Times.get(times, Times.MODIFIED);
        return exact != null ? LocalDateTime.ofInstant(exact.toInstant(), ZoneId.systemDefault())
                : Times.localFromDos(dosTime);
    }

    public void setTimeLocal(LocalDateTime time) {
        dosTime = Times.toDos(time);
        boolean fits = dosTime != Times.FIRST_DOS_TIME && time.getYear() <= LAST_DOS_YEAR;
        times = Times.with(times, Times.MODIFIED, fits ? null
                : FileTime.from(time.atZone(ZoneId.systemDefault()).toInstant()));
    }

    public FileTime getLastModifiedTime() {
        FileTime exact = Times.get(times, Times.MODIFIED);
        return exact != null || dosTime == -1 ? exact : FileTime.fromMillis(getTime());
    }

    public ZipEntry setLastModifiedTime(FileTime time) {
        times = Times.with(times, Times.MODIFIED, Objects.requireNonNull(time, "lastModifiedTime"));
        dosTime = Times.toDos(time.toMillis());
        return this;
    }

    public FileTime getLastAccessTime() {
        return Times.get(times, Times.ACCESSED);
    }

    public ZipEntry setLastAccessTime(FileTime time) {
        times = Times.with(times, Times.ACCESSED, Objects.requireNonNull(time, "lastAccessTime"));
        return this;
    }

    public FileTime getCreationTime() {
        return Times.get(times, Times.CREATED);
    }

    public ZipEntry setCreationTime(FileTime time) {
        times = Times.with(times, Times.CREATED, Objects.requireNonNull(time, "creationTime"));
        return this;
    }

    public long getSize() {
        return size;
    }

    public void setSize(long size) {
        if (size < 0) {
            throw new IllegalArgumentException("invalid entry size");
        }
        this.size = size;
    }

    public long getCompressedSize() {
        return compressedSize;
    }

    public void setCompressedSize(long compressedSize) {
        this.compressedSize = compressedSize;
        isCompressedSizeGiven = true;
    }

    public long getCrc() {
        return crc;
    }

    public void setCrc(long crc) {
        if (crc < 0 || crc > Format.MAX_32) {
            throw new IllegalArgumentException("invalid entry crc-32");
        }
        this.crc = crc;
    }

    public int getMethod() {
        return method;
    }

    public void setMethod(int method) {
        if (method != STORED && method != DEFLATED) {
            throw new IllegalArgumentException("invalid compression method");
        }
        this.method = method;
    }

    public byte[] getExtra() {
        return extra;
    }

    public void setExtra(byte[] extra) {
        if (extra != null && !fitsHeader(extra, comment)) {
            throw new IllegalArgumentException("invalid extra field length");
        }
        takeExtra(extra);
    }

    final void takeExtra(byte[] bytes) {
        extra = bytes;
        if (bytes != null) {
            times = Times.read(times, bytes);
        }
    }

    public String getComment() {
        return comment;
    }

    public void setComment(String comment) {
        if (comment != null && !fitsHeader(extra, comment)) {
            throw new IllegalArgumentException("entry comment too long");
        }
        this.comment = comment;
    }

    @Override
    public Object clone() {
        try {
            ZipEntry copy = (ZipEntry) super.clone();
            copy.extra = extra == null ? null : extra.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible.toString());
        }
    }

    @Override
    @SuppressWarnings("overrides")
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return getName();
    }
}
