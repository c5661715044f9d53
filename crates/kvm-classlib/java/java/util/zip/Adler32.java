package java.util.zip;

/** The checksum of zlib, as RFC 1950 defines it. */
public class Adler32 implements Checksum {
    private final byte[] single = new byte[1];
    private int value = 1;

    public Adler32() {}

    public void update(int oneByte) {
        single[0] = (byte) oneByte;
        value = Checksums.updatePiece(Checksums.ADLER_32, value, single, 0, 1);
    }

    public void update(byte[] bytes, int offset, int length) {
        value = Checksums.update(Checksums.ADLER_32, value, bytes, offset, length);
    }

    public long getValue() {
        return value & 0xFFFFFFFFL;
    }

    public void reset() {
        value = 1;
    }
}
