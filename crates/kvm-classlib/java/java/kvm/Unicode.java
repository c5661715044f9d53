package java.kvm;

/** The rarer properties of characters. A VM without the feature {@code unicode} refuses them all. */
public final class Unicode {
    // The tables of properties.
    public static final int FLAGS = 0;
    public static final int IDENTIFIERS = 1;
    public static final int DIRECTIONS = 2;
    public static final int SCRIPTS = 3;
    public static final int BREAKS = 4;

    // The bits of FLAGS.
    public static final int IDEOGRAPHIC = 1;
    public static final int MIRRORED = 1 << 1;
    public static final int EMOJI = 1 << 2;
    public static final int EMOJI_PRESENTATION = 1 << 3;
    public static final int EMOJI_MODIFIER = 1 << 4;
    public static final int EMOJI_MODIFIER_BASE = 1 << 5;
    public static final int EMOJI_COMPONENT = 1 << 6;
    public static final int EXTENDED_PICTOGRAPHIC = 1 << 7;

    // The bits of IDENTIFIERS.
    public static final int ID_START = 1;
    public static final int ID_CONTINUE = 1 << 1;

    private Unicode() {}

    public static boolean has(int flag, int codePoint) {
        return (property(FLAGS, codePoint) & flag) != 0;
    }

    /** Zero for what is no code point. */
    public static native int property(int table, int codePoint);

    /** A line for each value of {@link #SCRIPTS}, with its code and its name in capitals. */
    public static native String scripts();

    /** Null for a control, and for a character that is named by a rule or not at all. */
    public static native String nameOf(int codePoint);

    /** The inverse of {@link #nameOf}, or -1. */
    public static native int named(String name);
}
