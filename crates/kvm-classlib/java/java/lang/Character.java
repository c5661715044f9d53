package java.lang;

import java.io.Serializable;
import java.kvm.Unicode;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A boxed {@code char}, and the properties of Unicode characters. ASCII is decided here and the rest by natives.
 *
 * <p>A VM without Unicode's tables knows only Latin-1. The methods of CLDC, whose specification allows that, then take
 * any other character to have no case and to be no digit. The other methods refuse it.
 */
public final class Character implements Serializable, Comparable<Character>, Constable {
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

    public static final byte DIRECTIONALITY_UNDEFINED = -1;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT = 0;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT = 1;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC = 2;
    public static final byte DIRECTIONALITY_EUROPEAN_NUMBER = 3;
    public static final byte DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR = 4;
    public static final byte DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR = 5;
    public static final byte DIRECTIONALITY_ARABIC_NUMBER = 6;
    public static final byte DIRECTIONALITY_COMMON_NUMBER_SEPARATOR = 7;
    public static final byte DIRECTIONALITY_NONSPACING_MARK = 8;
    public static final byte DIRECTIONALITY_BOUNDARY_NEUTRAL = 9;
    public static final byte DIRECTIONALITY_PARAGRAPH_SEPARATOR = 10;
    public static final byte DIRECTIONALITY_SEGMENT_SEPARATOR = 11;
    public static final byte DIRECTIONALITY_WHITESPACE = 12;
    public static final byte DIRECTIONALITY_OTHER_NEUTRALS = 13;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING = 14;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE = 15;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING = 16;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE = 17;
    public static final byte DIRECTIONALITY_POP_DIRECTIONAL_FORMAT = 18;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE = 19;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE = 20;
    public static final byte DIRECTIONALITY_FIRST_STRONG_ISOLATE = 21;
    public static final byte DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE = 22;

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

