package java.util;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Encodes what is written to it. Closing it writes the last digit and the padding. */
final class Base64Output extends FilterOutputStream {
    private final Base64.Encoder format;
    private final char[] digits;
    private final byte[] pending = new byte[128];
    private int pendingCount;
    private int bits;
    private int bitCount;
    private long column;
    private boolean closed;

    Base64Output(OutputStream out, Base64.Encoder format) {
        super(out);
        this.format = format;
        digits = format.digits.toCharArray();
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (closed) {
            throw new IOException("Stream is closed");
        }
        Objects.checkFromIndexSize(offset, length, bytes.length);
        for (int end = offset + length; offset < end; offset++) {
            bits = bits << 8 | bytes[offset] & 0xFF;
            for (bitCount += 8; bitCount >= 6; bitCount -= 6) {
                put(digits[bits >> (bitCount - 6) & 63]);
            }
        }
        deliver();
    }

    private void put(char digit) throws IOException {
        if (column == format.lineLength && column > 0) {
            deliver();
            out.write(format.separator);
            column = 0;
        } else if (pendingCount == pending.length) {
            deliver();
        }
        pending[pendingCount++] = (byte) digit;
        column++;
    }

    private void deliver() throws IOException {
        out.write(pending, 0, pendingCount);
        pendingCount = 0;
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        if (bitCount > 0) {
            put(digits[bits << (6 - bitCount) & 63]);
        }
        while (format.pads && column % 4 != 0) {
            put('=');
        }
        deliver();
        out.close();
    }
}
