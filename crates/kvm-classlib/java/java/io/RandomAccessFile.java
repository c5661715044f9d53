package java.io;

import java.kvm.io.Channel;
import java.kvm.io.OpenFile;
import java.nio.channels.FileChannel;

/** Reads and writes a file at any position. Nothing is buffered. */
public class RandomAccessFile implements DataOutput, DataInput, Closeable {
    private final FileHandle handle;
    private final OpenFile file;

    public RandomAccessFile(String path, String mode) throws FileNotFoundException {
        this(path == null ? null : new File(path), mode);
    }

    public RandomAccessFile(File path, String mode) throws FileNotFoundException {
        handle = new FileHandle(kindOf(mode), path);
        file = handle.file;
    }

    private static int kindOf(String mode) {
        switch (mode) {
            case "r":
                return Channel.FILE_TO_READ;
            case "rw":
                return Channel.FILE_TO_UPDATE;
            case "rws":
            case "rwd":
                return Channel.FILE_TO_UPDATE_DURABLY;
            default:
                throw new IllegalArgumentException(
                        "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        }
    }

    public int read() throws IOException {
        return file.read();
    }

    public int read(byte[] bytes) throws IOException {
        return file.read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        return file.read(bytes, offset, length);
    }

    public void write(int oneByte) throws IOException {
        file.write(new byte[] {(byte) oneByte}, 0, 1);
    }

    public void write(byte[] bytes) throws IOException {
        file.write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        file.write(bytes, offset, length);
    }

    public long getFilePointer() throws IOException {
        return file.position();
    }

    public void seek(long position) throws IOException {
        file.setPosition(position);
    }

    public long length() throws IOException {
        return file.length();
    }

    public void setLength(long length) throws IOException {
        file.setLength(length);
    }

    public void close() throws IOException {
        handle.close();
    }

    public final FileDescriptor getFD() throws IOException {
        return handle.descriptor();
    }

    public final FileChannel getChannel() {
        return handle.channel(file.flags, this);
    }

    public int skipBytes(int count) throws IOException {
        if (count <= 0) {
            return 0;
        }
        long start = getFilePointer();
        long end = Math.min(start + count, length());
        seek(end);
        return (int) (end - start);
    }

    public final void readFully(byte[] bytes) throws IOException {
        readFully(bytes, 0, bytes.length);
    }

    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        int total = 0;
        do {
            int count = read(bytes, offset + total, length - total);
            if (count < 0) {
                throw new EOFException();
            }
            total += count;
        } while (total < length);
    }

    public final int readUnsignedByte() throws IOException {
        int next = read();
        if (next < 0) {
            throw new EOFException();
        }
        return next;
    }

    private long readNumber(int length) throws IOException {
        byte[] bytes = new byte[length];
        readFully(bytes);
        long value = 0;
        for (byte next : bytes) {
            value = value << Byte.SIZE | next & 0xFF;
        }
        return value;
    }

    public final boolean readBoolean() throws IOException {
        return readUnsignedByte() != 0;
    }

    public final byte readByte() throws IOException {
        return (byte) readUnsignedByte();
    }

    public final short readShort() throws IOException {
        return (short) readNumber(Short.BYTES);
    }

    public final int readUnsignedShort() throws IOException {
        return (int) readNumber(Short.BYTES);
    }

    public final char readChar() throws IOException {
        return (char) readNumber(Character.BYTES);
    }

    public final int readInt() throws IOException {
        return (int) readNumber(Integer.BYTES);
    }

    public final long readLong() throws IOException {
        return readNumber(Long.BYTES);
    }

    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public final String readUTF() throws IOException {
        return DataInputStream.readUTF(this);
    }

    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next;
        while ((next = read()) >= 0 && next != '\n' && next != '\r') {
            line.append((char) next);
        }
        if (next == '\r') {
            long end = getFilePointer();
            if (read() != '\n') {
                seek(end);
            }
        }
        return next < 0 && line.length() == 0 ? null : line.toString();
    }

    private void writeNumber(long value, int length) throws IOException {
        byte[] bytes = new byte[length];
        for (int i = length - 1; i >= 0; i--, value >>= Byte.SIZE) {
            bytes[i] = (byte) value;
        }
        write(bytes, 0, length);
    }

    public final void writeBoolean(boolean value) throws IOException {
        write(value ? 1 : 0);
    }

    public final void writeByte(int value) throws IOException {
        write(value);
    }

    public final void writeShort(int value) throws IOException {
        writeNumber(value, Short.BYTES);
    }

    public final void writeChar(int value) throws IOException {
        writeNumber(value, Character.BYTES);
    }

    public final void writeInt(int value) throws IOException {
        writeNumber(value, Integer.BYTES);
    }

    public final void writeLong(long value) throws IOException {
        writeNumber(value, Long.BYTES);
    }

    public final void writeFloat(float value) throws IOException {
        writeInt(Float.floatToIntBits(value));
    }

    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    public final void writeBytes(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeBytes(text);
        file.write(bytes.toByteArray(), 0, bytes.size());
    }

    public final void writeChars(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeChars(text);
        file.write(bytes.toByteArray(), 0, bytes.size());
    }

    public final void writeUTF(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeUTF(text);
        file.write(bytes.toByteArray(), 0, bytes.size());
    }
}
