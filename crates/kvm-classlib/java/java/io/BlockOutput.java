package java.io;

import static java.io.ObjectStreamConstants.TC_BLOCKDATA;
import static java.io.ObjectStreamConstants.TC_BLOCKDATALONG;

import java.util.Objects;

/** Buffers a stream of objects, and frames the primitive data that programs write between them. */
final class BlockOutput extends OutputStream {
    private static final int LONGEST_BLOCK = 1024;

    final DataOutputStream data = new DataOutputStream(this);
    private final OutputStream out;
    private final byte[] buffer = new byte[LONGEST_BLOCK];
    private int count;
    private boolean framing;

    BlockOutput(OutputStream out) {
        this.out = Objects.requireNonNull(out);
    }

    /** Returns the mode that it was in. */
    boolean frame(boolean wanted) throws IOException {
        boolean old = framing;
        if (old != wanted) {
            drain();
            framing = wanted;
        }
        return old;
    }

    @Override
    public void write(int b) throws IOException {
        if (count == LONGEST_BLOCK) {
            drain();
        }
        buffer[count++] = (byte) b;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        while (length > 0) {
            if (count == LONGEST_BLOCK) {
                drain();
            }
            int run = Math.min(length, LONGEST_BLOCK - count);
            System.arraycopy(bytes, offset, buffer, count, run);
            count += run;
            offset += run;
            length -= run;
        }
    }

    /** Writes the low bytes of a number. */
    void writeBits(long bits, int size) throws IOException {
        for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
            write((int) (bits >> shift));
        }
    }

    static long utfLength(String text) {
        long length = text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            length += c >= 0x800 ? 2 : c >= 0x80 || c == 0 ? 1 : 0;
        }
        return length;
    }

    /** Writes modified UTF-8 of any length, and not the length. */
    void writeUtfBody(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x800) {
                writeBits(0xE08080 | c >> 12 << 16 | (c >> 6 & 0x3F) << 8 | c & 0x3F, 3);
            } else if (c >= 0x80 || c == 0) {
                writeBits(0xC080 | c >> 6 << 8 | c & 0x3F, 2);
            } else {
                write(c);
            }
        }
    }

    void drain() throws IOException {
        if (count == 0) {
            return;
        }
        if (framing) {
            byte[] header = count <= 0xFF
                    ? new byte[] {TC_BLOCKDATA, (byte) count} : new byte[] {TC_BLOCKDATALONG, 0, 0, (byte) (count >> 8), (byte) count};
            out.write(header, 0, header.length);
        }
        out.write(buffer, 0, count);
        count = 0;
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        flush();
        out.close();
    }
}
