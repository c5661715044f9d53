package java.util.zip;

import java.kvm.Ranges;

/** The cyclic redundancy check of ZIP, gzip and PNG, as RFC 1952 defines it. */
public class CRC32 implements Checksum {
    private static final int POLYNOMIAL = 0xEDB88320;
    /** What eight steps of the division make of each byte. */
    private static final int[] STEPS = new int[256];

    static {
        for (int i = 0; i < STEPS.length; i++) {
            int rest = i;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                rest = rest >>> 1 ^ POLYNOMIAL & -(rest & 1);
            }
            STEPS[i] = rest;
        }
    }

    private int register = -1;

    public CRC32() {}

    public void update(int oneByte) {
        register = register >>> 8 ^ STEPS[(register ^ oneByte) & 0xFF];
    }

    public void update(byte[] bytes, int offset, int length) {
        Ranges.checkArraySpan(offset, length, bytes.length);
        int[] steps = STEPS;
        int rest = register;
        for (int i = offset, end = offset + length; i < end; i++) {
            rest = rest >>> 8 ^ steps[(rest ^ bytes[i]) & 0xFF];
        }
        register = rest;
    }

    public long getValue() {
        return ~register & 0xFFFFFFFFL;
    }

    public void reset() {
        register = -1;
    }
}