    public Optional<DynamicConstantDesc<Character>> describeConstable() {
        return Optional.of(DynamicConstantDesc.ofNamed(
                ConstantDescs.BSM_EXPLICIT_CAST, ConstantDescs.DEFAULT_NAME, ConstantDescs.CD_char, (int) value));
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

    @Deprecated
    public static boolean isJavaLetter(char c) {
        return isJavaIdentifierStart(c);
    }

    @Deprecated
    public static boolean isJavaLetterOrDigit(char c) {
        return isJavaIdentifierPart(c);
    }

    public static boolean isUnicodeIdentifierStart(char c) {
        return isUnicodeIdentifierStart((int) c);
    }

    /** Java adds the vertical tilde to Unicode's set. */
    public static boolean isUnicodeIdentifierStart(int codePoint) {
        return codePoint <= 0xFF || codePoint == 0x2E2F ? isLetter(codePoint)
                : (Unicode.property(Unicode.IDENTIFIERS, codePoint) & Unicode.ID_START) != 0;
    }

    public static boolean isUnicodeIdentifierPart(char c) {
        return isUnicodeIdentifierPart((int) c);
    }

    public static boolean isUnicodeIdentifierPart(int codePoint) {
        return isIdentifierIgnorable(codePoint) || (codePoint <= 0xFF || codePoint == 0x2E2F
                ? isLetterOrDigit(codePoint) || codePoint == '_' || codePoint == 0xB7
                : (Unicode.property(Unicode.IDENTIFIERS, codePoint) & Unicode.ID_CONTINUE) != 0);
    }

    public static boolean isMirrored(char c) {
        return isMirrored((int) c);
    }

    public static boolean isMirrored(int codePoint) {
        return Unicode.has(Unicode.MIRRORED, codePoint);
    }

    public static boolean isIdeographic(int codePoint) {
        return Unicode.has(Unicode.IDEOGRAPHIC, codePoint);
    }

    public static boolean isEmoji(int codePoint) {
        return Unicode.has(Unicode.EMOJI, codePoint);
    }

    public static boolean isEmojiPresentation(int codePoint) {
        return Unicode.has(Unicode.EMOJI_PRESENTATION, codePoint);
    }

    public static boolean isEmojiModifier(int codePoint) {
        return Unicode.has(Unicode.EMOJI_MODIFIER, codePoint);
    }

    public static boolean isEmojiModifierBase(int codePoint) {
        return Unicode.has(Unicode.EMOJI_MODIFIER_BASE, codePoint);
    }

    public static boolean isEmojiComponent(int codePoint) {
        return Unicode.has(Unicode.EMOJI_COMPONENT, codePoint);
    }

    public static boolean isExtendedPictographic(int codePoint) {
        return Unicode.has(Unicode.EXTENDED_PICTOGRAPHIC, codePoint);
    }

    public static byte getDirectionality(char c) {
        return getDirectionality((int) c);
    }

    public static byte getDirectionality(int codePoint) {
        return isDefined(codePoint) ? (byte) Unicode.property(Unicode.DIRECTIONS, codePoint) : DIRECTIONALITY_UNDEFINED;
    }

    public static String getName(int codePoint) {
        return CharacterNames.of(codePoint);
    }

    public static int codePointOf(String name) {
        return CharacterNames.find(name);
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

    static void checkCodePoint(int codePoint) {
        if (!isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", codePoint));
        }
    }

    /** A named set of characters, which equals only itself. */
    public static class Subset {
        private final String name;

        protected Subset(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        @Override
        public final boolean equals(Object other) {
            return this == other;
        }

        @Override
        public final int hashCode() {
            return super.hashCode();
        }

        @Override
        public final String toString() {
            return name;
        }
    }

    /** The scripts of Unicode 16. */
    public enum UnicodeScript {
        COMMON, LATIN, GREEK, CYRILLIC, ARMENIAN, HEBREW, ARABIC, SYRIAC, THAANA, DEVANAGARI, BENGALI, GURMUKHI,
        GUJARATI, ORIYA, TAMIL, TELUGU, KANNADA, MALAYALAM, SINHALA, THAI, LAO, TIBETAN, MYANMAR, GEORGIAN, HANGUL,
        ETHIOPIC, CHEROKEE, CANADIAN_ABORIGINAL, OGHAM, RUNIC, KHMER, MONGOLIAN, HIRAGANA, KATAKANA, BOPOMOFO, HAN, YI,
        OLD_ITALIC, GOTHIC, DESERET, INHERITED, TAGALOG, HANUNOO, BUHID, TAGBANWA, LIMBU, TAI_LE, LINEAR_B, UGARITIC,
        SHAVIAN, OSMANYA, CYPRIOT, BRAILLE, BUGINESE, COPTIC, NEW_TAI_LUE, GLAGOLITIC, TIFINAGH, SYLOTI_NAGRI,
        OLD_PERSIAN, KHAROSHTHI, BALINESE, CUNEIFORM, PHOENICIAN, PHAGS_PA, NKO, SUNDANESE, BATAK, LEPCHA, OL_CHIKI,
        VAI, SAURASHTRA, KAYAH_LI, REJANG, LYCIAN, CARIAN, LYDIAN, CHAM, TAI_THAM, TAI_VIET, AVESTAN,
        EGYPTIAN_HIEROGLYPHS, SAMARITAN, MANDAIC, LISU, BAMUM, JAVANESE, MEETEI_MAYEK, IMPERIAL_ARAMAIC,
        OLD_SOUTH_ARABIAN, INSCRIPTIONAL_PARTHIAN, INSCRIPTIONAL_PAHLAVI, OLD_TURKIC, BRAHMI, KAITHI,
        MEROITIC_HIEROGLYPHS, MEROITIC_CURSIVE, SORA_SOMPENG, CHAKMA, SHARADA, TAKRI, MIAO, CAUCASIAN_ALBANIAN,
        BASSA_VAH, DUPLOYAN, ELBASAN, GRANTHA, PAHAWH_HMONG, KHOJKI, LINEAR_A, MAHAJANI, MANICHAEAN, MENDE_KIKAKUI,
        MODI, MRO, OLD_NORTH_ARABIAN, NABATAEAN, PALMYRENE, PAU_CIN_HAU, OLD_PERMIC, PSALTER_PAHLAVI, SIDDHAM,
        KHUDAWADI, TIRHUTA, WARANG_CITI, AHOM, ANATOLIAN_HIEROGLYPHS, HATRAN, MULTANI, OLD_HUNGARIAN, SIGNWRITING,
        ADLAM, BHAIKSUKI, MARCHEN, NEWA, OSAGE, TANGUT, MASARAM_GONDI, NUSHU, SOYOMBO, ZANABAZAR_SQUARE,
        HANIFI_ROHINGYA, OLD_SOGDIAN, SOGDIAN, DOGRA, GUNJALA_GONDI, MAKASAR, MEDEFAIDRIN, ELYMAIC, NANDINAGARI,
        NYIAKENG_PUACHUE_HMONG, WANCHO, YEZIDI, CHORASMIAN, DIVES_AKURU, KHITAN_SMALL_SCRIPT, VITHKUQI, OLD_UYGHUR,
        CYPRO_MINOAN, TANGSA, TOTO, KAWI, NAG_MUNDARI, TODHRI, GARAY, TULU_TIGALARI, SUNUWAR, GURUNG_KHEMA, KIRAT_RAI,
        OL_ONAL, UNKNOWN;

        /** By the VM's numbers, and by names and four-letter codes. */
        private static final UnicodeScript[] NUMBERED = new UnicodeScript[256];
        private static final Map<String, UnicodeScript> NAMED = new HashMap<>();

        static {
            for (UnicodeScript script : values()) {
                NAMED.put(script.name(), script);
            }
            int number = 0;
            for (String line : Splitter.lines(Unicode.scripts())) {
                NAMED.put(line.substring(0, 4), NUMBERED[number++] = NAMED.get(line.substring(5)));
            }
        }

        public static UnicodeScript of(int codePoint) {
            checkCodePoint(codePoint);
            return NUMBERED[Unicode.property(Unicode.SCRIPTS, codePoint)];
        }

        public static final UnicodeScript forName(String name) {
            String key = name.toUpperCase(Locale.ROOT);
            return NAMED.containsKey(key) ? NAMED.get(key) : valueOf(key);
        }
    }

    /** The blocks of Unicode 16. */
    public static final class UnicodeBlock extends Subset {
        private static final TreeMap<Integer, UnicodeBlock> BY_FIRST = new TreeMap<>();

        private final String title;
        private final int last;

        private UnicodeBlock(String title, int first, int last) {
            super(title.replace(' ', '_').replace('-', '_'));
            this.title = title;
            this.last = last;
            BY_FIRST.put(first, this);
        }

        public static UnicodeBlock of(char c) {
            return of((int) c);
        }

        public static UnicodeBlock of(int codePoint) {
            checkCodePoint(codePoint);
            UnicodeBlock block = BY_FIRST.floorEntry(codePoint).getValue();
            return codePoint <= block.last ? block : null;
        }

        public static final UnicodeBlock forName(String name) {
            String wanted = name.toUpperCase(Locale.ROOT);
            for (UnicodeBlock block : BY_FIRST.values()) {
                // Unicode has renamed three blocks since their constants were named.
                String newTitle = block == GREEK ? "GREEK AND COPTIC"
                        : block == CYRILLIC_SUPPLEMENTARY ? "CYRILLIC SUPPLEMENT"
                        : block == COMBINING_MARKS_FOR_SYMBOLS ? "COMBINING DIACRITICAL MARKS FOR SYMBOLS" : block.title;
                if (wanted.equals(block.toString()) || spells(wanted, block.title) || spells(wanted, newTitle)) {
                    return block;
                }
            }
            throw new IllegalArgumentException("Not a valid block name: " + name);
        }

        private static boolean spells(String name, String title) {
            return name.equals(title) || name.equals(title.replace(" ", ""));
        }

        public static final UnicodeBlock BASIC_LATIN = new UnicodeBlock("BASIC LATIN", 0x0000, 0x007F);
        public static final UnicodeBlock LATIN_1_SUPPLEMENT = new UnicodeBlock("LATIN-1 SUPPLEMENT", 0x0080, 0x00FF);
        public static final UnicodeBlock LATIN_EXTENDED_A = new UnicodeBlock("LATIN EXTENDED-A", 0x0100, 0x017F);
        public static final UnicodeBlock LATIN_EXTENDED_B = new UnicodeBlock("LATIN EXTENDED-B", 0x0180, 0x024F);
        public static final UnicodeBlock IPA_EXTENSIONS = new UnicodeBlock("IPA EXTENSIONS", 0x0250, 0x02AF);
        public static final UnicodeBlock SPACING_MODIFIER_LETTERS =
                new UnicodeBlock("SPACING MODIFIER LETTERS", 0x02B0, 0x02FF);
        public static final UnicodeBlock COMBINING_DIACRITICAL_MARKS =
                new UnicodeBlock("COMBINING DIACRITICAL MARKS", 0x0300, 0x036F);
        public static final UnicodeBlock GREEK = new UnicodeBlock("GREEK", 0x0370, 0x03FF);
        public static final UnicodeBlock CYRILLIC = new UnicodeBlock("CYRILLIC", 0x0400, 0x04FF);
        public static final UnicodeBlock ARMENIAN = new UnicodeBlock("ARMENIAN", 0x0530, 0x058F);
        public static final UnicodeBlock HEBREW = new UnicodeBlock("HEBREW", 0x0590, 0x05FF);
        public static final UnicodeBlock ARABIC = new UnicodeBlock("ARABIC", 0x0600, 0x06FF);
        public static final UnicodeBlock DEVANAGARI = new UnicodeBlock("DEVANAGARI", 0x0900, 0x097F);
        public static final UnicodeBlock BENGALI = new UnicodeBlock("BENGALI", 0x0980, 0x09FF);
        public static final UnicodeBlock GURMUKHI = new UnicodeBlock("GURMUKHI", 0x0A00, 0x0A7F);
        public static final UnicodeBlock GUJARATI = new UnicodeBlock("GUJARATI", 0x0A80, 0x0AFF);
        public static final UnicodeBlock ORIYA = new UnicodeBlock("ORIYA", 0x0B00, 0x0B7F);
        public static final UnicodeBlock TAMIL = new UnicodeBlock("TAMIL", 0x0B80, 0x0BFF);
        public static final UnicodeBlock TELUGU = new UnicodeBlock("TELUGU", 0x0C00, 0x0C7F);
        public static final UnicodeBlock KANNADA = new UnicodeBlock("KANNADA", 0x0C80, 0x0CFF);
        public static final UnicodeBlock MALAYALAM = new UnicodeBlock("MALAYALAM", 0x0D00, 0x0D7F);
        public static final UnicodeBlock THAI = new UnicodeBlock("THAI", 0x0E00, 0x0E7F);
        public static final UnicodeBlock LAO = new UnicodeBlock("LAO", 0x0E80, 0x0EFF);
        public static final UnicodeBlock TIBETAN = new UnicodeBlock("TIBETAN", 0x0F00, 0x0FFF);
        public static final UnicodeBlock GEORGIAN = new UnicodeBlock("GEORGIAN", 0x10A0, 0x10FF);
        public static final UnicodeBlock HANGUL_JAMO = new UnicodeBlock("HANGUL JAMO", 0x1100, 0x11FF);
        public static final UnicodeBlock LATIN_EXTENDED_ADDITIONAL =
                new UnicodeBlock("LATIN EXTENDED ADDITIONAL", 0x1E00, 0x1EFF);
        public static final UnicodeBlock GREEK_EXTENDED = new UnicodeBlock("GREEK EXTENDED", 0x1F00, 0x1FFF);
        public static final UnicodeBlock GENERAL_PUNCTUATION = new UnicodeBlock("GENERAL PUNCTUATION", 0x2000, 0x206F);
        public static final UnicodeBlock SUPERSCRIPTS_AND_SUBSCRIPTS =
                new UnicodeBlock("SUPERSCRIPTS AND SUBSCRIPTS", 0x2070, 0x209F);
        public static final UnicodeBlock CURRENCY_SYMBOLS = new UnicodeBlock("CURRENCY SYMBOLS", 0x20A0, 0x20CF);
        public static final UnicodeBlock COMBINING_MARKS_FOR_SYMBOLS =
                new UnicodeBlock("COMBINING MARKS FOR SYMBOLS", 0x20D0, 0x20FF);
        public static final UnicodeBlock LETTERLIKE_SYMBOLS = new UnicodeBlock("LETTERLIKE SYMBOLS", 0x2100, 0x214F);
        public static final UnicodeBlock NUMBER_FORMS = new UnicodeBlock("NUMBER FORMS", 0x2150, 0x218F);
        public static final UnicodeBlock ARROWS = new UnicodeBlock("ARROWS", 0x2190, 0x21FF);
        public static final UnicodeBlock MATHEMATICAL_OPERATORS =
                new UnicodeBlock("MATHEMATICAL OPERATORS", 0x2200, 0x22FF);
        public static final UnicodeBlock MISCELLANEOUS_TECHNICAL =
                new UnicodeBlock("MISCELLANEOUS TECHNICAL", 0x2300, 0x23FF);
        public static final UnicodeBlock CONTROL_PICTURES = new UnicodeBlock("CONTROL PICTURES", 0x2400, 0x243F);
        public static final UnicodeBlock OPTICAL_CHARACTER_RECOGNITION =
                new UnicodeBlock("OPTICAL CHARACTER RECOGNITION", 0x2440, 0x245F);
        public static final UnicodeBlock ENCLOSED_ALPHANUMERICS =
                new UnicodeBlock("ENCLOSED ALPHANUMERICS", 0x2460, 0x24FF);
        public static final UnicodeBlock BOX_DRAWING = new UnicodeBlock("BOX DRAWING", 0x2500, 0x257F);
        public static final UnicodeBlock BLOCK_ELEMENTS = new UnicodeBlock("BLOCK ELEMENTS", 0x2580, 0x259F);
        public static final UnicodeBlock GEOMETRIC_SHAPES = new UnicodeBlock("GEOMETRIC SHAPES", 0x25A0, 0x25FF);
        public static final UnicodeBlock MISCELLANEOUS_SYMBOLS =
                new UnicodeBlock("MISCELLANEOUS SYMBOLS", 0x2600, 0x26FF);
        public static final UnicodeBlock DINGBATS = new UnicodeBlock("DINGBATS", 0x2700, 0x27BF);
        public static final UnicodeBlock CJK_SYMBOLS_AND_PUNCTUATION =
                new UnicodeBlock("CJK SYMBOLS AND PUNCTUATION", 0x3000, 0x303F);
        public static final UnicodeBlock HIRAGANA = new UnicodeBlock("HIRAGANA", 0x3040, 0x309F);
        public static final UnicodeBlock KATAKANA = new UnicodeBlock("KATAKANA", 0x30A0, 0x30FF);
        public static final UnicodeBlock BOPOMOFO = new UnicodeBlock("BOPOMOFO", 0x3100, 0x312F);
        public static final UnicodeBlock HANGUL_COMPATIBILITY_JAMO =
                new UnicodeBlock("HANGUL COMPATIBILITY JAMO", 0x3130, 0x318F);
        public static final UnicodeBlock KANBUN = new UnicodeBlock("KANBUN", 0x3190, 0x319F);
        public static final UnicodeBlock ENCLOSED_CJK_LETTERS_AND_MONTHS =
                new UnicodeBlock("ENCLOSED CJK LETTERS AND MONTHS", 0x3200, 0x32FF);
        public static final UnicodeBlock CJK_COMPATIBILITY = new UnicodeBlock("CJK COMPATIBILITY", 0x3300, 0x33FF);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS", 0x4E00, 0x9FFF);
        public static final UnicodeBlock HANGUL_SYLLABLES = new UnicodeBlock("HANGUL SYLLABLES", 0xAC00, 0xD7AF);
        public static final UnicodeBlock PRIVATE_USE_AREA = new UnicodeBlock("PRIVATE USE AREA", 0xE000, 0xF8FF);
        public static final UnicodeBlock CJK_COMPATIBILITY_IDEOGRAPHS =
                new UnicodeBlock("CJK COMPATIBILITY IDEOGRAPHS", 0xF900, 0xFAFF);
        public static final UnicodeBlock ALPHABETIC_PRESENTATION_FORMS =
                new UnicodeBlock("ALPHABETIC PRESENTATION FORMS", 0xFB00, 0xFB4F);
        public static final UnicodeBlock ARABIC_PRESENTATION_FORMS_A =
                new UnicodeBlock("ARABIC PRESENTATION FORMS-A", 0xFB50, 0xFDFF);
        public static final UnicodeBlock COMBINING_HALF_MARKS =
                new UnicodeBlock("COMBINING HALF MARKS", 0xFE20, 0xFE2F);
        public static final UnicodeBlock CJK_COMPATIBILITY_FORMS =
                new UnicodeBlock("CJK COMPATIBILITY FORMS", 0xFE30, 0xFE4F);
        public static final UnicodeBlock SMALL_FORM_VARIANTS = new UnicodeBlock("SMALL FORM VARIANTS", 0xFE50, 0xFE6F);
        public static final UnicodeBlock ARABIC_PRESENTATION_FORMS_B =
                new UnicodeBlock("ARABIC PRESENTATION FORMS-B", 0xFE70, 0xFEFF);
        public static final UnicodeBlock HALFWIDTH_AND_FULLWIDTH_FORMS =
                new UnicodeBlock("HALFWIDTH AND FULLWIDTH FORMS", 0xFF00, 0xFFEF);
        public static final UnicodeBlock SPECIALS = new UnicodeBlock("SPECIALS", 0xFFF0, 0xFFFF);
        @Deprecated
        public static final UnicodeBlock SURROGATES_AREA = new UnicodeBlock("SURROGATES_AREA", -1, -2);
        public static final UnicodeBlock SYRIAC = new UnicodeBlock("SYRIAC", 0x0700, 0x074F);
        public static final UnicodeBlock THAANA = new UnicodeBlock("THAANA", 0x0780, 0x07BF);
        public static final UnicodeBlock SINHALA = new UnicodeBlock("SINHALA", 0x0D80, 0x0DFF);
        public static final UnicodeBlock MYANMAR = new UnicodeBlock("MYANMAR", 0x1000, 0x109F);
        public static final UnicodeBlock ETHIOPIC = new UnicodeBlock("ETHIOPIC", 0x1200, 0x137F);
        public static final UnicodeBlock CHEROKEE = new UnicodeBlock("CHEROKEE", 0x13A0, 0x13FF);
        public static final UnicodeBlock UNIFIED_CANADIAN_ABORIGINAL_SYLLABICS =
                new UnicodeBlock("UNIFIED CANADIAN ABORIGINAL SYLLABICS", 0x1400, 0x167F);
        public static final UnicodeBlock OGHAM = new UnicodeBlock("OGHAM", 0x1680, 0x169F);
        public static final UnicodeBlock RUNIC = new UnicodeBlock("RUNIC", 0x16A0, 0x16FF);
        public static final UnicodeBlock KHMER = new UnicodeBlock("KHMER", 0x1780, 0x17FF);
        public static final UnicodeBlock MONGOLIAN = new UnicodeBlock("MONGOLIAN", 0x1800, 0x18AF);
        public static final UnicodeBlock BRAILLE_PATTERNS = new UnicodeBlock("BRAILLE PATTERNS", 0x2800, 0x28FF);
        public static final UnicodeBlock CJK_RADICALS_SUPPLEMENT =
                new UnicodeBlock("CJK RADICALS SUPPLEMENT", 0x2E80, 0x2EFF);
        public static final UnicodeBlock KANGXI_RADICALS = new UnicodeBlock("KANGXI RADICALS", 0x2F00, 0x2FDF);
        public static final UnicodeBlock IDEOGRAPHIC_DESCRIPTION_CHARACTERS =
                new UnicodeBlock("IDEOGRAPHIC DESCRIPTION CHARACTERS", 0x2FF0, 0x2FFF);
        public static final UnicodeBlock BOPOMOFO_EXTENDED = new UnicodeBlock("BOPOMOFO EXTENDED", 0x31A0, 0x31BF);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_A =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION A", 0x3400, 0x4DBF);
        public static final UnicodeBlock YI_SYLLABLES = new UnicodeBlock("YI SYLLABLES", 0xA000, 0xA48F);
        public static final UnicodeBlock YI_RADICALS = new UnicodeBlock("YI RADICALS", 0xA490, 0xA4CF);
        public static final UnicodeBlock CYRILLIC_SUPPLEMENTARY =
                new UnicodeBlock("CYRILLIC SUPPLEMENTARY", 0x0500, 0x052F);
        public static final UnicodeBlock TAGALOG = new UnicodeBlock("TAGALOG", 0x1700, 0x171F);
        public static final UnicodeBlock HANUNOO = new UnicodeBlock("HANUNOO", 0x1720, 0x173F);
        public static final UnicodeBlock BUHID = new UnicodeBlock("BUHID", 0x1740, 0x175F);
        public static final UnicodeBlock TAGBANWA = new UnicodeBlock("TAGBANWA", 0x1760, 0x177F);
        public static final UnicodeBlock LIMBU = new UnicodeBlock("LIMBU", 0x1900, 0x194F);
        public static final UnicodeBlock TAI_LE = new UnicodeBlock("TAI LE", 0x1950, 0x197F);
        public static final UnicodeBlock KHMER_SYMBOLS = new UnicodeBlock("KHMER SYMBOLS", 0x19E0, 0x19FF);
        public static final UnicodeBlock PHONETIC_EXTENSIONS = new UnicodeBlock("PHONETIC EXTENSIONS", 0x1D00, 0x1D7F);
        public static final UnicodeBlock MISCELLANEOUS_MATHEMATICAL_SYMBOLS_A =
                new UnicodeBlock("MISCELLANEOUS MATHEMATICAL SYMBOLS-A", 0x27C0, 0x27EF);
        public static final UnicodeBlock SUPPLEMENTAL_ARROWS_A =
                new UnicodeBlock("SUPPLEMENTAL ARROWS-A", 0x27F0, 0x27FF);
        public static final UnicodeBlock SUPPLEMENTAL_ARROWS_B =
                new UnicodeBlock("SUPPLEMENTAL ARROWS-B", 0x2900, 0x297F);
        public static final UnicodeBlock MISCELLANEOUS_MATHEMATICAL_SYMBOLS_B =
                new UnicodeBlock("MISCELLANEOUS MATHEMATICAL SYMBOLS-B", 0x2980, 0x29FF);
        public static final UnicodeBlock SUPPLEMENTAL_MATHEMATICAL_OPERATORS =
                new UnicodeBlock("SUPPLEMENTAL MATHEMATICAL OPERATORS", 0x2A00, 0x2AFF);
        public static final UnicodeBlock MISCELLANEOUS_SYMBOLS_AND_ARROWS =
                new UnicodeBlock("MISCELLANEOUS SYMBOLS AND ARROWS", 0x2B00, 0x2BFF);
        public static final UnicodeBlock KATAKANA_PHONETIC_EXTENSIONS =
                new UnicodeBlock("KATAKANA PHONETIC EXTENSIONS", 0x31F0, 0x31FF);
        public static final UnicodeBlock YIJING_HEXAGRAM_SYMBOLS =
                new UnicodeBlock("YIJING HEXAGRAM SYMBOLS", 0x4DC0, 0x4DFF);
        public static final UnicodeBlock VARIATION_SELECTORS = new UnicodeBlock("VARIATION SELECTORS", 0xFE00, 0xFE0F);
        public static final UnicodeBlock LINEAR_B_SYLLABARY = new UnicodeBlock("LINEAR B SYLLABARY", 0x10000, 0x1007F);
        public static final UnicodeBlock LINEAR_B_IDEOGRAMS = new UnicodeBlock("LINEAR B IDEOGRAMS", 0x10080, 0x100FF);
        public static final UnicodeBlock AEGEAN_NUMBERS = new UnicodeBlock("AEGEAN NUMBERS", 0x10100, 0x1013F);
        public static final UnicodeBlock OLD_ITALIC = new UnicodeBlock("OLD ITALIC", 0x10300, 0x1032F);
        public static final UnicodeBlock GOTHIC = new UnicodeBlock("GOTHIC", 0x10330, 0x1034F);
        public static final UnicodeBlock UGARITIC = new UnicodeBlock("UGARITIC", 0x10380, 0x1039F);
        public static final UnicodeBlock DESERET = new UnicodeBlock("DESERET", 0x10400, 0x1044F);
        public static final UnicodeBlock SHAVIAN = new UnicodeBlock("SHAVIAN", 0x10450, 0x1047F);
        public static final UnicodeBlock OSMANYA = new UnicodeBlock("OSMANYA", 0x10480, 0x104AF);
        public static final UnicodeBlock CYPRIOT_SYLLABARY = new UnicodeBlock("CYPRIOT SYLLABARY", 0x10800, 0x1083F);
        public static final UnicodeBlock BYZANTINE_MUSICAL_SYMBOLS =
                new UnicodeBlock("BYZANTINE MUSICAL SYMBOLS", 0x1D000, 0x1D0FF);
        public static final UnicodeBlock MUSICAL_SYMBOLS = new UnicodeBlock("MUSICAL SYMBOLS", 0x1D100, 0x1D1FF);
        public static final UnicodeBlock TAI_XUAN_JING_SYMBOLS =
                new UnicodeBlock("TAI XUAN JING SYMBOLS", 0x1D300, 0x1D35F);
        public static final UnicodeBlock MATHEMATICAL_ALPHANUMERIC_SYMBOLS =
                new UnicodeBlock("MATHEMATICAL ALPHANUMERIC SYMBOLS", 0x1D400, 0x1D7FF);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_B =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION B", 0x20000, 0x2A6DF);
        public static final UnicodeBlock CJK_COMPATIBILITY_IDEOGRAPHS_SUPPLEMENT =
                new UnicodeBlock("CJK COMPATIBILITY IDEOGRAPHS SUPPLEMENT", 0x2F800, 0x2FA1F);
        public static final UnicodeBlock TAGS = new UnicodeBlock("TAGS", 0xE0000, 0xE007F);
        public static final UnicodeBlock VARIATION_SELECTORS_SUPPLEMENT =
                new UnicodeBlock("VARIATION SELECTORS SUPPLEMENT", 0xE0100, 0xE01EF);
        public static final UnicodeBlock SUPPLEMENTARY_PRIVATE_USE_AREA_A =
                new UnicodeBlock("SUPPLEMENTARY PRIVATE USE AREA-A", 0xF0000, 0xFFFFF);
        public static final UnicodeBlock SUPPLEMENTARY_PRIVATE_USE_AREA_B =
                new UnicodeBlock("SUPPLEMENTARY PRIVATE USE AREA-B", 0x100000, 0x10FFFF);
        public static final UnicodeBlock HIGH_SURROGATES = new UnicodeBlock("HIGH SURROGATES", 0xD800, 0xDB7F);
        public static final UnicodeBlock HIGH_PRIVATE_USE_SURROGATES =
                new UnicodeBlock("HIGH PRIVATE USE SURROGATES", 0xDB80, 0xDBFF);
        public static final UnicodeBlock LOW_SURROGATES = new UnicodeBlock("LOW SURROGATES", 0xDC00, 0xDFFF);
        public static final UnicodeBlock ARABIC_SUPPLEMENT = new UnicodeBlock("ARABIC SUPPLEMENT", 0x0750, 0x077F);
        public static final UnicodeBlock NKO = new UnicodeBlock("NKO", 0x07C0, 0x07FF);
        public static final UnicodeBlock SAMARITAN = new UnicodeBlock("SAMARITAN", 0x0800, 0x083F);
        public static final UnicodeBlock MANDAIC = new UnicodeBlock("MANDAIC", 0x0840, 0x085F);
        public static final UnicodeBlock ETHIOPIC_SUPPLEMENT = new UnicodeBlock("ETHIOPIC SUPPLEMENT", 0x1380, 0x139F);
        public static final UnicodeBlock UNIFIED_CANADIAN_ABORIGINAL_SYLLABICS_EXTENDED =
                new UnicodeBlock("UNIFIED CANADIAN ABORIGINAL SYLLABICS EXTENDED", 0x18B0, 0x18FF);
        public static final UnicodeBlock NEW_TAI_LUE = new UnicodeBlock("NEW TAI LUE", 0x1980, 0x19DF);
        public static final UnicodeBlock BUGINESE = new UnicodeBlock("BUGINESE", 0x1A00, 0x1A1F);
        public static final UnicodeBlock TAI_THAM = new UnicodeBlock("TAI THAM", 0x1A20, 0x1AAF);
        public static final UnicodeBlock BALINESE = new UnicodeBlock("BALINESE", 0x1B00, 0x1B7F);
        public static final UnicodeBlock SUNDANESE = new UnicodeBlock("SUNDANESE", 0x1B80, 0x1BBF);
        public static final UnicodeBlock BATAK = new UnicodeBlock("BATAK", 0x1BC0, 0x1BFF);
        public static final UnicodeBlock LEPCHA = new UnicodeBlock("LEPCHA", 0x1C00, 0x1C4F);
        public static final UnicodeBlock OL_CHIKI = new UnicodeBlock("OL CHIKI", 0x1C50, 0x1C7F);
        public static final UnicodeBlock VEDIC_EXTENSIONS = new UnicodeBlock("VEDIC EXTENSIONS", 0x1CD0, 0x1CFF);
        public static final UnicodeBlock PHONETIC_EXTENSIONS_SUPPLEMENT =
                new UnicodeBlock("PHONETIC EXTENSIONS SUPPLEMENT", 0x1D80, 0x1DBF);
        public static final UnicodeBlock COMBINING_DIACRITICAL_MARKS_SUPPLEMENT =
                new UnicodeBlock("COMBINING DIACRITICAL MARKS SUPPLEMENT", 0x1DC0, 0x1DFF);
        public static final UnicodeBlock GLAGOLITIC = new UnicodeBlock("GLAGOLITIC", 0x2C00, 0x2C5F);
        public static final UnicodeBlock LATIN_EXTENDED_C = new UnicodeBlock("LATIN EXTENDED-C", 0x2C60, 0x2C7F);
        public static final UnicodeBlock COPTIC = new UnicodeBlock("COPTIC", 0x2C80, 0x2CFF);
        public static final UnicodeBlock GEORGIAN_SUPPLEMENT = new UnicodeBlock("GEORGIAN SUPPLEMENT", 0x2D00, 0x2D2F);
        public static final UnicodeBlock TIFINAGH = new UnicodeBlock("TIFINAGH", 0x2D30, 0x2D7F);
        public static final UnicodeBlock ETHIOPIC_EXTENDED = new UnicodeBlock("ETHIOPIC EXTENDED", 0x2D80, 0x2DDF);
        public static final UnicodeBlock CYRILLIC_EXTENDED_A = new UnicodeBlock("CYRILLIC EXTENDED-A", 0x2DE0, 0x2DFF);
        public static final UnicodeBlock SUPPLEMENTAL_PUNCTUATION =
                new UnicodeBlock("SUPPLEMENTAL PUNCTUATION", 0x2E00, 0x2E7F);
        public static final UnicodeBlock CJK_STROKES = new UnicodeBlock("CJK STROKES", 0x31C0, 0x31EF);
        public static final UnicodeBlock LISU = new UnicodeBlock("LISU", 0xA4D0, 0xA4FF);
        public static final UnicodeBlock VAI = new UnicodeBlock("VAI", 0xA500, 0xA63F);
        public static final UnicodeBlock CYRILLIC_EXTENDED_B = new UnicodeBlock("CYRILLIC EXTENDED-B", 0xA640, 0xA69F);
        public static final UnicodeBlock BAMUM = new UnicodeBlock("BAMUM", 0xA6A0, 0xA6FF);
        public static final UnicodeBlock MODIFIER_TONE_LETTERS =
                new UnicodeBlock("MODIFIER TONE LETTERS", 0xA700, 0xA71F);
        public static final UnicodeBlock LATIN_EXTENDED_D = new UnicodeBlock("LATIN EXTENDED-D", 0xA720, 0xA7FF);
        public static final UnicodeBlock SYLOTI_NAGRI = new UnicodeBlock("SYLOTI NAGRI", 0xA800, 0xA82F);
        public static final UnicodeBlock COMMON_INDIC_NUMBER_FORMS =
                new UnicodeBlock("COMMON INDIC NUMBER FORMS", 0xA830, 0xA83F);
        public static final UnicodeBlock PHAGS_PA = new UnicodeBlock("PHAGS-PA", 0xA840, 0xA87F);
        public static final UnicodeBlock SAURASHTRA = new UnicodeBlock("SAURASHTRA", 0xA880, 0xA8DF);
        public static final UnicodeBlock DEVANAGARI_EXTENDED = new UnicodeBlock("DEVANAGARI EXTENDED", 0xA8E0, 0xA8FF);
        public static final UnicodeBlock KAYAH_LI = new UnicodeBlock("KAYAH LI", 0xA900, 0xA92F);
        public static final UnicodeBlock REJANG = new UnicodeBlock("REJANG", 0xA930, 0xA95F);
        public static final UnicodeBlock HANGUL_JAMO_EXTENDED_A =
                new UnicodeBlock("HANGUL JAMO EXTENDED-A", 0xA960, 0xA97F);
        public static final UnicodeBlock JAVANESE = new UnicodeBlock("JAVANESE", 0xA980, 0xA9DF);
        public static final UnicodeBlock CHAM = new UnicodeBlock("CHAM", 0xAA00, 0xAA5F);
        public static final UnicodeBlock MYANMAR_EXTENDED_A = new UnicodeBlock("MYANMAR EXTENDED-A", 0xAA60, 0xAA7F);
        public static final UnicodeBlock TAI_VIET = new UnicodeBlock("TAI VIET", 0xAA80, 0xAADF);
        public static final UnicodeBlock ETHIOPIC_EXTENDED_A = new UnicodeBlock("ETHIOPIC EXTENDED-A", 0xAB00, 0xAB2F);
        public static final UnicodeBlock MEETEI_MAYEK = new UnicodeBlock("MEETEI MAYEK", 0xABC0, 0xABFF);
        public static final UnicodeBlock HANGUL_JAMO_EXTENDED_B =
                new UnicodeBlock("HANGUL JAMO EXTENDED-B", 0xD7B0, 0xD7FF);
        public static final UnicodeBlock VERTICAL_FORMS = new UnicodeBlock("VERTICAL FORMS", 0xFE10, 0xFE1F);
        public static final UnicodeBlock ANCIENT_GREEK_NUMBERS =
                new UnicodeBlock("ANCIENT GREEK NUMBERS", 0x10140, 0x1018F);
        public static final UnicodeBlock ANCIENT_SYMBOLS = new UnicodeBlock("ANCIENT SYMBOLS", 0x10190, 0x101CF);
        public static final UnicodeBlock PHAISTOS_DISC = new UnicodeBlock("PHAISTOS DISC", 0x101D0, 0x101FF);
        public static final UnicodeBlock LYCIAN = new UnicodeBlock("LYCIAN", 0x10280, 0x1029F);
        public static final UnicodeBlock CARIAN = new UnicodeBlock("CARIAN", 0x102A0, 0x102DF);
        public static final UnicodeBlock OLD_PERSIAN = new UnicodeBlock("OLD PERSIAN", 0x103A0, 0x103DF);
        public static final UnicodeBlock IMPERIAL_ARAMAIC = new UnicodeBlock("IMPERIAL ARAMAIC", 0x10840, 0x1085F);
        public static final UnicodeBlock PHOENICIAN = new UnicodeBlock("PHOENICIAN", 0x10900, 0x1091F);
        public static final UnicodeBlock LYDIAN = new UnicodeBlock("LYDIAN", 0x10920, 0x1093F);
        public static final UnicodeBlock KHAROSHTHI = new UnicodeBlock("KHAROSHTHI", 0x10A00, 0x10A5F);
        public static final UnicodeBlock OLD_SOUTH_ARABIAN = new UnicodeBlock("OLD SOUTH ARABIAN", 0x10A60, 0x10A7F);
        public static final UnicodeBlock AVESTAN = new UnicodeBlock("AVESTAN", 0x10B00, 0x10B3F);
        public static final UnicodeBlock INSCRIPTIONAL_PARTHIAN =
                new UnicodeBlock("INSCRIPTIONAL PARTHIAN", 0x10B40, 0x10B5F);
        public static final UnicodeBlock INSCRIPTIONAL_PAHLAVI =
                new UnicodeBlock("INSCRIPTIONAL PAHLAVI", 0x10B60, 0x10B7F);
        public static final UnicodeBlock OLD_TURKIC = new UnicodeBlock("OLD TURKIC", 0x10C00, 0x10C4F);
        public static final UnicodeBlock RUMI_NUMERAL_SYMBOLS =
                new UnicodeBlock("RUMI NUMERAL SYMBOLS", 0x10E60, 0x10E7F);
        public static final UnicodeBlock BRAHMI = new UnicodeBlock("BRAHMI", 0x11000, 0x1107F);
        public static final UnicodeBlock KAITHI = new UnicodeBlock("KAITHI", 0x11080, 0x110CF);
        public static final UnicodeBlock CUNEIFORM = new UnicodeBlock("CUNEIFORM", 0x12000, 0x123FF);
        public static final UnicodeBlock CUNEIFORM_NUMBERS_AND_PUNCTUATION =
                new UnicodeBlock("CUNEIFORM NUMBERS AND PUNCTUATION", 0x12400, 0x1247F);
        public static final UnicodeBlock EGYPTIAN_HIEROGLYPHS =
                new UnicodeBlock("EGYPTIAN HIEROGLYPHS", 0x13000, 0x1342F);
        public static final UnicodeBlock BAMUM_SUPPLEMENT = new UnicodeBlock("BAMUM SUPPLEMENT", 0x16800, 0x16A3F);
        public static final UnicodeBlock KANA_SUPPLEMENT = new UnicodeBlock("KANA SUPPLEMENT", 0x1B000, 0x1B0FF);
        public static final UnicodeBlock ANCIENT_GREEK_MUSICAL_NOTATION =
                new UnicodeBlock("ANCIENT GREEK MUSICAL NOTATION", 0x1D200, 0x1D24F);
        public static final UnicodeBlock COUNTING_ROD_NUMERALS =
                new UnicodeBlock("COUNTING ROD NUMERALS", 0x1D360, 0x1D37F);
        public static final UnicodeBlock MAHJONG_TILES = new UnicodeBlock("MAHJONG TILES", 0x1F000, 0x1F02F);
        public static final UnicodeBlock DOMINO_TILES = new UnicodeBlock("DOMINO TILES", 0x1F030, 0x1F09F);
        public static final UnicodeBlock PLAYING_CARDS = new UnicodeBlock("PLAYING CARDS", 0x1F0A0, 0x1F0FF);
        public static final UnicodeBlock ENCLOSED_ALPHANUMERIC_SUPPLEMENT =
                new UnicodeBlock("ENCLOSED ALPHANUMERIC SUPPLEMENT", 0x1F100, 0x1F1FF);
        public static final UnicodeBlock ENCLOSED_IDEOGRAPHIC_SUPPLEMENT =
                new UnicodeBlock("ENCLOSED IDEOGRAPHIC SUPPLEMENT", 0x1F200, 0x1F2FF);
        public static final UnicodeBlock MISCELLANEOUS_SYMBOLS_AND_PICTOGRAPHS =
                new UnicodeBlock("MISCELLANEOUS SYMBOLS AND PICTOGRAPHS", 0x1F300, 0x1F5FF);
        public static final UnicodeBlock EMOTICONS = new UnicodeBlock("EMOTICONS", 0x1F600, 0x1F64F);
        public static final UnicodeBlock TRANSPORT_AND_MAP_SYMBOLS =
                new UnicodeBlock("TRANSPORT AND MAP SYMBOLS", 0x1F680, 0x1F6FF);
        public static final UnicodeBlock ALCHEMICAL_SYMBOLS = new UnicodeBlock("ALCHEMICAL SYMBOLS", 0x1F700, 0x1F77F);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_C =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION C", 0x2A700, 0x2B73F);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_D =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION D", 0x2B740, 0x2B81F);
        public static final UnicodeBlock ARABIC_EXTENDED_A = new UnicodeBlock("ARABIC EXTENDED-A", 0x08A0, 0x08FF);
        public static final UnicodeBlock SUNDANESE_SUPPLEMENT =
                new UnicodeBlock("SUNDANESE SUPPLEMENT", 0x1CC0, 0x1CCF);
        public static final UnicodeBlock MEETEI_MAYEK_EXTENSIONS =
                new UnicodeBlock("MEETEI MAYEK EXTENSIONS", 0xAAE0, 0xAAFF);
        public static final UnicodeBlock MEROITIC_HIEROGLYPHS =
                new UnicodeBlock("MEROITIC HIEROGLYPHS", 0x10980, 0x1099F);
        public static final UnicodeBlock MEROITIC_CURSIVE = new UnicodeBlock("MEROITIC CURSIVE", 0x109A0, 0x109FF);
        public static final UnicodeBlock SORA_SOMPENG = new UnicodeBlock("SORA SOMPENG", 0x110D0, 0x110FF);
        public static final UnicodeBlock CHAKMA = new UnicodeBlock("CHAKMA", 0x11100, 0x1114F);
        public static final UnicodeBlock SHARADA = new UnicodeBlock("SHARADA", 0x11180, 0x111DF);
        public static final UnicodeBlock TAKRI = new UnicodeBlock("TAKRI", 0x11680, 0x116CF);
        public static final UnicodeBlock MIAO = new UnicodeBlock("MIAO", 0x16F00, 0x16F9F);
        public static final UnicodeBlock ARABIC_MATHEMATICAL_ALPHABETIC_SYMBOLS =
                new UnicodeBlock("ARABIC MATHEMATICAL ALPHABETIC SYMBOLS", 0x1EE00, 0x1EEFF);
        public static final UnicodeBlock COMBINING_DIACRITICAL_MARKS_EXTENDED =
                new UnicodeBlock("COMBINING DIACRITICAL MARKS EXTENDED", 0x1AB0, 0x1AFF);
        public static final UnicodeBlock MYANMAR_EXTENDED_B = new UnicodeBlock("MYANMAR EXTENDED-B", 0xA9E0, 0xA9FF);
        public static final UnicodeBlock LATIN_EXTENDED_E = new UnicodeBlock("LATIN EXTENDED-E", 0xAB30, 0xAB6F);
        public static final UnicodeBlock COPTIC_EPACT_NUMBERS =
                new UnicodeBlock("COPTIC EPACT NUMBERS", 0x102E0, 0x102FF);
        public static final UnicodeBlock OLD_PERMIC = new UnicodeBlock("OLD PERMIC", 0x10350, 0x1037F);
        public static final UnicodeBlock ELBASAN = new UnicodeBlock("ELBASAN", 0x10500, 0x1052F);
        public static final UnicodeBlock CAUCASIAN_ALBANIAN = new UnicodeBlock("CAUCASIAN ALBANIAN", 0x10530, 0x1056F);
        public static final UnicodeBlock LINEAR_A = new UnicodeBlock("LINEAR A", 0x10600, 0x1077F);
        public static final UnicodeBlock PALMYRENE = new UnicodeBlock("PALMYRENE", 0x10860, 0x1087F);
        public static final UnicodeBlock NABATAEAN = new UnicodeBlock("NABATAEAN", 0x10880, 0x108AF);
        public static final UnicodeBlock OLD_NORTH_ARABIAN = new UnicodeBlock("OLD NORTH ARABIAN", 0x10A80, 0x10A9F);
        public static final UnicodeBlock MANICHAEAN = new UnicodeBlock("MANICHAEAN", 0x10AC0, 0x10AFF);
        public static final UnicodeBlock PSALTER_PAHLAVI = new UnicodeBlock("PSALTER PAHLAVI", 0x10B80, 0x10BAF);
        public static final UnicodeBlock MAHAJANI = new UnicodeBlock("MAHAJANI", 0x11150, 0x1117F);
        public static final UnicodeBlock SINHALA_ARCHAIC_NUMBERS =
                new UnicodeBlock("SINHALA ARCHAIC NUMBERS", 0x111E0, 0x111FF);
        public static final UnicodeBlock KHOJKI = new UnicodeBlock("KHOJKI", 0x11200, 0x1124F);
        public static final UnicodeBlock KHUDAWADI = new UnicodeBlock("KHUDAWADI", 0x112B0, 0x112FF);
        public static final UnicodeBlock GRANTHA = new UnicodeBlock("GRANTHA", 0x11300, 0x1137F);
        public static final UnicodeBlock TIRHUTA = new UnicodeBlock("TIRHUTA", 0x11480, 0x114DF);
        public static final UnicodeBlock SIDDHAM = new UnicodeBlock("SIDDHAM", 0x11580, 0x115FF);
        public static final UnicodeBlock MODI = new UnicodeBlock("MODI", 0x11600, 0x1165F);
        public static final UnicodeBlock WARANG_CITI = new UnicodeBlock("WARANG CITI", 0x118A0, 0x118FF);
        public static final UnicodeBlock PAU_CIN_HAU = new UnicodeBlock("PAU CIN HAU", 0x11AC0, 0x11AFF);
        public static final UnicodeBlock MRO = new UnicodeBlock("MRO", 0x16A40, 0x16A6F);
        public static final UnicodeBlock BASSA_VAH = new UnicodeBlock("BASSA VAH", 0x16AD0, 0x16AFF);
        public static final UnicodeBlock PAHAWH_HMONG = new UnicodeBlock("PAHAWH HMONG", 0x16B00, 0x16B8F);
        public static final UnicodeBlock DUPLOYAN = new UnicodeBlock("DUPLOYAN", 0x1BC00, 0x1BC9F);
        public static final UnicodeBlock SHORTHAND_FORMAT_CONTROLS =
                new UnicodeBlock("SHORTHAND FORMAT CONTROLS", 0x1BCA0, 0x1BCAF);
        public static final UnicodeBlock MENDE_KIKAKUI = new UnicodeBlock("MENDE KIKAKUI", 0x1E800, 0x1E8DF);
        public static final UnicodeBlock ORNAMENTAL_DINGBATS =
                new UnicodeBlock("ORNAMENTAL DINGBATS", 0x1F650, 0x1F67F);
        public static final UnicodeBlock GEOMETRIC_SHAPES_EXTENDED =
                new UnicodeBlock("GEOMETRIC SHAPES EXTENDED", 0x1F780, 0x1F7FF);
        public static final UnicodeBlock SUPPLEMENTAL_ARROWS_C =
                new UnicodeBlock("SUPPLEMENTAL ARROWS-C", 0x1F800, 0x1F8FF);
        public static final UnicodeBlock CHEROKEE_SUPPLEMENT = new UnicodeBlock("CHEROKEE SUPPLEMENT", 0xAB70, 0xABBF);
        public static final UnicodeBlock HATRAN = new UnicodeBlock("HATRAN", 0x108E0, 0x108FF);
        public static final UnicodeBlock OLD_HUNGARIAN = new UnicodeBlock("OLD HUNGARIAN", 0x10C80, 0x10CFF);
        public static final UnicodeBlock MULTANI = new UnicodeBlock("MULTANI", 0x11280, 0x112AF);
        public static final UnicodeBlock AHOM = new UnicodeBlock("AHOM", 0x11700, 0x1174F);
        public static final UnicodeBlock EARLY_DYNASTIC_CUNEIFORM =
                new UnicodeBlock("EARLY DYNASTIC CUNEIFORM", 0x12480, 0x1254F);
        public static final UnicodeBlock ANATOLIAN_HIEROGLYPHS =
                new UnicodeBlock("ANATOLIAN HIEROGLYPHS", 0x14400, 0x1467F);
        public static final UnicodeBlock SUTTON_SIGNWRITING = new UnicodeBlock("SUTTON SIGNWRITING", 0x1D800, 0x1DAAF);
        public static final UnicodeBlock SUPPLEMENTAL_SYMBOLS_AND_PICTOGRAPHS =
                new UnicodeBlock("SUPPLEMENTAL SYMBOLS AND PICTOGRAPHS", 0x1F900, 0x1F9FF);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_E =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION E", 0x2B820, 0x2CEAF);
        public static final UnicodeBlock SYRIAC_SUPPLEMENT = new UnicodeBlock("SYRIAC SUPPLEMENT", 0x0860, 0x086F);
        public static final UnicodeBlock CYRILLIC_EXTENDED_C = new UnicodeBlock("CYRILLIC EXTENDED-C", 0x1C80, 0x1C8F);
        public static final UnicodeBlock OSAGE = new UnicodeBlock("OSAGE", 0x104B0, 0x104FF);
        public static final UnicodeBlock NEWA = new UnicodeBlock("NEWA", 0x11400, 0x1147F);
        public static final UnicodeBlock MONGOLIAN_SUPPLEMENT =
                new UnicodeBlock("MONGOLIAN SUPPLEMENT", 0x11660, 0x1167F);
        public static final UnicodeBlock MARCHEN = new UnicodeBlock("MARCHEN", 0x11C70, 0x11CBF);
        public static final UnicodeBlock IDEOGRAPHIC_SYMBOLS_AND_PUNCTUATION =
                new UnicodeBlock("IDEOGRAPHIC SYMBOLS AND PUNCTUATION", 0x16FE0, 0x16FFF);
        public static final UnicodeBlock TANGUT = new UnicodeBlock("TANGUT", 0x17000, 0x187FF);
        public static final UnicodeBlock TANGUT_COMPONENTS = new UnicodeBlock("TANGUT COMPONENTS", 0x18800, 0x18AFF);
        public static final UnicodeBlock KANA_EXTENDED_A = new UnicodeBlock("KANA EXTENDED-A", 0x1B100, 0x1B12F);
        public static final UnicodeBlock GLAGOLITIC_SUPPLEMENT =
                new UnicodeBlock("GLAGOLITIC SUPPLEMENT", 0x1E000, 0x1E02F);
        public static final UnicodeBlock ADLAM = new UnicodeBlock("ADLAM", 0x1E900, 0x1E95F);
        public static final UnicodeBlock MASARAM_GONDI = new UnicodeBlock("MASARAM GONDI", 0x11D00, 0x11D5F);
        public static final UnicodeBlock ZANABAZAR_SQUARE = new UnicodeBlock("ZANABAZAR SQUARE", 0x11A00, 0x11A4F);
        public static final UnicodeBlock NUSHU = new UnicodeBlock("NUSHU", 0x1B170, 0x1B2FF);
        public static final UnicodeBlock SOYOMBO = new UnicodeBlock("SOYOMBO", 0x11A50, 0x11AAF);
        public static final UnicodeBlock BHAIKSUKI = new UnicodeBlock("BHAIKSUKI", 0x11C00, 0x11C6F);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_F =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION F", 0x2CEB0, 0x2EBEF);
        public static final UnicodeBlock GEORGIAN_EXTENDED = new UnicodeBlock("GEORGIAN EXTENDED", 0x1C90, 0x1CBF);
        public static final UnicodeBlock HANIFI_ROHINGYA = new UnicodeBlock("HANIFI ROHINGYA", 0x10D00, 0x10D3F);
        public static final UnicodeBlock OLD_SOGDIAN = new UnicodeBlock("OLD SOGDIAN", 0x10F00, 0x10F2F);
        public static final UnicodeBlock SOGDIAN = new UnicodeBlock("SOGDIAN", 0x10F30, 0x10F6F);
        public static final UnicodeBlock DOGRA = new UnicodeBlock("DOGRA", 0x11800, 0x1184F);
        public static final UnicodeBlock GUNJALA_GONDI = new UnicodeBlock("GUNJALA GONDI", 0x11D60, 0x11DAF);
        public static final UnicodeBlock MAKASAR = new UnicodeBlock("MAKASAR", 0x11EE0, 0x11EFF);
        public static final UnicodeBlock MEDEFAIDRIN = new UnicodeBlock("MEDEFAIDRIN", 0x16E40, 0x16E9F);
        public static final UnicodeBlock MAYAN_NUMERALS = new UnicodeBlock("MAYAN NUMERALS", 0x1D2E0, 0x1D2FF);
        public static final UnicodeBlock INDIC_SIYAQ_NUMBERS =
                new UnicodeBlock("INDIC SIYAQ NUMBERS", 0x1EC70, 0x1ECBF);
        public static final UnicodeBlock CHESS_SYMBOLS = new UnicodeBlock("CHESS SYMBOLS", 0x1FA00, 0x1FA6F);
        public static final UnicodeBlock ELYMAIC = new UnicodeBlock("ELYMAIC", 0x10FE0, 0x10FFF);
        public static final UnicodeBlock NANDINAGARI = new UnicodeBlock("NANDINAGARI", 0x119A0, 0x119FF);
        public static final UnicodeBlock TAMIL_SUPPLEMENT = new UnicodeBlock("TAMIL SUPPLEMENT", 0x11FC0, 0x11FFF);
        public static final UnicodeBlock EGYPTIAN_HIEROGLYPH_FORMAT_CONTROLS =
                new UnicodeBlock("EGYPTIAN HIEROGLYPH FORMAT CONTROLS", 0x13430, 0x1345F);
        public static final UnicodeBlock SMALL_KANA_EXTENSION =
                new UnicodeBlock("SMALL KANA EXTENSION", 0x1B130, 0x1B16F);
        public static final UnicodeBlock NYIAKENG_PUACHUE_HMONG =
                new UnicodeBlock("NYIAKENG PUACHUE HMONG", 0x1E100, 0x1E14F);
        public static final UnicodeBlock WANCHO = new UnicodeBlock("WANCHO", 0x1E2C0, 0x1E2FF);
        public static final UnicodeBlock OTTOMAN_SIYAQ_NUMBERS =
                new UnicodeBlock("OTTOMAN SIYAQ NUMBERS", 0x1ED00, 0x1ED4F);
        public static final UnicodeBlock SYMBOLS_AND_PICTOGRAPHS_EXTENDED_A =
                new UnicodeBlock("SYMBOLS AND PICTOGRAPHS EXTENDED-A", 0x1FA70, 0x1FAFF);
        public static final UnicodeBlock YEZIDI = new UnicodeBlock("YEZIDI", 0x10E80, 0x10EBF);
        public static final UnicodeBlock CHORASMIAN = new UnicodeBlock("CHORASMIAN", 0x10FB0, 0x10FDF);
        public static final UnicodeBlock DIVES_AKURU = new UnicodeBlock("DIVES AKURU", 0x11900, 0x1195F);
        public static final UnicodeBlock LISU_SUPPLEMENT = new UnicodeBlock("LISU SUPPLEMENT", 0x11FB0, 0x11FBF);
        public static final UnicodeBlock KHITAN_SMALL_SCRIPT =
                new UnicodeBlock("KHITAN SMALL SCRIPT", 0x18B00, 0x18CFF);
        public static final UnicodeBlock TANGUT_SUPPLEMENT = new UnicodeBlock("TANGUT SUPPLEMENT", 0x18D00, 0x18D7F);
        public static final UnicodeBlock SYMBOLS_FOR_LEGACY_COMPUTING =
                new UnicodeBlock("SYMBOLS FOR LEGACY COMPUTING", 0x1FB00, 0x1FBFF);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_G =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION G", 0x30000, 0x3134F);
        public static final UnicodeBlock ARABIC_EXTENDED_B = new UnicodeBlock("ARABIC EXTENDED-B", 0x0870, 0x089F);
        public static final UnicodeBlock VITHKUQI = new UnicodeBlock("VITHKUQI", 0x10570, 0x105BF);
        public static final UnicodeBlock LATIN_EXTENDED_F = new UnicodeBlock("LATIN EXTENDED-F", 0x10780, 0x107BF);
        public static final UnicodeBlock OLD_UYGHUR = new UnicodeBlock("OLD UYGHUR", 0x10F70, 0x10FAF);
        public static final UnicodeBlock UNIFIED_CANADIAN_ABORIGINAL_SYLLABICS_EXTENDED_A =
                new UnicodeBlock("UNIFIED CANADIAN ABORIGINAL SYLLABICS EXTENDED-A", 0x11AB0, 0x11ABF);
        public static final UnicodeBlock CYPRO_MINOAN = new UnicodeBlock("CYPRO-MINOAN", 0x12F90, 0x12FFF);
        public static final UnicodeBlock TANGSA = new UnicodeBlock("TANGSA", 0x16A70, 0x16ACF);
        public static final UnicodeBlock KANA_EXTENDED_B = new UnicodeBlock("KANA EXTENDED-B", 0x1AFF0, 0x1AFFF);
        public static final UnicodeBlock ZNAMENNY_MUSICAL_NOTATION =
                new UnicodeBlock("ZNAMENNY MUSICAL NOTATION", 0x1CF00, 0x1CFCF);
        public static final UnicodeBlock LATIN_EXTENDED_G = new UnicodeBlock("LATIN EXTENDED-G", 0x1DF00, 0x1DFFF);
        public static final UnicodeBlock TOTO = new UnicodeBlock("TOTO", 0x1E290, 0x1E2BF);
        public static final UnicodeBlock ETHIOPIC_EXTENDED_B =
                new UnicodeBlock("ETHIOPIC EXTENDED-B", 0x1E7E0, 0x1E7FF);
        public static final UnicodeBlock ARABIC_EXTENDED_C = new UnicodeBlock("ARABIC EXTENDED-C", 0x10EC0, 0x10EFF);
        public static final UnicodeBlock DEVANAGARI_EXTENDED_A =
                new UnicodeBlock("DEVANAGARI EXTENDED-A", 0x11B00, 0x11B5F);
        public static final UnicodeBlock KAWI = new UnicodeBlock("KAWI", 0x11F00, 0x11F5F);
        public static final UnicodeBlock KAKTOVIK_NUMERALS = new UnicodeBlock("KAKTOVIK NUMERALS", 0x1D2C0, 0x1D2DF);
        public static final UnicodeBlock CYRILLIC_EXTENDED_D =
                new UnicodeBlock("CYRILLIC EXTENDED-D", 0x1E030, 0x1E08F);
        public static final UnicodeBlock NAG_MUNDARI = new UnicodeBlock("NAG MUNDARI", 0x1E4D0, 0x1E4FF);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_H =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION H", 0x31350, 0x323AF);
        public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_I =
                new UnicodeBlock("CJK UNIFIED IDEOGRAPHS EXTENSION I", 0x2EBF0, 0x2EE5F);
        public static final UnicodeBlock TODHRI = new UnicodeBlock("TODHRI", 0x105C0, 0x105FF);
        public static final UnicodeBlock GARAY = new UnicodeBlock("GARAY", 0x10D40, 0x10D8F);
        public static final UnicodeBlock TULU_TIGALARI = new UnicodeBlock("TULU-TIGALARI", 0x11380, 0x113FF);
        public static final UnicodeBlock MYANMAR_EXTENDED_C = new UnicodeBlock("MYANMAR EXTENDED-C", 0x116D0, 0x116FF);
        public static final UnicodeBlock SUNUWAR = new UnicodeBlock("SUNUWAR", 0x11BC0, 0x11BFF);
        public static final UnicodeBlock EGYPTIAN_HIEROGLYPHS_EXTENDED_A =
                new UnicodeBlock("EGYPTIAN HIEROGLYPHS EXTENDED-A", 0x13460, 0x143FF);
        public static final UnicodeBlock GURUNG_KHEMA = new UnicodeBlock("GURUNG KHEMA", 0x16100, 0x1613F);
        public static final UnicodeBlock KIRAT_RAI = new UnicodeBlock("KIRAT RAI", 0x16D40, 0x16D7F);
        public static final UnicodeBlock SYMBOLS_FOR_LEGACY_COMPUTING_SUPPLEMENT =
                new UnicodeBlock("SYMBOLS FOR LEGACY COMPUTING SUPPLEMENT", 0x1CC00, 0x1CEBF);
        public static final UnicodeBlock OL_ONAL = new UnicodeBlock("OL ONAL", 0x1E5D0, 0x1E5FF);
    }
}
