package java.util;

import java.util.regex.Pattern;

/** The syntax of the numbers that a {@link Scanner} reads. Each test gives text for Java's parsers, or null. */
final class ScannerNumbers {
    private ScannerNumbers() {}

    /** Plain whole numbers do without these. */
    private static final class Patterns {
        static final String GROUPED = "[\\p{javaDigit}&&[^0]]\\p{javaDigit}{0,2}(,\\p{javaDigit}{3})+";
        static final Pattern GROUPED_INTEGER = Pattern.compile("[-+]?" + GROUPED);
        static final Pattern REAL = Pattern.compile("[-+]?(((\\d+|" + GROUPED + ")(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?"
                + "|0[xX]\\p{XDigit}*\\.\\p{XDigit}+[pP][-+]?\\d+|NaN|Infinity|\u221E)");
    }

    static String integer(String token, int radix) {
        int length = token.length();
        int start = length > 1 && (token.charAt(0) == '-' || token.charAt(0) == '+') ? 1 : 0;
        for (int i = start; i < length; i++) {
            char c = token.charAt(i);
            if (Character.digit(c, radix) < 0 && !Character.isDigit(c)) {
                return c == ',' && Patterns.GROUPED_INTEGER.matcher(token).matches() ? token.replace(",", "") : null;
            }
        }
        return length > 0 ? token : null;
    }

    static String real(String token) {
        char[] chars = token.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] > '9' && Character.isDigit(chars[i])) {
                chars[i] = Character.forDigit(Character.digit(chars[i], 10), 10);
            }
        }
        String plain = new String(chars);
        return Patterns.REAL.matcher(plain).matches() ? plain.replace(",", "").replace("\u221E", "Infinity") : null;
    }
}
