package java.util.zip;

import java.kvm.Ranges;

/** The checksum of zlib, as RFC 1950 defines it. */
public class Adler32 implements Checksum {
    private static final int MODULUS = 65521;

    private int sum = 1;
    private int sumOfSums;

    public Adler32() {}

    public void update(int oneByte) {
        sum = (sum + (oneByte & 0xFF)) % MODULUS;
        sumOfSums = (sumOfSums + sum) % MODULUS;
    }

    public void update(byte[] bytes, int offset, int length) {
        Ranges.checkArraySpan(offset, length, bytes.length);
        for (int i = offset, end = offset + length; i < end; i++) {
            update(bytes[i]);
        }
    }

    public long getValue() {
        return (long) sumOfSums << 16 | sum;
    }

    public void reset() {
        sum = 1;
        sumOfSums = 0;
    }
}
