package java.util.zip;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the entries of an archive in order, by their local headers. */
public class ZipInputStream extends InflaterInputStream implements ZipConstants {
    private final Charset charset;
    private final CRC32 crc = new CRC32();
    /** The entry that is being read, or null. */
    private ZipEntry entry;
    private int flags;
    /** Whether its header says that its descriptor has sizes of 64 bits. */
    private boolean isWide;
    /** What is left of a stored entry. */
    private long remaining;
    private boolean isAtEntryEnd;
    private byte[] skipped;

    public ZipInputStream(InputStream in) {
        this(in, StandardCharsets.UTF_8);
    }

    public ZipInputStream(InputStream in, Charset charset) {
        super(new PushbackInputStream(Objects.requireNonNull(in, "in is null"), Streams.BUFFER_SIZE), new Inflater(true));
        ownsInflater = true;
        this.charset = Objects.requireNonNull(charset, "charset is null");
    }

    protected ZipEntry createZipEntry(String name) {
        return new ZipEntry(name);
    }

    public ZipEntry getNextEntry() throws IOException {
        Streams.checkOpen(isClosed);
        if (entry != null) {
            closeEntry();
        }
        crc.reset();
        inf.reset();
        entry = readHeader();
        if (entry != null) {
            remaining = entry.size;
            isAtEntryEnd = false;
        }
        return entry;
    }

    public void closeEntry() throws IOException {
        Streams.checkOpen(isClosed);
        if (skipped == null) {
            skipped = new byte[8 * Streams.BUFFER_SIZE];
        }
        while (read(skipped, 0, skipped.length) != -1) {
            continue;
        }
        isAtEntryEnd = true;
    }

    /** Gives null for anything but a local header, such as the directory. */
    private ZipEntry readHeader() throws IOException {
        byte[] header = new byte[LOCHDR];
        if (in.readNBytes(header, 0, LOCHDR) < LOCHDR || Header.u32(header, 0) != LOCSIG) {
            return null;
        }
        flags = Header.u16(header, LOCFLG);
        byte[] nameBytes = readFully(Header.u16(header, LOCNAM));
        String name = Format.decode(nameBytes, 0, nameBytes.length, Format.charset(flags, charset));
        if (name == null || CENHDR + name.length() > Format.MAX_16) {
            throw new ZipException("invalid LOC header (bad entry name)");
        }
        ZipEntry next = createZipEntry(name);
        if ((flags & Format.IS_ENCRYPTED) != 0) {
            throw new ZipException("encrypted ZIP entry not supported");
        }
        next.method = Header.u16(header, LOCHOW);
        next.dosTime = Header.u32(header, LOCTIM);
        boolean hasDescriptor = (flags & Format.HAS_DESCRIPTOR) != 0;
        if (hasDescriptor && next.method != ZipEntry.DEFLATED) {
            throw new ZipException("only DEFLATED entries can have EXT descriptor");
        }
        long compressedSize = Header.u32(header, LOCSIZ);
        long size = Header.u32(header, LOCLEN);
        byte[] extra = readFully(Header.u16(header, LOCEXT));
        int block = Extras.find(extra, 0, extra.length, Extras.ZIP64);
        isWide = block >= 0 && (size == Format.MAX_32 || compressedSize == Format.MAX_32);
        if (extra.length > 0) {
            next.takeExtra(extra);
        }
        if (!hasDescriptor) {
            boolean hasWideSizes = isWide && Extras.dataLength(extra, block) >= 2 * Long.BYTES;
            next.crc = Header.u32(header, LOCCRC);
            next.size = hasWideSizes ? Header.u64(extra, block) : size;
            next.compressedSize = hasWideSizes ? Header.u64(extra, block + Long.BYTES) : compressedSize;
        }
        return next;
    }

    private byte[] readFully(int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new EOFException();
        }
        return bytes;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(isClosed);
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0 || entry == null) {
            return length == 0 ? 0 : -1;
        }
        if (entry.method != ZipEntry.DEFLATED && entry.method != ZipEntry.STORED) {
            throw new ZipException("invalid compression method");
        }
        int count = entry.method == ZipEntry.STORED ? readStored(bytes, offset, length)
                : readDeflated(bytes, offset, length);
        if (count < 0) {
            isAtEntryEnd = true;
            entry = null;
        }
        return count;
    }

    private int readStored(byte[] bytes, int offset, int length) throws IOException {
        if (remaining <= 0) {
            return -1;
        }
        int count = in.read(bytes, offset, (int) Math.min(length, remaining));
        if (count < 0) {
            throw new ZipException("unexpected EOF");
        }
        crc.update(bytes, offset, count);
        remaining -= count;
        if (remaining == 0) {
            checkCrc();
        }
        return count;
    }

    private int readDeflated(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        if (count >= 0) {
            crc.update(bytes, offset, count);
            return count;
        }
        int leftOver = inf.getRemaining();
        ((PushbackInputStream) in).unread(buf, len - leftOver, leftOver);
        if ((flags & Format.HAS_DESCRIPTOR) != 0) {
            readDescriptor();
        }
        Format.checkSize("size", entry.size, inf.getBytesWritten());
        Format.checkSize("compressed size", entry.compressedSize, inf.getBytesRead());
        checkCrc();
        return -1;
    }

    private void readDescriptor() throws IOException {
        // The signature is optional.
        long first = Header.u32(readFully(4), 0);
        entry.crc = first == EXTSIG ? Header.u32(readFully(4), 0) : first;
        if (isWide || inf.getBytesWritten() >= Format.MAX_32 || inf.getBytesRead() >= Format.MAX_32) {
            entry.compressedSize = Header.u64(readFully(8), 0);
            entry.size = Header.u64(readFully(8), 0);
        } else {
            entry.compressedSize = Header.u32(readFully(4), 0);
            entry.size = Header.u32(readFully(4), 0);
        }
    }

    private void checkCrc() throws ZipException {
        Format.checkCrc("CRC", entry.crc, crc.getValue());
    }

    @Override
    public int available() throws IOException {
        Streams.checkOpen(isClosed);
        return isAtEntryEnd ? 0 : 1;
    }
}
