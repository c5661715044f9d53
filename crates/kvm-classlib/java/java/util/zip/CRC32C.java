package java.util.zip;

/** The cyclic redundancy check of iSCSI, as RFC 3720 defines it. */
public final class CRC32C implements Checksum {
    private final byte[] single = new byte[1];
    private int value;

    public CRC32C() {}

    public void update(int oneByte) {
        single[0] = (byte) oneByte;
        value = Checksums.updatePiece(Checksums.CRC_32C, value, single, 0, 1);
    }

    public void update(byte[] bytes, int offset, int length) {
        value = Checksums.update(Checksums.CRC_32C, value, bytes, offset, length);
    }

    public long getValue() {
        return value & 0xFFFFFFFFL;
    }

    public void reset() {
        value = 0;
    }
}
