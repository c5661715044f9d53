package java.util.regex;

import java.util.Locale;
import java.util.function.IntPredicate;

/** The classes of characters that have a name: the dot, {@code \d} and its like, and those of {@code \p}. */
final class NamedClasses {
    /** The general categories, in the order of their numbers in {@link Character}. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    private NamedClasses() {}

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z';
    }

    static boolean isAlphanumeric(int c) {
        return isLetter(c) || isDigit(c);
    }

    static boolean isSpace(int c) {
        return c == ' ' || c >= '\t' && c <= '\r';
    }

    static boolean endsLine(int c, int flags) {
        return c == '\n' || (flags & Pattern.UNIX_LINES) == 0 && (c == '\r' || c == 0x85 || (c | 1) == 0x2029);
    }

    static boolean isWord(int c, int flags) {
        if (c < CharSet.ASCII_END || (flags & Pattern.UNICODE_CHARACTER_CLASS) == 0) {
            return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_';
        }
        return Character.isAlphabetic(c) || isIn("MnMeMcNdPc", c) || isJoinControl(c);
    }

    static IntPredicate dot(int flags) {
        return c -> (flags & Pattern.DOTALL) != 0 || !endsLine(c, flags);
    }

    /** The class that a backslash and this letter stand for, or null. */
    static IntPredicate ofEscape(int letter, int flags) {
        switch (letter) {
            case 'D': case 'H': case 'S': case 'V': case 'W':
                return ofEscape(letter + ('a' - 'A'), flags).negate();
            case 'd':
                return ofProperty("Digit", flags);
            case 'h':
                return c -> c == '\t' || c == 0x180E || isIn("Zs", c);
            case 's':
                return ofProperty("Space", flags);
            case 'v':
                return c -> c == 0x0B || c == '\f' || endsLine(c, 0);
            case 'w':
                return c -> isWord(c, flags);
            default:
                return null;
        }
    }

