package java.util;

import java.io.Serializable;
import java.kvm.security.Digest;
import java.kvm.security.Entropy;

/** A 128-bit identifier. */
public final class UUID implements Serializable, Comparable<UUID> {
    private static final int LONGEST_TEXT = 36;
    /** How many hexadecimal digits each group of the text has. */
    private static final String GROUPS = "\10\4\4\4\14";

    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID fromString(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("UUID string too large");
        }
        String[] groups = text.split("-", -1);
        if (groups.length != GROUPS.length()) {
            throw new IllegalArgumentException("Invalid UUID string: " + text);
        }
        long[] halves = new long[2];
        for (int i = 0; i < groups.length; i++) {
            int bits = 4 * GROUPS.charAt(i);
            halves[i / 3] = halves[i / 3] << bits | Long.parseLong(groups[i], 16) & (1L << bits) - 1;
        }
        return new UUID(halves[0], halves[1]);
    }

    public static UUID nameUUIDFromBytes(byte[] name) {
        return of(Digest.MD5.of(name), 3);
    }

    public static UUID randomUUID() {
        return of(Entropy.fill(new byte[16]), 4);
    }

    private static UUID of(byte[] bytes, int version) {
        long[] halves = new long[2];
        for (int i = 0; i < 16; i++) {
            halves[i / 8] = halves[i / 8] << 8 | bytes[i] & 0xFF;
        }
        return new UUID(halves[0] & ~0xF000L | version << 12, halves[1] & -1L >>> 2 | Long.MIN_VALUE);
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int version() {
        return (int) high >> 12 & 0xF;
    }

    public int variant() {
        int top = (int) (low >>> 61);
        return top < 4 ? 0 : top < 6 ? 2 : top;
    }

    public long timestamp() {
        requireTime();
        return (high & 0xFFF) << 48 | (high >> 16 & 0xFFFF) << 32 | high >>> 32;
    }

    public int clockSequence() {
        requireTime();
        return (int) (low >>> 48) & 0x3FFF;
    }

    public long node() {
        requireTime();
        return low & -1L >>> 16;
    }

    private void requireTime() {
        if (version() != 1) {
            throw new UnsupportedOperationException("Not a time-based UUID");
        }
    }

    @Override
    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UUID && compareTo((UUID) other) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    @Override
    public String toString() {
        return hex(high >>> 32, 8) + '-' + hex(high >>> 16, 4) + '-' + hex(high, 4) + '-' + hex(low >>> 48, 4) + '-'
                + hex(low, 12);
    }

    private static String hex(long value, int digits) {
        long mark = 1L << 4 * digits;
        return Long.toHexString(mark | value & mark - 1).substring(1);
    }
}
