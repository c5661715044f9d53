package java.util.zip;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What PKWARE's APPNOTE says beyond {@link ZipConstants}, whose names are public: flags, ZIP64 and text. */
final class Format {
    // The flags of an entry.
    static final int IS_ENCRYPTED = 1;
    static final int HAS_DESCRIPTOR = 8;
    static final int IS_UTF_8 = 0x800;

    /** The largest field of 16 bits. As a count, it says that ZIP64 has the value. */
    static final int MAX_16 = 0xFFFF;
    /** The same for a size or an offset. */
    static final long MAX_32 = 0xFFFFFFFFL;

    static final long END64_SIGNATURE = 0x06064b50L;
    static final int END64_SIZE = 56;
    static final int END64_COUNT = 32;
    static final int END64_DIRECTORY_SIZE = 40;
    static final int END64_DIRECTORY_OFFSET = 48;

    static final long LOCATOR_SIGNATURE = 0x07064b50L;
    static final int LOCATOR_SIZE = 20;
    static final int LOCATOR_OFFSET = 8;

    private Format() {}

    static void checkSize(String what, long expected, long actual) throws ZipException {
        if (expected != actual) {
            throw new ZipException("invalid entry " + what + " (expected " + expected + " but got " + actual + " bytes)");
        }
    }

    static void checkCrc(String what, long expected, long actual) throws ZipException {
        if (expected != actual) {
            throw new ZipException("invalid entry " + what + " (expected 0x" + Long.toHexString(expected) + " but got 0x"
                    + Long.toHexString(actual) + ")");
        }
    }

    static Charset charset(int flags, Charset usual) {
        return (flags & IS_UTF_8) != 0 ? StandardCharsets.UTF_8 : usual;
    }

    /** Gives null if the bytes are malformed. */
    static String decode(byte[] bytes, int offset, int length, Charset charset) {
        String text = new String(bytes, offset, length, charset);
        boolean isExact = text.indexOf('\uFFFD') < 0
                || Arrays.equals(text.getBytes(charset), Arrays.copyOfRange(bytes, offset, offset + length));
        return isExact ? text : null;
    }

    static byte[] encode(String text, Charset charset) {
        byte[] bytes = text.getBytes(charset);
        if (!new String(bytes, charset).equals(text)) {
            throw new IllegalArgumentException("malformed or unmappable input for " + charset + ": " + text);
        }
        return bytes;
    }
}
