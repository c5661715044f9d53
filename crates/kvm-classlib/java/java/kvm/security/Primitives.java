package java.kvm.security;

/** The natives of the providers. Without the feature {@code crypto}, each is a {@code LinkageError} that names it. */
public final class Primitives {
    // The natives know these numbers.
    public static final int ECB_ENCRYPT = 0;
    public static final int ECB_DECRYPT = 1;
    public static final int CBC_ENCRYPT = 2;
    public static final int CBC_DECRYPT = 3;
    public static final int CFB_ENCRYPT = 4;
    public static final int CFB_DECRYPT = 5;
    public static final int OFB = 6;
    public static final int CTR = 7;
    public static final int GCM_CTR = 8;
    /** The most bytes that one call takes. */
    public static final int PIECE = 16 << 10;
    /** The most rounds that one call makes. */
    static final int ROUNDS = 512;

    private Primitives() {}

    /** The state of a digest that has absorbed nothing. */
    static native byte[] start(int kind);

    static native void absorb(int kind, byte[] state, byte[] bytes, int offset, int length);

    /** The digest of what was absorbed and then the tail. The state stays as it is. */
    static native byte[] finish(int kind, byte[] state, byte[] tail, int length);

    /** Each round replaces {@code link} by its HMAC, and XORs that into {@code sum}. */
    static native void stretch(int kind, byte[] inner, byte[] outer, byte[] link, byte[] sum, int rounds);

    /** Transforms whole blocks in place. {@code chain} is the vector or the counter, and is left ready for more. */
    public static native void aes(int operation, byte[] key, byte[] chain, byte[] bytes, int offset, int length);

    /** Zeros complete the last block. */
    public static native void ghash(byte[] key, byte[] sum, byte[] bytes, int offset, int length);
}
