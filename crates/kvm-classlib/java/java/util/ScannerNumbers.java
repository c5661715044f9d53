package java.util;

import java.util.regex.Pattern;

/**
 * The syntax of the numbers that a {@link Scanner} reads. Each test gives text for Java's parsers, or null. As on HotSpot, a
 * locale's own signs for minus, infinity and NaN are not accepted.
 */
final class ScannerNumbers {
    private ScannerNumbers() {}

    /** Plain whole numbers do without these. */
    private static final class Patterns {
        static final String GROUPED = "[\\p{javaDigit}&&[^0]]\\p{javaDigit}{0,2}(,\\p{javaDigit}{3})+";
        static final Pattern GROUPED_INTEGER = Pattern.compile("[-+]?" + GROUPED);
        static final Pattern DECIMAL = Pattern.compile("[-+]?((\\d+|" + GROUPED + ")(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");
        static final Pattern HEXADECIMAL = Pattern.compile("[-+]?0[xX]\\p{XDigit}*\\.\\p{XDigit}+[pP][-+]?\\d+");
    }

    static String integer(String token, int radix, Locale locale) {
        if (isPlainInteger(token, radix)) {
            return token;
        }
        String english = inEnglish(token, locale.numberSymbols());
        boolean isGrouped = english.indexOf(',') >= 0 && Patterns.GROUPED_INTEGER.matcher(english).matches();
        return isGrouped ? english.replace(",", "") : null;
    }

    private static boolean isPlainInteger(String token, int radix) {
        int length = token.length();
        for (int i = length > 1 ? signLength(token) : 0; i < length; i++) {
            char c = token.charAt(i);
            if (Character.digit(c, radix) < 0 && !Character.isDigit(c)) {
                return false;
            }
        }
        return length > 0;
    }

    static String real(String token, Locale locale) {
        NumberSymbols symbols = locale.numberSymbols();
        char[] chars = inEnglish(token, symbols).toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] > '9' && Character.isDigit(chars[i])) {
                chars[i] = Character.forDigit(Character.digit(chars[i], 10), 10);
            }
        }
        String plain = new String(chars);
        if (Patterns.DECIMAL.matcher(plain).matches()) {
            return plain.replace(",", "");
        }
        // As on HotSpot, its point is lost where that is the locale's grouping separator.
        if (Patterns.HEXADECIMAL.matcher(token).matches()) {
            return token.replace(String.valueOf(symbols.group), "");
        }
        String word = token.substring(signLength(token));
        return word.equals("NaN") || word.equals("Infinity") ? token : null;
    }

    private static int signLength(String token) {
        return token.startsWith("-") || token.startsWith("+") ? 1 : 0;
    }

    /** A point or a comma that is no separator of the locale becomes what no number has. */
    private static String inEnglish(String token, NumberSymbols symbols) {
        if (symbols.point == '.' && symbols.group == ',') {
            return token;
        }
        char[] chars = token.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            chars[i] = c == symbols.point ? '.' : c == symbols.group ? ',' : c == '.' || c == ',' ? '?' : c;
        }
        return new String(chars);
    }
}
