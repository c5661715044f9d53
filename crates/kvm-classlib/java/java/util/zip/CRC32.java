package java.util.zip;

/** The cyclic redundancy check of ZIP, gzip and PNG, as RFC 1952 defines it. */
public class CRC32 implements Checksum {
    private final byte[] single = new byte[1];
    private int value;

    public CRC32() {}

    public void update(int oneByte) {
        single[0] = (byte) oneByte;
        value = Checksums.updatePiece(Checksums.CRC_32, value, single, 0, 1);
    }

    public void update(byte[] bytes, int offset, int length) {
        value = Checksums.update(Checksums.CRC_32, value, bytes, offset, length);
    }

    public long getValue() {
        return value & 0xFFFFFFFFL;
    }

    public void reset() {
        value = 0;
    }
}
