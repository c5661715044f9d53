package java.util.zip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The central directory of an archive. It is checked once, so that nothing can go wrong in making an entry. */
final class Directory implements ZipConstants {
    private static final int MOST_BYTES = Integer.MAX_VALUE - 8;

    private final Charset charset;
    private final byte[] bytes;
    /** Where the archive begins in its file. */
    private final long start;
    final String comment;
    private final List<String> names = new ArrayList<>();
    /** Where each entry's header is among the bytes. */
    private final int[] places;
    /** The number of the last entry of each name. */
    private final Map<String, Integer> indices = new HashMap<>();

    Directory(Archive archive, Charset charset) throws IOException {
        this.charset = charset;
        EndRecord end = EndRecord.find(archive);
        comment = end.comment == null ? null : Format.decode(end.comment, 0, end.comment.length, charset);
        start = end.position - end.directorySize - end.directoryOffset;
        if (end.position > 0) {
            check(end);
        }
        int size = end.position > 0 ? (int) end.directorySize : 0;
        bytes = archive.readFully(end.position - size, size);
        // The count is no guide, since many tools let it wrap around at 65,536.
        places = new int[size / CENHDR];
        int at = 0;
        while (at <= size - CENHDR) {
            at = add(at);
        }
        if (at != size) {
            throw new ZipException("invalid CEN header (bad header size)");
        }
    }

    private void check(EndRecord end) throws ZipException {
        if (end.directorySize < 0 || end.directorySize > end.position) {
            throw new ZipException("invalid END header (bad central directory size)");
        }
        if (end.directoryOffset < 0 || start < 0) {
            throw new ZipException("invalid END header (bad central directory offset)");
        }
        if (end.directorySize > MOST_BYTES) {
            throw new ZipException("invalid END header (central directory size too large)");
        }
        if (end.count < 0 || end.count > end.directorySize / CENHDR) {
            throw new ZipException("invalid END header (total entries count too large)");
        }
    }

    /** Gives the place of the next header. */
    private int add(int at) throws ZipException {
        if (Header.u32(bytes, at) != CENSIG) {
            throw new ZipException("invalid CEN header (bad signature)");
        }
        int flags = Header.u16(bytes, at + CENFLG);
        if ((flags & Format.IS_ENCRYPTED) != 0) {
            throw new ZipException("invalid CEN header (encrypted entry)");
        }
        int method = Header.u16(bytes, at + CENHOW);
        if (method != ZipEntry.STORED && method != ZipEntry.DEFLATED) {
            throw new ZipException("invalid CEN header (bad compression method: " + method + ")");
        }
        int nameLength = Header.u16(bytes, at + CENNAM);
        int extraLength = Header.u16(bytes, at + CENEXT);
        int commentLength = Header.u16(bytes, at + CENCOM);
        int length = CENHDR + nameLength + extraLength + commentLength;
        if (length > Format.MAX_16 || length > bytes.length - at) {
            throw new ZipException("invalid CEN header (bad header size)");
        }
        checkExtra(at, at + CENHDR + nameLength, extraLength);
        Charset text = Format.charset(flags, charset);
        String name = Format.decode(bytes, at + CENHDR, nameLength, text);
        int next = at + length;
        if (name == null || commentLength > 0 && Format.decode(bytes, next - commentLength, commentLength, text) == null) {
            throw new ZipException("invalid CEN header (bad entry name or comment)");
        }
        places[names.size()] = at;
        indices.put(name, names.size());
        names.add(name);
        return next;
    }

    private void checkExtra(int header, int extra, int extraLength) throws ZipException {
        int wideFields = (isWide(header, CENLEN) ? 1 : 0) + (isWide(header, CENSIZ) ? 1 : 0)
                + (isWide(header, CENOFF) ? 1 : 0);
        boolean hasWideDisk = Header.u16(bytes, header + CENDSK) == Format.MAX_16;
        if (extraLength == 0 && (wideFields > 0 || hasWideDisk)) {
            throw new ZipException("Invalid CEN header (invalid zip64 extra len size)");
        }
        int end = extra + extraLength;
        for (int at = extra, length; end - at >= Extras.BLOCK_HEADER; at += length) {
            int tag = Header.u16(bytes, at);
            length = Extras.blockLength(bytes, at, end);
            if (length == 0) {
                throw new ZipException(String.format(
                        "Invalid CEN header (invalid extra data field size for tag: 0x%04x at %d)", tag, header));
            }
            if (tag == Extras.ZIP64 && length != Extras.BLOCK_HEADER + 8 * wideFields + (hasWideDisk ? 4 : 0)) {
                throw new ZipException("Invalid CEN header (invalid zip64 extra data field size)");
            }
        }
        if (wideFields > 0 && (field(header, CENLEN) | field(header, CENSIZ) | field(header, CENOFF)) < 0) {
            throw new ZipException("Invalid CEN header (negative value in zip64 extra data field)");
        }
    }

    private boolean isWide(int header, int field) {
        return Header.u32(bytes, header + field) == Format.MAX_32;
    }

    /** The size, the compressed size or the offset. A ZIP64 block has those that are too large, in that order. */
    private long field(int header, int field) {
        long value = Header.u32(bytes, header + field);
        if (value != Format.MAX_32) {
            return value;
        }
        int extra = header + CENHDR + Header.u16(bytes, header + CENNAM);
        int block = Extras.find(bytes, extra, extra + Header.u16(bytes, header + CENEXT), Extras.ZIP64);
        int earlier = (field != CENLEN && isWide(header, CENLEN) ? 1 : 0)
                + (field == CENOFF && isWide(header, CENSIZ) ? 1 : 0);
        return block < 0 ? value : Header.u64(bytes, block + 8 * earlier);
    }

    int size() {
        return names.size();
    }

    /** The number of the entry with this very name, or -1. */
    int indexOf(String name) {
        Integer index = indices.get(name);
        return index == null ? -1 : index;
    }

    /** The same for an entry, which may be one of several with its name. */
    int indexOf(ZipEntry entry) {
        boolean isOwn = entry.index >= 0 && entry.index < size() && names.get(entry.index).equals(entry.name);
        return isOwn ? entry.index : indexOf(entry.name);
    }

    ZipEntry entry(int index) {
        int at = places[index];
        ZipEntry entry = new ZipEntry(names.get(index));
        entry.index = index;
        entry.flags = Header.u16(bytes, at + CENFLG);
        entry.method = method(index);
        entry.dosTime = Header.u32(bytes, at + CENTIM);
        entry.crc = Header.u32(bytes, at + CENCRC);
        entry.size = field(at, CENLEN);
        entry.compressedSize = field(at, CENSIZ);
        int extra = at + CENHDR + Header.u16(bytes, at + CENNAM);
        int comment = extra + Header.u16(bytes, at + CENEXT);
        if (comment > extra) {
            entry.takeExtra(Arrays.copyOfRange(bytes, extra, comment));
        }
        int commentLength = Header.u16(bytes, at + CENCOM);
        if (commentLength > 0) {
            entry.comment = Format.decode(bytes, comment, commentLength, Format.charset(entry.flags, charset));
        }
        return entry;
    }

    int method(int index) {
        return Header.u16(bytes, places[index] + CENHOW);
    }

    long size(int index) {
        return field(places[index], CENLEN);
    }

    long compressedSize(int index) {
        return field(places[index], CENSIZ);
    }

    /** Where an entry's local header is in the file. */
    long position(int index) {
        return start + field(places[index], CENOFF);
    }
}
