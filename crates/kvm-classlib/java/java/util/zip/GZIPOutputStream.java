package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;

/** Writes the gzip format of RFC 1952. */
public class GZIPOutputStream extends DeflaterOutputStream {
    private static final int UNKNOWN_SYSTEM = 0xFF;

    protected CRC32 crc = new CRC32();

    public GZIPOutputStream(OutputStream out) throws IOException {
        this(out, false);
    }

    public GZIPOutputStream(OutputStream out, boolean syncFlush) throws IOException {
        this(out, Streams.BUFFER_SIZE, syncFlush);
    }

    public GZIPOutputStream(OutputStream out, int size) throws IOException {
        this(out, size, false);
    }

    public GZIPOutputStream(OutputStream out, int size, boolean syncFlush) throws IOException {
        super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true), size, syncFlush);
        ownsDeflater = true;
        // There are no flags and no time.
        new Header().u16(GZIPInputStream.GZIP_MAGIC).u16(Deflater.DEFLATED).u32(0).u8(0).u8(UNKNOWN_SYSTEM).writeTo(out);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        super.write(bytes, offset, length);
        crc.update(bytes, offset, length);
    }

    @Override
    public void finish() throws IOException {
        if (!def.finished()) {
            drain();
            new Header().u32(crc.getValue()).u32(def.getBytesRead()).writeTo(out);
        }
    }
}
