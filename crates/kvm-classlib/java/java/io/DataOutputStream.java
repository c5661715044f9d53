package java.io;

/** Writes big-endian primitive values, and strings in modified UTF-8, to another stream. */
public class DataOutputStream extends FilterOutputStream implements DataOutput {
    private static final int MAX_UTF_SIZE = 0xFFFF;

    /** The number of bytes written, which stops at Integer.MAX_VALUE. */
    protected int written;
    private final byte[] scratch = new byte[8];

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int b) throws IOException {
        writeByte(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        count(length);
    }

    private void count(int length) {
        int total = written + length;
        written = total < 0 ? Integer.MAX_VALUE : total;
    }

    @Override
    public final void writeBoolean(boolean value) throws IOException {
        writeByte(value ? 1 : 0);
    }

    @Override
    public final void writeByte(int value) throws IOException {
        out.write(value);
        count(1);
    }

    @Override
    public final void writeShort(int value) throws IOException {
        writeBigEndian(value, 2);
    }

    @Override
    public final void writeChar(int value) throws IOException {
        writeBigEndian(value, 2);
    }

    @Override
    public final void writeInt(int value) throws IOException {
        writeBigEndian(value, 4);
    }

    @Override
    public final void writeLong(long value) throws IOException {
        writeBigEndian(value, 8);
    }

    @Override
    public final void writeFloat(float value) throws IOException {
        writeBigEndian(Float.floatToIntBits(value), 4);
    }

    @Override
    public final void writeDouble(double value) throws IOException {
        writeBigEndian(Double.doubleToLongBits(value), 8);
    }

    private void writeBigEndian(long value, int size) throws IOException {
        byte[] bytes = scratch;
        for (int i = size - 1; i >= 0; i--) {
            bytes[i] = (byte) value;
            value >>= 8;
        }
        out.write(bytes, 0, size);
        count(size);
    }

    @Override
    public final void writeBytes(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            writeByte(text.charAt(i));
        }
    }

    @Override
    public final void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            writeBigEndian(text.charAt(i), 2);
        }
    }

    @Override
    public final void writeUTF(String text) throws IOException {
        char[] chars = text.toCharArray();
        long size = 0;
        for (char c : chars) {
            size += c >= 0x800 ? 3 : c >= 0x80 || c == 0 ? 2 : 1;
        }
        if (size > MAX_UTF_SIZE) {
            throw new UTFDataFormatException("encoded string (" + text.substring(0, 8) + "..."
                    + text.substring(chars.length - 8) + ") too long: " + size + " bytes");
        }
        byte[] bytes = new byte[2 + (int) size];
        bytes[0] = (byte) (size >> 8);
        bytes[1] = (byte) size;
        int at = 2;
        for (char c : chars) {
            if (c < 0x80 && c != 0) {
                bytes[at++] = (byte) c;
                continue;
            }
            if (c < 0x800) {
                bytes[at++] = (byte) (0xC0 | c >> 6);
            } else {
                bytes[at++] = (byte) (0xE0 | c >> 12);
                bytes[at++] = (byte) (0x80 | c >> 6 & 0x3F);
            }
            bytes[at++] = (byte) (0x80 | c & 0x3F);
        }
        write(bytes, 0, at);
    }

    public final int size() {
        return written;
    }
}