    /** The class of <code>\p{name}</code>, or null. */
    static IntPredicate ofProperty(String name, int flags) {
        boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
        int equals = name.indexOf('=');
        switch (name.substring(0, equals + 1).toLowerCase(Locale.ROOT)) {
            case "": break;
            case "gc=": case "general_category=": return category(name.substring(equals + 1), anyCase);
            case "blk=": case "block=": return Rarities.block(name.substring(equals + 1));
            case "sc=": case "script=": return Rarities.script(name.substring(equals + 1));
            default: return null;
        }
        if (name.startsWith("In")) {
            return Rarities.block(name.substring(2));
        }
        boolean isPrefixed = name.startsWith("Is");
        String bare = isPrefixed ? name.substring(2) : name;
        IntPredicate members = posix(bare, anyCase);
        if (isPrefixed || (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0 && isPosixInAnyCase(bare)) {
            IntPredicate wider = unicode(bare.toUpperCase(Locale.ROOT), anyCase);
            members = wider != null ? wider : members;
        }
        if (members != null) {
            return members;
        }
        members = bare.startsWith("java") ? ofCharacter(bare.substring(4), anyCase) : category(bare, anyCase);
        return members == null && isPrefixed ? Rarities.script(bare) : members;
    }

    private static boolean isPosixInAnyCase(String name) {
        return " ALPHA LOWER UPPER SPACE PUNCT XDIGIT ALNUM CNTRL DIGIT BLANK GRAPH PRINT "
                .contains(" " + name.toUpperCase(Locale.ROOT) + " ");
    }

    private static IntPredicate posix(String name, boolean anyCase) {
        switch (name) {
            case "Lower": return ranges(anyCase ? "azAZ" : "az");
            case "Upper": return ranges(anyCase ? "azAZ" : "AZ");
            case "ASCII": return ranges("\0\177");
            case "L1": return ranges("\0\377");
            case "Alpha": return ranges("azAZ");
            case "Digit": return ranges("09");
            case "Alnum": return ranges("azAZ09");
            case "Punct": return ranges("!/:@[`{~");
            case "Graph": return ranges("!~");
            case "Print": return ranges(" ~");
            case "Blank": return ranges("  \t\t");
            case "Cntrl": return ranges("\0\37\177\177");
            case "XDigit": return ranges("09afAF");
            case "Space": return ranges("  \t\r");
            case "all": return c -> true;
            default: return null;
        }
    }

    private static IntPredicate unicode(String name, boolean anyCase) {
        switch (name) {
            case "ALPHABETIC": case "ALPHA": return Character::isAlphabetic;
            case "LETTER": return Character::isLetter;
            case "LOWERCASE": case "LOWER": return ofCharacter("LowerCase", anyCase);
            case "UPPERCASE": case "UPPER": return ofCharacter("UpperCase", anyCase);
            case "TITLECASE": return ofCharacter("TitleCase", anyCase);
            case "DIGIT": return Character::isDigit;
            case "ALNUM": return c -> Character.isAlphabetic(c) || Character.isDigit(c);
            case "PUNCTUATION": case "PUNCT": return category("P", false);
            case "CONTROL": case "CNTRL": return category("Cc", false);
            case "WHITE_SPACE": case "WHITESPACE": case "SPACE": return c -> isSpace(c) || c == 0x85
                    || isIn("ZsZlZp", c);
            case "BLANK": return c -> c == '\t' || isIn("Zs", c);
            case "GRAPH": return c -> !isIn("ZsZlZpCcCsCn", c);
            case "PRINT": return c -> !isIn("ZlZpCcCsCn", c);
            case "HEX_DIGIT": case "HEXDIGIT": case "XDIGIT": return c -> Character.digit(c, 16) >= 0;
            case "JOIN_CONTROL": case "JOINCONTROL": return NamedClasses::isJoinControl;
            case "ASSIGNED": return Character::isDefined;
            case "WORD": return c -> isWord(c, Pattern.UNICODE_CHARACTER_CLASS);
            case "NONCHARACTER_CODE_POINT": case "NONCHARACTERCODEPOINT":
                return c -> (c & 0xFFFE) == 0xFFFE || c >= 0xFDD0 && c <= 0xFDEF;
            default: return Rarities.property(name);
        }
    }

    /** The test of {@link Character} that is named {@code is} and then {@code name}. */
    private static IntPredicate ofCharacter(String name, boolean anyCase) {
        IntPredicate cased = c -> Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
        switch (name) {
            case "LowerCase": return anyCase ? cased : Character::isLowerCase;
            case "UpperCase": return anyCase ? cased : Character::isUpperCase;
            case "TitleCase": return anyCase ? cased : Character::isTitleCase;
            case "Alphabetic": return Character::isAlphabetic;
            case "Defined": return Character::isDefined;
            case "Digit": return Character::isDigit;
            case "IdentifierIgnorable": return Character::isIdentifierIgnorable;
            case "ISOControl": return Character::isISOControl;
            case "JavaIdentifierPart": return Character::isJavaIdentifierPart;
            case "JavaIdentifierStart": return Character::isJavaIdentifierStart;
            case "Letter": return Character::isLetter;
            case "LetterOrDigit": return Character::isLetterOrDigit;
            case "SpaceChar": return Character::isSpaceChar;
            case "Whitespace": return Character::isWhitespace;
            default: return Rarities.test(name);
        }
    }

    private static IntPredicate category(String name, boolean anyCase) {
        if (name.equals("LC") || anyCase && (name.equals("Lu") || name.equals("Ll") || name.equals("Lt"))) {
            return c -> isIn("LuLlLt", c);
        }
        if (name.equals("LD")) {
            return Character::isLetterOrDigit;
        }
        boolean exists = (name.length() == 1 || name.length() == 2) && CATEGORIES.contains(name)
                && Character.isUpperCase(name.charAt(0));
        return exists ? c -> CATEGORIES.startsWith(name, 2 * Character.getType(c)) : null;
    }

    static boolean isIn(String categories, int c) {
        int at = 2 * Character.getType(c);
        return categories.contains(CATEGORIES.substring(at, at + 2));
    }

    private static boolean isJoinControl(int c) {
        return c == 0x200C || c == 0x200D;
    }

    static IntPredicate ranges(String firstsAndLasts) {
        Union ranges = new Union(0);
        for (int i = 0; i < firstsAndLasts.length(); i += 2) {
            ranges.add(firstsAndLasts.charAt(i), firstsAndLasts.charAt(i + 1));
        }
        return ranges;
    }
}
