package java.kvm;

/** The published functions that scramble a word, with which generators make their seeds and their results. */
public final class Mixers {
    /** The fractions of the golden and silver ratios. */
    public static final long GOLDEN = 0x9E3779B97F4A7C15L;
    public static final long SILVER = 0x6A09E667F3BCC909L;

    private Mixers() {}

    public static long murmur(long z) {
        z = (z ^ z >>> 33) * 0xFF51AFD7ED558CCDL;
        z = (z ^ z >>> 33) * 0xC4CEB9FE1A85EC53L;
        return z ^ z >>> 33;
    }

    public static int murmur(int z) {
        z = (z ^ z >>> 16) * 0x85EBCA6B;
        z = (z ^ z >>> 13) * 0xC2B2AE35;
        return z ^ z >>> 16;
    }

    /** Stafford's variant 13. */
    public static long stafford(long z) {
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    public static long lea(long z) {
        z = (z ^ z >>> 32) * 0xDABA0B6EB09322E3L;
        z = (z ^ z >>> 32) * 0xDABA0B6EB09322E3L;
        return z ^ z >>> 32;
    }

    public static int lea(int z) {
        z = (z ^ z >>> 16) * 0xD36D884B;
        z = (z ^ z >>> 16) * 0xD36D884B;
        return z ^ z >>> 16;
    }
}
