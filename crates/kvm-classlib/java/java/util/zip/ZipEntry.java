package java.util.zip;

import java.util.Objects;

/** What an archive says of one of its files. A number that is not known is -1. */
public class ZipEntry implements ZipConstants, Cloneable {
    public static final int STORED = 0;
    public static final int DEFLATED = 8;

    /** The end of 2099, after which the time of MS-DOS is not trusted. */
    private static final long LAST_DOS_MILLIS = 4_102_444_799_999L;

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
        if (times != null && times.modified() != Times.NONE) {
            return times.modified();
        }
        return dosTime == -1 ? -1 : Times.fromDos(dosTime);
    }

    public void setTime(long millis) {
        dosTime = Times.toDos(Math.min(millis, LAST_DOS_MILLIS));
        boolean fits = dosTime != Times.FIRST_DOS_TIME && millis <= LAST_DOS_MILLIS;
        times = fits && times == null ? null : Times.withModified(times, fits ? Times.NONE : millis);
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
