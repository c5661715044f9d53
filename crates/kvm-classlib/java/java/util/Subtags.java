package java.util;

/** The forms and the letter case of the parts of a language tag, by BCP 47. */
final class Subtags {
    private static final int LETTERS = 1;
    private static final int DIGITS = 2;

    private Subtags() {}

    private static boolean has(String text, int kinds, int least, int most) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int kind = c >= '0' && c <= '9' ? DIGITS : (c | 0x20) >= 'a' && (c | 0x20) <= 'z' ? LETTERS : 0;
            if ((kind & kinds) == 0) {
                return false;
            }
        }
        return text.length() >= least && text.length() <= most;
    }

    static boolean isLetters(String text, int least, int most) {
        return has(text, LETTERS, least, most);
    }

    static boolean isAlphanumeric(String text, int least, int most) {
        return has(text, LETTERS | DIGITS, least, most);
    }

    static boolean isLanguage(String text) {
        return isLetters(text, 2, 8);
    }

    static boolean isScript(String text) {
        return isLetters(text, 4, 4);
    }

    static boolean isRegion(String text) {
        return isLetters(text, 2, 2) || has(text, DIGITS, 3, 3);
    }

    static boolean isVariant(String text) {
        return isAlphanumeric(text, 5, 8) || isAlphanumeric(text, 4, 4) && text.charAt(0) <= '9';
    }

    static String lower(String text) {
        return flip(text, 'A');
    }

    static String upper(String text) {
        return flip(text, 'a');
    }

    static String title(String text) {
        return text.isEmpty() ? text : upper(text.substring(0, 1)).concat(lower(text.substring(1)));
    }

    /** Changes the case of the 26 letters from {@code first}, and of no others. */
    private static String flip(String text, char first) {
        char[] chars = null;
        for (int i = 0; i < text.length(); i++) {
            if ((char) (text.charAt(i) - first) < 26) {
                chars = chars == null ? text.toCharArray() : chars;
                chars[i] ^= 0x20;
            }
        }
        return chars == null ? text : new String(chars);
    }
}
