package java.util;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Converts between bytes and hexadecimal digits, with text around and between them. */
public final class HexFormat {
    private static final HexFormat PLAIN = new HexFormat("", "", "", false);

    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final boolean isUpperCase;

    private HexFormat(String delimiter, String prefix, String suffix, boolean isUpperCase) {
        this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
        this.prefix = Objects.requireNonNull(prefix, "prefix");
        this.suffix = Objects.requireNonNull(suffix, "suffix");
        this.isUpperCase = isUpperCase;
    }

    public static HexFormat of() {
        return PLAIN;
    }

    public static HexFormat ofDelimiter(String delimiter) {
        return PLAIN.withDelimiter(delimiter);
    }

    public HexFormat withDelimiter(String delimiter) {
        return new HexFormat(delimiter, prefix, suffix, isUpperCase);
    }

    public HexFormat withPrefix(String prefix) {
        return new HexFormat(delimiter, prefix, suffix, isUpperCase);
    }

    public HexFormat withSuffix(String suffix) {
        return new HexFormat(delimiter, prefix, suffix, isUpperCase);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(delimiter, prefix, suffix, true);
    }

    public HexFormat withLowerCase() {
        return new HexFormat(delimiter, prefix, suffix, false);
    }

    public String delimiter() {
        return delimiter;
    }

    public String prefix() {
        return prefix;
    }

    public String suffix() {
        return suffix;
    }

    public boolean isUpperCase() {
        return isUpperCase;
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(bytes, "bytes").length);
        String between = suffix + delimiter + prefix;
        String digits = digits();
        StringBuilder text = new StringBuilder();
        for (int i = from; i < to; i++) {
            if (!between.isEmpty()) {
                text.append(i == from ? prefix : between);
            }
            text.append(digits.charAt(bytes[i] >> 4 & 0xF)).append(digits.charAt(bytes[i] & 0xF));
        }
        return from == to ? "" : text.append(suffix).toString();
    }

    public <A extends Appendable> A formatHex(A out, byte[] bytes) {
        return formatHex(out, bytes, 0, bytes.length);
    }

    public <A extends Appendable> A formatHex(A out, byte[] bytes, int from, int to) {
        return append(Objects.requireNonNull(out, "out"), formatHex(bytes, from, to));
    }

    private static <A extends Appendable> A append(A out, String text) {
        try {
            if (!text.isEmpty()) {
                out.append(text);
            }
            return out;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure.getMessage(), failure);
        }
    }

    public byte[] parseHex(CharSequence text) {
        return parseHex(text, 0, text.length());
    }

    public byte[] parseHex(char[] chars, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(chars, "chars").length);
        return parse(new String(chars, from, to - from));
    }

    public byte[] parseHex(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(text, "string").length());
        return parse(text.subSequence(from, to).toString());
    }

    private byte[] parse(String text) {
        String between = suffix + delimiter + prefix;
        int stride = 2 + between.length();
        long padded = (long) text.length() + delimiter.length();
        if (text.isEmpty()) {
            return new byte[0];
        } else if (padded % stride != 0) {
            throw new IllegalArgumentException(between.isEmpty() ? "string length not even: " + text.length()
                    : "extra or missing delimiters or values consisting of prefix, two hexadecimal digits, and suffix");
        }
        expect(text, 0, prefix);
        expect(text, text.length() - suffix.length(), suffix);
        byte[] bytes = new byte[(int) (padded / stride)];
        for (int i = 0, at = prefix.length(); i < bytes.length; i++, at += stride) {
            bytes[i] = (byte) (fromHexDigit(text.charAt(at)) << 4 | fromHexDigit(text.charAt(at + 1)));
            if (stride > 2 && i + 1 < bytes.length) {
                expect(text, at + 2, between);
            }
        }
        return bytes;
    }

    private static void expect(String text, int at, String literal) {
        for (int i = 0; i < literal.length(); i++) {
            if (text.charAt(at + i) != literal.charAt(i)) {
                throw new IllegalArgumentException(
                        withoutLineBreaks("found: \"" + text.substring(at, at + literal.length())
                        + "\", expected: \"" + literal + "\", index: " + at + " ch: " + (int) text.charAt(at + i)));
            }
        }
    }

    private static String withoutLineBreaks(String text) {
        return text.replace("\n", "\\n").replace("\r", "\\r");
    }

    private String digits() {
        return isUpperCase ? "0123456789ABCDEF" : "0123456789abcdef";
    }

    public char toLowHexDigit(int value) {
        return digits().charAt(value & 0xF);
    }

    public char toHighHexDigit(int value) {
        return toLowHexDigit(value >> 4);
    }

    public <A extends Appendable> A toHexDigits(A out, byte value) {
        return append(Objects.requireNonNull(out, "out"), toHexDigits(value));
    }

    public String toHexDigits(byte value) {
        return toHexDigits(value, 2);
    }

    public String toHexDigits(char value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(short value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(int value) {
        return toHexDigits(value, 8);
    }

    public String toHexDigits(long value) {
        return toHexDigits(value, 16);
    }

    public String toHexDigits(long value, int count) {
        if (count < 0 || count > 16) {
            throw new IllegalArgumentException("number of digits: " + count);
        }
        char[] chars = new char[count];
        for (int i = count - 1; i >= 0; i--, value >>>= 4) {
            chars[i] = toLowHexDigit((int) value);
        }
        return String.valueOf(chars);
    }

    public static boolean isHexDigit(int c) {
        return c >= '0' && c <= '9' || (c | 0x20) >= 'a' && (c | 0x20) <= 'f';
    }

    public static int fromHexDigit(int c) {
        if (!isHexDigit(c)) {
            throw new NumberFormatException("not a hexadecimal digit: \"" + (char) c + "\" = " + c);
        }
        return c <= '9' ? c - '0' : (c | 0x20) - 'a' + 10;
    }

    public static int fromHexDigits(CharSequence text) {
        return fromHexDigits(text, 0, text.length());
    }

    public static int fromHexDigits(CharSequence text, int from, int to) {
        return (int) valueOf(text, from, to, 8);
    }

    public static long fromHexDigitsToLong(CharSequence text) {
        return fromHexDigitsToLong(text, 0, text.length());
    }

    public static long fromHexDigitsToLong(CharSequence text, int from, int to) {
        return valueOf(text, from, to, 16);
    }

    private static long valueOf(CharSequence text, int from, int to, int longest) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(text, "string").length());
        if (to - from > longest) {
            throw new IllegalArgumentException("string length greater than " + longest + ": " + (to - from));
        }
        long value = 0;
        for (int i = from; i < to; i++) {
            value = value << 4 | fromHexDigit(text.charAt(i));
        }
        return value;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof HexFormat)) {
            return false;
        }
        HexFormat that = (HexFormat) other;
        return isUpperCase == that.isUpperCase && delimiter.equals(that.delimiter) && prefix.equals(that.prefix)
                && suffix.equals(that.suffix);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hash(delimiter, prefix, suffix) + Boolean.hashCode(isUpperCase);
    }

    @Override
    public String toString() {
        return withoutLineBreaks("uppercase: " + isUpperCase + ", delimiter: \"" + delimiter + "\", prefix: \"" + prefix
                + "\", suffix: \"" + suffix + "\"");
    }
}
