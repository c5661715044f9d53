package java.util.zip;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Reads the gzip format of RFC 1952. Several members read as one, and other bytes at the end are ignored. */
public class GZIPInputStream extends InflaterInputStream {
    public static final int GZIP_MAGIC = 0x8b1f;

    // The flags of a header.
    private static final int HAS_CHECK = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;
    /** The time, more flags, and the system. */
    private static final int UNUSED_BYTES = 6;

    protected CRC32 crc = new CRC32();
    protected boolean eos;

    /** How many bytes at the end of the buffer the inflater has left over. */
    private int leftOver;

    public GZIPInputStream(InputStream in) throws IOException {
        this(in, Streams.BUFFER_SIZE);
    }

    public GZIPInputStream(InputStream in, int size) throws IOException {
        super(in, in == null ? null : new Inflater(true), size);
        ownsInflater = true;
        try {
            readHeader();
        } catch (IOException failure) {
            inf.end();
            throw failure;
        }
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(isClosed);
        while (!eos) {
            int count = super.read(bytes, offset, length);
            if (count >= 0) {
                crc.update(bytes, offset, count);
                return count;
            }
            readTrailer();
            eos = !beginNextMember();
        }
        return -1;
    }

    @Override
    public void close() throws IOException {
        super.close();
        eos = true;
    }

    private void readHeader() throws IOException {
        crc.reset();
        if (readNumber(2) != GZIP_MAGIC) {
            throw new ZipException("Not in GZIP format");
        }
        if (readNumber(1) != Deflater.DEFLATED) {
            throw new ZipException("Unsupported compression method");
        }
        long flags = readNumber(1);
        readNumber(UNUSED_BYTES);
        if ((flags & HAS_EXTRA) != 0) {
            readNumber((int) readNumber(2));
        }
        if ((flags & HAS_NAME) != 0) {
            skipText();
        }
        if ((flags & HAS_COMMENT) != 0) {
            skipText();
        }
        if ((flags & HAS_CHECK) != 0 && (crc.getValue() & 0xFFFF) != readNumber(2)) {
            throw new ZipException("Corrupt GZIP header");
        }
        crc.reset();
    }

    private void skipText() throws IOException {
        while (readNumber(1) != 0) {
            continue;
        }
    }

    private void readTrailer() throws IOException {
        leftOver = inf.getRemaining();
        if (crc.getValue() != readNumber(4) || (inf.getBytesWritten() & 0xFFFFFFFFL) != readNumber(4)) {
            throw new ZipException("Corrupt GZIP trailer");
        }
    }

    private boolean beginNextMember() {
        try {
            readHeader();
        } catch (IOException noMember) {
            return false;
        }
        inf.reset();
        inf.setInput(buf, len - leftOver, leftOver);
        isAtEnd = false;
        return true;
    }

    /** Reads so many bytes of framing, adds them to the checksum, and gives them as a little-endian number. */
    private long readNumber(int length) throws IOException {
        long value = 0;
        for (int i = 0; i < length; i++) {
            int next = leftOver > 0 ? buf[len - leftOver--] & 0xFF : in.read();
            if (next < 0) {
                throw new EOFException();
            }
            crc.update(next);
            value |= (long) next << Byte.SIZE * i;
        }
        return value;
    }
}
