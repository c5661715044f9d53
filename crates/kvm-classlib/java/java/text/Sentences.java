package java.text;

import java.util.function.IntPredicate;

/** Where HotSpot ends a sentence, which is not where Unicode's rules do. */
final class Sentences {
    private static final char PARAGRAPH = '\u2029';

    private Sentences() {}

    private static boolean isStop(int c) {
        return c == '!' || c == '?' || c == 0x3002 || c == 0xFF01 || c == 0xFF1F;
    }

    private static boolean isPeriod(int c) {
        return c == '.' || c == 0xFF0E;
    }

    private static boolean isSpace(int c) {
        return c == '\t' || c == '\n' || c == '\f' || c == '\r' || c == 0x2028
                || Character.getType(c) == Character.SPACE_SEPARATOR;
    }

    private static boolean isQuoteOr(int c, int bracket, int quote) {
        return c == '"' || c == '\'' || Character.getType(c) == bracket || Character.getType(c) == quote;
    }

    private static boolean isClosing(int c) {
        return isQuoteOr(c, Character.END_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION);
    }

    private static boolean isOpening(int c) {
        return isQuoteOr(c, Character.START_PUNCTUATION, Character.INITIAL_QUOTE_PUNCTUATION);
    }

    private static boolean isIgnored(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT;
    }

    private static boolean isDigit(int c) {
        int type = Character.getType(c);
        return type >= Character.DECIMAL_DIGIT_NUMBER && type <= Character.OTHER_NUMBER;
    }

    private static boolean isSign(int c) {
        return !Character.isLetter(c) && !isDigit(c) && !isSpace(c) && !isClosing(c) && !isPeriod(c) && !isStop(c)
                && c != PARAGRAPH && c != ',';
    }

    private static int skip(String text, int start, IntPredicate kind) {
        int at = start;
        while (at < text.length() && (kind.test(text.codePointAt(at)) || isIgnored(text.codePointAt(at)))) {
            at = text.offsetByCodePoints(at, 1);
        }
        return at;
    }

    private static int withParagraph(String text, int at) {
        return at < text.length() && text.charAt(at) == PARAGRAPH ? at + 1 : at;
    }

    static int end(String text, int start) {
        for (int at = start; at < text.length();) {
            char c = text.charAt(at++);
            if (c == PARAGRAPH) {
                return at;
            }
            if (c == 0x964 || c == 0x965) {
                return skip(text, at, Sentences::isSpace);
            }
            if (isStop(c)) {
                return withParagraph(text, skip(text,
                        skip(text, at, next -> isStop(next) || isPeriod(next) || isClosing(next)), Sentences::isSpace));
            }
            if (isPeriod(c)) {
                int gap = skip(text, at, next -> isPeriod(next) || isClosing(next));
                at = skip(text, gap, Sentences::isSpace);
                if (startsSentence(text, gap, at)) {
                    return at;
                }
            }
        }
        return text.length();
    }

    /** A period may be that of an abbreviation or a number, so what follows it decides. */
    private static boolean startsSentence(String text, int gap, int at) {
        if (at == text.length()) {
            return true;
        }
        int c = text.codePointAt(at);
        if (at > gap && Character.isLetter(c)) {
            return Character.getType(c) != Character.LOWERCASE_LETTER || at - gap > 1;
        }
        if (Character.isLetter(c)) {
            return isOpening(text.charAt(at - 1));
        }
        int letter = skip(text, at, next -> isOpening(next) || isSign(next));
        return letter > at && letter < text.length() && Character.isLetter(text.codePointAt(letter));
    }
}
