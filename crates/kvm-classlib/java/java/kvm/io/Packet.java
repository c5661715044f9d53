package java.kvm.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Datagram;

/** A datagram. It inherits its reading methods, and hands its writing methods to a stream. */
final class Packet extends DataInputStream implements Datagram {
    static final String SCHEME = "datagram:";

    private final DataOutputStream out = new DataOutputStream(new OutputStream() {
        @Override
        public void write(int b) throws IOException {
            if (offset + position == buffer.length) {
                throw new IOException("The datagram is full");
            }
            buffer[offset + position++] = (byte) b;
            length = position;
        }
    });

    private String address;
    byte[] buffer;
    int offset;
    int length;
    int position;

    Packet(byte[] buffer, int length, String address) {
        super(null);
        in = new InputStream() {
            @Override
            public int read() {
                return next();
            }
        };
        this.address = address;
        setData(buffer, 0, length);
    }

    int next() {
        return position < length ? buffer[offset + position++] & 0xFF : -1;
    }

    static Address parse(String address) {
        if (address == null || !address.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw new IllegalArgumentException("Expected datagram://host:port, not " + address);
        }
        return new Address(address.substring(SCHEME.length())).checkComplete();
    }

    @Override
    public String getAddress() {
        return address;
    }

    @Override
    public void setAddress(String address) {
        parse(address);
        this.address = address;
    }

    @Override
    public void setAddress(Datagram reference) {
        setAddress(reference.getAddress());
    }

    @Override
    public byte[] getData() {
        return buffer;
    }

    @Override
    public int getOffset() {
        return offset;
    }

    @Override
    public int getLength() {
        return length;
    }

    @Override
    public void setLength(int length) {
        checkRange(buffer, offset, length);
        this.length = length;
    }

    @Override
    public void setData(byte[] buffer, int offset, int length) {
        checkRange(buffer, offset, length);
        this.buffer = buffer;
        this.offset = offset;
        this.length = length;
        position = 0;
    }

    private static void checkRange(byte[] buffer, int offset, int length) {
        if (buffer == null || (offset | length) < 0 || length > buffer.length - offset) {
            throw new IllegalArgumentException("The buffer has no " + length + " bytes at " + offset);
        }
    }

    @Override
    public void reset() {
        offset = length = position = 0;
    }

    @Override
    public void write(int b) throws IOException {
        out.write(b);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        out.write(bytes);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
    }

    @Override
    public void writeBoolean(boolean value) throws IOException {
        out.writeBoolean(value);
    }

    @Override
    public void writeByte(int value) throws IOException {
        out.writeByte(value);
    }

    @Override
    public void writeShort(int value) throws IOException {
        out.writeShort(value);
    }

    @Override
    public void writeChar(int value) throws IOException {
        out.writeChar(value);
    }

    @Override
    public void writeInt(int value) throws IOException {
        out.writeInt(value);
    }

    @Override
    public void writeLong(long value) throws IOException {
        out.writeLong(value);
    }

    @Override
    public void writeFloat(float value) throws IOException {
        out.writeFloat(value);
    }

    @Override
    public void writeDouble(double value) throws IOException {
        out.writeDouble(value);
    }

    @Override
    public void writeBytes(String text) throws IOException {
        out.writeBytes(text);
    }

    @Override
    public void writeChars(String text) throws IOException {
        out.writeChars(text);
    }

    @Override
    public void writeUTF(String text) throws IOException {
        out.writeUTF(text);
    }
}
