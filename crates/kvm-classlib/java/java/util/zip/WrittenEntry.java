package java.util.zip;

import java.nio.charset.Charset;

/** An entry of an archive that is being written, and the records that describe it. */
final class WrittenEntry implements ZipConstants {
    // The versions of the format that a reader needs.
    private static final int VERSION_STORED = 10;
    private static final int VERSION_DEFLATED = 20;
    static final int VERSION_ZIP64 = 45;

    final ZipEntry entry;
    /** Of its local header. */
    private final long offset;
    private final Charset charset;
    private final int flags;
    private final byte[] name;

    WrittenEntry(ZipEntry entry, long offset, Charset charset, int flags) {
        this.entry = entry;
        this.offset = offset;
        this.charset = charset;
        this.flags = flags;
        name = Format.encode(entry.name, charset);
    }

    boolean hasDescriptor() {
        return (flags & Format.HAS_DESCRIPTOR) != 0;
    }

    private boolean hasWideSize() {
        return entry.size >= Format.MAX_32 || entry.compressedSize >= Format.MAX_32;
    }

    private int version(boolean isWide) {
        return isWide ? VERSION_ZIP64 : entry.method == ZipEntry.STORED ? VERSION_STORED : VERSION_DEFLATED;
    }

    private byte[] extra(Header wideFields, boolean isCentral) {
        Header extra = new Header();
        if (wideFields.size() > 0) {
            extra.u16(Extras.ZIP64).u16(wideFields.size()).bytes(wideFields.toByteArray());
        }
        if (entry.times != null) {
            entry.times.write(extra, isCentral);
        }
        if (entry.extra != null) {
            Extras.copyOthers(entry.extra, extra);
        }
        return extra.toByteArray();
    }

    Header localHeader() throws ZipException {
        boolean isWide = !hasDescriptor() && hasWideSize();
        byte[] extra = extra(isWide ? new Header().u64(entry.size).u64(entry.compressedSize) : new Header(), false);
        checkLength(Math.max(name.length, extra.length));
        Header header = new Header().u32(LOCSIG).u16(version(isWide)).u16(flags).u16(entry.method).u32(entry.dosTime);
        if (hasDescriptor()) {
            header.u32(0).u32(0).u32(0);
        } else {
            header.u32(entry.crc).u32(isWide ? Format.MAX_32 : entry.compressedSize);
            header.u32(isWide ? Format.MAX_32 : entry.size);
        }
        return header.u16(name.length).u16(extra.length).bytes(name).bytes(extra);
    }

    Header descriptor() {
        Header header = new Header().u32(EXTSIG).u32(entry.crc);
        return hasWideSize() ? header.u64(entry.compressedSize).u64(entry.size)
                : header.u32(entry.compressedSize).u32(entry.size);
    }

    Header centralHeader() throws ZipException {
        Header wideFields = new Header();
        long size = narrow(entry.size, wideFields);
        long compressedSize = narrow(entry.compressedSize, wideFields);
        long narrowOffset = narrow(offset, wideFields);
        byte[] extra = extra(wideFields, true);
        byte[] comment = entry.comment == null ? new byte[0] : Format.encode(entry.comment, charset);
        checkLength(CENHDR + name.length + extra.length + comment.length);
        int version = version(wideFields.size() > 0);
        Header header = new Header().u32(CENSIG).u16(version).u16(version).u16(flags).u16(entry.method);
        header.u32(entry.dosTime).u32(entry.crc).u32(compressedSize).u32(size);
        header.u16(name.length).u16(extra.length).u16(comment.length);
        // The disk, and two fields of attributes.
        header.u16(0).u16(0).u32(0);
        return header.u32(narrowOffset).bytes(name).bytes(extra).bytes(comment);
    }

    /** What a field of 32 bits says of a value. One that it cannot hold joins the wide fields. */
    private static long narrow(long value, Header wideFields) {
        if (value >= Format.MAX_32) {
            wideFields.u64(value);
        }
        return Math.min(value, Format.MAX_32);
    }

    private static void checkLength(int length) throws ZipException {
        if (length > Format.MAX_16) {
            throw new ZipException("invalid CEN header (bad header size)");
        }
    }
}
