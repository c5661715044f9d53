package java.io;

import java.util.Objects;

/** Reads big-endian primitive values, and strings in modified UTF-8, from another stream. */
public class DataInputStream extends FilterInputStream implements DataInput {
    private final byte[] scratch = new byte[8];

    public DataInputStream(InputStream in) {
        super(in);
    }

    @Override
    public final int read(byte[] bytes) throws IOException {
        return in.read(bytes, 0, bytes.length);
    }

    @Override
    public final int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    @Override
    public final void readFully(byte[] bytes) throws IOException {
        fill(bytes, 0, bytes.length);
    }

    @Override
    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        fill(bytes, offset, offset + length);
    }

    private byte[] fill(byte[] bytes, int from, int to) throws IOException {
        while (from < to) {
            int read = in.read(bytes, from, to - from);
            if (read < 0) {
                throw new EOFException();
            }
            from += read;
        }
        return bytes;
    }

    @Override
    public final int skipBytes(int count) throws IOException {
        int total = 0;
        while (total < count) {
            int skipped = (int) in.skip(count - total);
            if (skipped <= 0) {
                break;
            }
            total += skipped;
        }
        return total;
    }

    @Override
    public final boolean readBoolean() throws IOException {
        return readUnsignedByte() != 0;
    }

    @Override
    public final byte readByte() throws IOException {
        return (byte) readUnsignedByte();
    }

    @Override
    public final int readUnsignedByte() throws IOException {
        int b = in.read();
        if (b < 0) {
            throw new EOFException();
        }
        return b;
    }

    @Override
    public final short readShort() throws IOException {
        return (short) readUnsignedShort();
    }

    @Override
    public final int readUnsignedShort() throws IOException {
        byte[] bytes = fill(scratch, 0, 2);
        return (bytes[0] & 0xFF) << 8 | bytes[1] & 0xFF;
    }

    @Override
    public final char readChar() throws IOException {
        return (char) readUnsignedShort();
    }

    @Override
    public final int readInt() throws IOException {
        return intAt(fill(scratch, 0, 4), 0);
    }

    @Override
    public final long readLong() throws IOException {
        byte[] bytes = fill(scratch, 0, 8);
        return (long) intAt(bytes, 0) << 32 | intAt(bytes, 4) & 0xFFFFFFFFL;
    }

    private static int intAt(byte[] bytes, int at) {
        return bytes[at] << 24 | (bytes[at + 1] & 0xFF) << 16 | (bytes[at + 2] & 0xFF) << 8 | bytes[at + 3] & 0xFF;
    }

    @Override
    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    /** Reads a line of ISO-8859-1 text. To look past a carriage return it makes {@code in} a pushback stream. */
    @Deprecated
    @Override
    public final String readLine() throws IOException {
        int b = in.read();
        if (b == -1) {
            return null;
        }
        StringBuilder line = new StringBuilder();
        for (; b != -1 && b != '\n' && b != '\r'; b = in.read()) {
            line.append((char) b);
        }
        int next = b == '\r' ? in.read() : -1;
        if (next != -1 && next != '\n') {
            if (!(in instanceof PushbackInputStream)) {
                in = new PushbackInputStream(in);
            }
            ((PushbackInputStream) in).unread(next);
        }
        return line.toString();
    }

    @Override
    public final String readUTF() throws IOException {
        return readUTF(this);
    }

    public static final String readUTF(DataInput in) throws IOException {
        int size = in.readUnsignedShort();
        byte[] bytes = new byte[size];
        in.readFully(bytes, 0, size);
        char[] chars = new char[size];
        int length = 0;
        for (int at = 0; at < size;) {
            int c = bytes[at++];
            if (c < 0) {
                int extra = (c & 0xE0) == 0xC0 ? 1 : (c & 0xF0) == 0xE0 ? 2 : 0;
                if (extra == 0) {
                    throw malformedAround(at - 1);
                }
                int end = at + extra;
                if (end > size) {
                    throw new UTFDataFormatException("malformed input: partial character at end");
                }
                for (c &= 0x1F; at < end; at++) {
                    if ((bytes[at] & 0xC0) != 0x80) {
                        throw malformedAround(end - extra + 1);
                    }
                    c = c << 6 | bytes[at] & 0x3F;
                }
            }
            chars[length++] = (char) c;
        }
        return new String(chars, 0, length);
    }

    private static UTFDataFormatException malformedAround(int position) {
        return new UTFDataFormatException("malformed input around byte " + position);
    }
}
