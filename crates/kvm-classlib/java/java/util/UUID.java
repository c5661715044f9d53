package java.util;

import java.io.Serializable;

/** A 128-bit identifier. There is no {@code randomUUID}, which promises a source of chance that cannot be guessed. */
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
