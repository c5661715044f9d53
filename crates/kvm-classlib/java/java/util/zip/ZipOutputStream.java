package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Writes an archive, with the records of ZIP64 where it needs them. */
public class ZipOutputStream extends DeflaterOutputStream implements ZipConstants {
    public static final int STORED = ZipEntry.STORED;
    public static final int DEFLATED = ZipEntry.DEFLATED;

    private final Charset charset;
    private final List<WrittenEntry> entries = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final CRC32 crc = new CRC32();
    /** The entry that is being written, or null. */
    private WrittenEntry current;
    /** How much of the archive has been written, but for the data of the current entry. */
    private long position;
    /** How much of the current entry has been written, if it is stored. */
    private long stored;
    private byte[] comment = {};
    private int method = DEFLATED;
    private boolean isFinished;
    private boolean isClosed;

    public ZipOutputStream(OutputStream out) {
        this(out, StandardCharsets.UTF_8);
    }

    public ZipOutputStream(OutputStream out, Charset charset) {
        super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true));
        ownsDeflater = true;
        this.charset = Objects.requireNonNull(charset, "charset is null");
    }

    public void setComment(String text) {
        byte[] bytes = text == null ? new byte[0] : Format.encode(text, charset);
        if (bytes.length > Format.MAX_16) {
            throw new IllegalArgumentException("ZIP file comment too long");
        }
        comment = bytes;
    }

    public void setMethod(int method) {
        if (method != DEFLATED && method != STORED) {
            throw new IllegalArgumentException("invalid compression method");
        }
        this.method = method;
    }

    public void setLevel(int level) {
        def.setLevel(level);
    }

    public void putNextEntry(ZipEntry entry) throws IOException {
        Streams.checkOpen(isClosed);
        if (current != null) {
            closeEntry();
        }
        if (entry.dosTime == -1) {
            entry.setTime(System.currentTimeMillis());
        }
        if (entry.method == -1) {
            entry.method = method;
        }
        int flags = charset.equals(StandardCharsets.UTF_8) ? Format.IS_UTF_8 : 0;
        if (entry.method == STORED) {
            completeStored(entry);
        } else if (entry.method != DEFLATED) {
            throw new ZipException("unsupported compression method");
        } else if (entry.size == -1 || entry.compressedSize == -1 || entry.crc == -1 || !entry.isCompressedSizeGiven) {
            flags |= Format.HAS_DESCRIPTOR;
        }
        WrittenEntry next = new WrittenEntry(entry, position, charset, flags);
        Header header = next.localHeader();
        if (!names.add(entry.name)) {
            throw new ZipException("duplicate entry: " + entry.name);
        }
        current = next;
        entries.add(next);
        emit(header);
    }

    private static void completeStored(ZipEntry entry) throws ZipException {
        if (entry.size == -1) {
            entry.size = entry.compressedSize;
        } else if (entry.compressedSize == -1) {
            entry.compressedSize = entry.size;
        } else if (entry.size != entry.compressedSize) {
            throw new ZipException("STORED entry where compressed != uncompressed size");
        }
        if (entry.size == -1 || entry.crc == -1) {
            throw new ZipException("STORED entry missing size, compressed size, or crc-32");
        }
    }

    private void emit(Header header) throws IOException {
        header.writeTo(out);
        position += header.size();
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(isClosed);
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0) {
            return;
        }
        if (current == null) {
            throw new ZipException("no current ZIP entry");
        }
        if (current.entry.method == DEFLATED) {
            super.write(bytes, offset, length);
        } else {
            stored += length;
            if (stored > current.entry.size) {
                throw new ZipException("attempt to write past end of STORED entry");
            }
            out.write(bytes, offset, length);
        }
        crc.update(bytes, offset, length);
    }

    public void closeEntry() throws IOException {
        Streams.checkOpen(isClosed);
        if (current == null) {
            return;
        }
        if (current.entry.method == DEFLATED) {
            closeDeflated(current.entry);
        } else {
            Format.checkSize("size", current.entry.size, stored);
            Format.checkCrc("crc-32", current.entry.crc, crc.getValue());
        }
        position += current.entry.compressedSize;
        stored = 0;
        crc.reset();
        current = null;
    }

    private void closeDeflated(ZipEntry entry) throws IOException {
        drain();
        if (current.hasDescriptor()) {
            entry.size = def.getBytesRead();
            entry.compressedSize = def.getBytesWritten();
            entry.crc = crc.getValue();
            emit(current.descriptor());
        } else {
            Format.checkSize("size", entry.size, def.getBytesRead());
            Format.checkSize("compressed size", entry.compressedSize, def.getBytesWritten());
            Format.checkCrc("CRC-32", entry.crc, crc.getValue());
        }
        def.reset();
    }

    @Override
    public void finish() throws IOException {
        Streams.checkOpen(isClosed);
        if (isFinished) {
            return;
        }
        if (current != null) {
            closeEntry();
        }
        long offset = position;
        for (WrittenEntry entry : entries) {
            emit(entry.centralHeader());
        }
        writeEnd(offset, position - offset, entries.size());
        isFinished = true;
    }

    /** Each pair of zeros numbers disks, of which there is one. */
    private void writeEnd(long offset, long size, int count) throws IOException {
        Header end = new Header();
        if (offset >= Format.MAX_32 || size >= Format.MAX_32 || count >= Format.MAX_16) {
            end.u32(Format.END64_SIGNATURE).u64(Format.END64_SIZE - Integer.BYTES - Long.BYTES);
            end.u16(WrittenEntry.VERSION_ZIP64).u16(WrittenEntry.VERSION_ZIP64).u32(0).u32(0);
            end.u64(count).u64(count).u64(size).u64(offset);
            end.u32(Format.LOCATOR_SIGNATURE).u32(0).u64(position).u32(1);
        }
        int narrowCount = Math.min(count, Format.MAX_16);
        end.u32(ENDSIG).u16(0).u16(0).u16(narrowCount).u16(narrowCount);
        end.u32(Math.min(size, Format.MAX_32)).u32(Math.min(offset, Format.MAX_32));
        emit(end.u16(comment.length).bytes(comment));
    }

    @Override
    public void close() throws IOException {
        try {
            super.close();
        } finally {
            isClosed = true;
        }
    }
}
