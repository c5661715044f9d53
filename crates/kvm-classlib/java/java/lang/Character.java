package java.lang;

import java.io.Serializable;
import java.util.Objects;

/**
 * A boxed {@code char}, and the properties of Unicode characters. ASCII is decided here and the rest by natives.
 *
 * <p>A VM without Unicode's tables knows only Latin-1. The methods of CLDC, whose specification allows that, then take
 * any other character to have no case and to be no digit. The other methods refuse it.
 */
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xFFFF;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Character> TYPE;

    public static final char MIN_HIGH_SURROGATE = 0xD800;
    public static final char MAX_HIGH_SURROGATE = 0xDBFF;
    public static final char MIN_LOW_SURROGATE = 0xDC00;
    public static final char MAX_LOW_SURROGATE = 0xDFFF;
    public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE;
    public static final char MAX_SURROGATE = MAX_LOW_SURROGATE;
    public static final int MIN_CODE_POINT = 0;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final int MAX_CODE_POINT = 0x10FFFF;

    public static final byte UNASSIGNED = 0;
    public static final byte UPPERCASE_LETTER = 1;
    public static final byte LOWERCASE_LETTER = 2;
    public static final byte TITLECASE_LETTER = 3;
    public static final byte MODIFIER_LETTER = 4;
    public static final byte OTHER_LETTER = 5;
    public static final byte NON_SPACING_MARK = 6;
    public static final byte ENCLOSING_MARK = 7;
    public static final byte COMBINING_SPACING_MARK = 8;
    public static final byte DECIMAL_DIGIT_NUMBER = 9;
    public static final byte LETTER_NUMBER = 10;
    public static final byte OTHER_NUMBER = 11;
    public static final byte SPACE_SEPARATOR = 12;
    public static final byte LINE_SEPARATOR = 13;
    public static final byte PARAGRAPH_SEPARATOR = 14;
    public static final byte CONTROL = 15;
    public static final byte FORMAT = 16;
    public static final byte PRIVATE_USE = 18;
    public static final byte SURROGATE = 19;
    public static final byte DASH_PUNCTUATION = 20;
    public static final byte START_PUNCTUATION = 21;
    public static final byte END_PUNCTUATION = 22;
    public static final byte CONNECTOR_PUNCTUATION = 23;
    public static final byte OTHER_PUNCTUATION = 24;
    public static final byte MATH_SYMBOL = 25;
    public static final byte CURRENCY_SYMBOL = 26;
    public static final byte MODIFIER_SYMBOL = 27;
    public static final byte OTHER_SYMBOL = 28;
    public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
    public static final byte FINAL_QUOTE_PUNCTUATION = 30;

    // Sets of categories, one bit for each.
    private static final int LETTERS = 1 << UPPERCASE_LETTER | 1 << LOWERCASE_LETTER | 1 << TITLECASE_LETTER
            | 1 << MODIFIER_LETTER | 1 << OTHER_LETTER;
    private static final int IDENTIFIER_STARTS =
            LETTERS | 1 << LETTER_NUMBER | 1 << CURRENCY_SYMBOL | 1 << CONNECTOR_PUNCTUATION;
    private static final int IDENTIFIER_PARTS =
            IDENTIFIER_STARTS | 1 << DECIMAL_DIGIT_NUMBER | 1 << COMBINING_SPACING_MARK | 1 << NON_SPACING_MARK;

    private static final int ASCII_END = 0x80;
    /** The bit in which the two cases of an ASCII letter differ. */
    private static final int LOWER_CASE_BIT = 0x20;

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    /** The boxes that must be shared, each made when it is first needed. */
    private static final class Cache {
        static final Character[] BOXES = new Character[ASCII_END];

        static synchronized Character fill(char value) {
            int index = value;
            return BOXES[index] != null ? BOXES[index] : (BOXES[index] = new Character(value));
        }
    }

    public static Character valueOf(char value) {
        if (value >= ASCII_END) {
            return new Character(value);
        }
        Character box = Cache.BOXES[value];
        return box != null ? box : Cache.fill(value);
    }

    public char charValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Character other) {
        return compare(value, other.value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(char c) {
        return String.valueOf(c);
    }

    public static String toString(int codePoint) {
        return String.valueOf(toChars(codePoint));
    }

    public static int hashCode(char c) {
        return c;
    }

    public static int compare(char x, char y) {
        return x - y;
    }

    public static char reverseBytes(char c) {
        return (char) (c << 8 | c >> 8);
    }

    public static boolean isDigit(char c) {
        return c < ASCII_END ? c >= '0' && c <= '9' : digit(c, 10) >= 0;
    }

    public static boolean isDigit(int codePoint) {
        return getType(codePoint) == DECIMAL_DIGIT_NUMBER;
    }

    public static boolean isLetter(char c) {
        return c < ASCII_END ? (char) ((c | LOWER_CASE_BIT) - 'a') < 26 : isIn(LETTERS, c);
    }

    public static boolean isLetter(int codePoint) {
        return (LETTERS >> getType(codePoint) & 1) != 0;
    }

    public static boolean isLetterOrDigit(char c) {
        return (char) ((c | LOWER_CASE_BIT) - 'a') < 26 || isLetterOrDigit((int) c);
    }

    public static boolean isLetterOrDigit(int codePoint) {
        return ((LETTERS | 1 << DECIMAL_DIGIT_NUMBER) >> getType(codePoint) & 1) != 0;
    }

    public static boolean isLowerCase(char c) {
        return c < ASCII_END ? c >= 'a' && c <= 'z' : isKnownLowerCase(c);
    }

    private static native boolean isKnownLowerCase(int codePoint);

    public static native boolean isLowerCase(int codePoint);

    public static boolean isUpperCase(char c) {
        return c < ASCII_END ? c >= 'A' && c <= 'Z' : isKnownUpperCase(c);
    }

    private static native boolean isKnownUpperCase(int codePoint);

    public static native boolean isUpperCase(int codePoint);

    public static boolean isTitleCase(char c) {
        return isTitleCase((int) c);
    }

    public static boolean isTitleCase(int codePoint) {
        return getType(codePoint) == TITLECASE_LETTER;
    }

    public static native boolean isAlphabetic(int codePoint);

    public static boolean isDefined(char c) {
        return isDefined((int) c);
    }

    public static boolean isDefined(int codePoint) {
        return getType(codePoint) != UNASSIGNED;
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int) c);
    }

    public static boolean isISOControl(int codePoint) {
        return codePoint >= 0 && codePoint < ' ' || codePoint >= 0x7F && codePoint <= 0x9F;
    }

    public static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r';
    }

    public static boolean isSpaceChar(char c) {
        return isSpaceChar((int) c);
    }

    /** The separators are few, and naming them lets {@code strip} and {@code isBlank} work without tables. */
    public static boolean isSpaceChar(int codePoint) {
        return codePoint < 0x2000 ? codePoint == ' ' || codePoint == 0xA0 || codePoint == 0x1680
                : codePoint <= 0x200A || (codePoint | 1) == 0x2029 || codePoint == 0x202F || codePoint == 0x205F
                        || codePoint == 0x3000;
    }

    public static boolean isWhitespace(char c) {
        return (c <= ' ' || c >= ASCII_END) && isWhitespace((int) c);
    }

    public static boolean isWhitespace(int codePoint) {
        if (codePoint < ASCII_END) {
            return codePoint >= 0x1C ? codePoint <= ' ' : codePoint >= '\t' && codePoint <= '\r';
        }
        boolean noBreak = codePoint == 0xA0 || codePoint == 0x2007 || codePoint == 0x202F;
        return !noBreak && isSpaceChar(codePoint);
    }

    public static boolean isJavaIdentifierStart(char c) {
        return isJavaIdentifierStart((int) c);
    }

    public static boolean isJavaIdentifierStart(int codePoint) {
        return isIn(IDENTIFIER_STARTS, codePoint);
    }

    public static boolean isJavaIdentifierPart(char c) {
        return isJavaIdentifierPart((int) c);
    }

    public static boolean isJavaIdentifierPart(int codePoint) {
        return isIn(IDENTIFIER_PARTS, codePoint) || isIdentifierIgnorable(codePoint);
    }

    public static boolean isIdentifierIgnorable(char c) {
        return isIdentifierIgnorable((int) c);
    }

    public static boolean isIdentifierIgnorable(int codePoint) {
        return isISOControl(codePoint) ? !isWhitespace(codePoint) : getType(codePoint) == FORMAT;
    }

    public static int getType(char c) {
        return getType((int) c);
    }

    public static native int getType(int codePoint);

    private static boolean isIn(int categories, int codePoint) {
        return (categories >> getType(codePoint) & 1) != 0;
    }

    public static char toLowerCase(char c) {
        if (c >= ASCII_END) {
            return (char) knownLowerCase(c);
        }
        return c >= 'A' && c <= 'Z' ? (char) (c ^ LOWER_CASE_BIT) : c;
    }

    private static native int knownLowerCase(int codePoint);

    public static native int toLowerCase(int codePoint);

    public static char toUpperCase(char c) {
        if (c >= ASCII_END) {
            return (char) knownUpperCase(c);
        }
        return c >= 'a' && c <= 'z' ? (char) (c ^ LOWER_CASE_BIT) : c;
    }

    private static native int knownUpperCase(int codePoint);

    public static native int toUpperCase(int codePoint);

    public static char toTitleCase(char c) {
        return (char) toTitleCase((int) c);
    }

    public static native int toTitleCase(int codePoint);

    public static int digit(char c, int radix) {
        int digit = c >= '0' && c <= '9' ? c - '0' : digitValue(c);
        return digit < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? digit : -1;
    }

    public static int digit(int codePoint, int radix) {
        int digit = isLetterOrDigit(codePoint) ? digitValue(codePoint) : -1;
        return digit < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? digit : -1;
    }

    /** The value in radix 36, or -1. */
    private static native int digitValue(int codePoint);

    public static char forDigit(int digit, int radix) {
        if (radix < MIN_RADIX || radix > MAX_RADIX || digit < 0 || digit >= radix) {
            return 0;
        }
        return (char) (digit + (digit < 10 ? '0' : 'a' - 10));
    }

    public static int getNumericValue(char c) {
        return getNumericValue((int) c);
    }

    public static native int getNumericValue(int codePoint);

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= MIN_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return (char) codePoint == codePoint;
    }

    public static boolean isSupplementaryCodePoint(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isHighSurrogate(char c) {
        return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE;
    }

    public static boolean isLowSurrogate(char c) {
        return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE;
    }

    public static boolean isSurrogate(char c) {
        return c >= MIN_SURROGATE && c <= MAX_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int codePoint) {
        return codePoint < MIN_SUPPLEMENTARY_CODE_POINT ? 1 : 2;
    }

    public static int toCodePoint(char high, char low) {
        return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << 10) + (low - MIN_LOW_SURROGATE);
    }

    public static char highSurrogate(int codePoint) {
        return (char) (MIN_HIGH_SURROGATE + (codePoint - MIN_SUPPLEMENTARY_CODE_POINT >> 10));
    }

    public static char lowSurrogate(int codePoint) {
        return (char) (MIN_LOW_SURROGATE + (codePoint & 0x3FF));
    }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) {
            String hex = Integer.toHexString(codePoint).toUpperCase();
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x".concat(hex));
        }
        return isBmpCodePoint(codePoint)
                ? new char[] {(char) codePoint}
                : new char[] {highSurrogate(codePoint), lowSurrogate(codePoint)};
    }

    public static int toChars(int codePoint, char[] target, int index) {
        char[] units = toChars(codePoint);
        System.arraycopy(units, 0, target, index, units.length);
        return units.length;
    }

    public static int codePointAt(CharSequence text, int index) {
        char first = text.charAt(index);
        return first >= MIN_HIGH_SURROGATE && index + 1 < text.length()
                && isSurrogatePair(first, text.charAt(index + 1))
                ? toCodePoint(first, text.charAt(index + 1))
                : first;
    }

    public static int codePointAt(char[] chars, int index) {
        char first = chars[index];
        return first >= MIN_HIGH_SURROGATE && index + 1 < chars.length && isSurrogatePair(first, chars[index + 1])
                ? toCodePoint(first, chars[index + 1])
                : first;
    }

    public static int codePointAt(char[] chars, int index, int limit) {
        if (index < 0 || index >= limit || limit > chars.length) {
            throw new IndexOutOfBoundsException();
        }
        return index + 1 < limit ? codePointAt(chars, index) : chars[index];
    }

    public static int codePointBefore(CharSequence text, int index) {
        char last = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), last)
                ? toCodePoint(text.charAt(index - 2), last)
                : last;
    }

    public static int codePointBefore(char[] chars, int index) {
        char last = chars[index - 1];
        return index > 1 && isSurrogatePair(chars[index - 2], last) ? toCodePoint(chars[index - 2], last) : last;
    }

    public static int codePointBefore(char[] chars, int index, int start) {
        if (start < 0 || index <= start || index > chars.length) {
            throw new IndexOutOfBoundsException();
        }
        return index - 1 > start ? codePointBefore(chars, index) : chars[index - 1];
    }

    public static int codePointCount(CharSequence text, int start, int end) {
        Objects.checkFromToIndex(start, end, text.length());
        int count = end - start;
        for (int i = start + 1; i < end; i++) {
            if (isLowSurrogate(text.charAt(i)) && isHighSurrogate(text.charAt(i - 1))) {
                count--;
            }
        }
        return count;
    }

    public static int codePointCount(char[] chars, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, chars.length);
        return codePointCount(new String(chars, offset, count), 0, count);
    }

    public static int offsetByCodePoints(CharSequence text, int index, int codePointOffset) {
        int length = text.length();
        int position = index;
        int remaining = codePointOffset;
        for (; remaining > 0 && position >= 0 && position < length; remaining--) {
            position += charCount(codePointAt(text, position));
        }
        for (; remaining < 0 && position > 0 && position <= length; remaining++) {
            position -= charCount(codePointBefore(text, position));
        }
        if (remaining != 0 || position < 0 || position > length) {
            throw new IndexOutOfBoundsException();
        }
        return position;
    }

    public static int offsetByCodePoints(char[] chars, int start, int count, int index, int codePointOffset) {
        if ((start | count) < 0 || count > chars.length - start || index < start || index > start + count) {
            throw new IndexOutOfBoundsException();
        }
        // No code point is longer than two units, so only this window can be reached.
        long reach = Math.abs(2L * codePointOffset);
        int from = (int) Math.max(start, index - reach);
        int to = (int) Math.min(start + count, index + reach);
        return from + offsetByCodePoints(Chars.slice(chars, from, to), index - from, codePointOffset);
    }
}
