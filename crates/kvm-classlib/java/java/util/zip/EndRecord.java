package java.util.zip;

import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;

/** The record at the end of an archive, which says where the directory is. */
final class EndRecord implements ZipConstants {
    /** Enough of the file's end to hold the record, unless the comment is long. */
    private static final int USUAL_TAIL = 256;

    /** Where the directory ends in the file. */
    long position;
    long directorySize;
    /** Counted from the start of the archive, before which the file may have other bytes. */
    long directoryOffset;
    long count;
    /** Null if it is empty. */
    byte[] comment;

    private EndRecord(byte[] tail, int at, long tailStart) {
        position = tailStart + at;
        directorySize = Header.u32(tail, at + ENDSIZ);
        directoryOffset = Header.u32(tail, at + ENDOFF);
        count = Header.u16(tail, at + ENDTOT);
    }

    static EndRecord find(Archive archive) throws IOException {
        if (archive.length == 0) {
            throw new ZipException("zip file is empty");
        }
        EndRecord found = search(archive, USUAL_TAIL);
        if (found == null) {
            found = search(archive, ENDHDR + Format.MAX_16);
        }
        if (found == null) {
            throw new ZipException("zip END header not found");
        }
        found.widen(archive);
        return found;
    }

    private static EndRecord search(Archive archive, int tailLength) throws IOException {
        long start = Math.max(archive.length - tailLength, 0);
        byte[] tail = archive.readFully(start, (int) (archive.length - start));
        for (int at = tail.length - ENDHDR; at >= 0; at--) {
            if (tail[at] != (byte) ENDSIG || Header.u32(tail, at) != ENDSIG) {
                continue;
            }
            EndRecord record = new EndRecord(tail, at, start);
            int end = at + ENDHDR + Header.u16(tail, at + ENDCOM);
            if (end == tail.length || record.pointsAtHeaders(archive)) {
                if (end > tail.length) {
                    throw new EOFException();
                }
                record.comment = end > at + ENDHDR ? Arrays.copyOfRange(tail, at + ENDHDR, end) : null;
                return record;
            }
        }
        return null;
    }

    /** Tells a record that has padding after it from bytes that only look like one. */
    private boolean pointsAtHeaders(Archive archive) throws IOException {
        long directory = position - directorySize;
        return archive.record(directory, 4, CENSIG) != null
                && archive.record(directory - directoryOffset, 4, LOCSIG) != null;
    }

    /** Takes the values of a ZIP64 record, if there is one and it agrees. */
    private void widen(Archive archive) throws IOException {
        byte[] locator = archive.record(position - Format.LOCATOR_SIZE, Format.LOCATOR_SIZE, Format.LOCATOR_SIGNATURE);
        long widePosition = locator == null ? -1 : Header.u64(locator, Format.LOCATOR_OFFSET);
        byte[] wide = archive.record(widePosition, Format.END64_SIZE, Format.END64_SIGNATURE);
        if (wide == null) {
            return;
        }
        long wideSize = Header.u64(wide, Format.END64_DIRECTORY_SIZE);
        long wideOffset = Header.u64(wide, Format.END64_DIRECTORY_OFFSET);
        long wideCount = Header.u64(wide, Format.END64_COUNT);
        if ((wideSize == directorySize || directorySize == Format.MAX_32)
                && (wideOffset == directoryOffset || directoryOffset == Format.MAX_32)
                && (wideCount == count || count == Format.MAX_16)) {
            position = widePosition;
            directorySize = wideSize;
            directoryOffset = wideOffset;
            count = wideCount;
        }
    }
}
