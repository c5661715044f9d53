package java.text;

import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;

/** One part of the pattern of a {@link SimpleDateFormat}: a run of one letter, or text. */
final class DatePattern {
    static final char TEXT = '\'';

    final char letter;
    final int count;
    final String text;

    private DatePattern(char letter, int count, String text) {
        this.letter = letter;
        this.count = count;
        this.text = text;
    }

    static List<DatePattern> compile(String pattern) {
        List<DatePattern> parts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text.append(pattern.charAt(at++));
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (isQuoted || !isLetter(c)) {
                text.append(c);
            } else {
                int start = at;
                while (at + 1 < pattern.length() && pattern.charAt(at + 1) == c) {
                    at++;
                }
                flush(text, parts);
                parts.add(field(c, at + 1 - start));
            }
        }
        if (isQuoted) {
            throw new IllegalArgumentException("Unterminated quote");
        }
        flush(text, parts);
        return parts;
    }

    private static DatePattern field(char letter, int count) {
        if (DateFormatSymbols.PATTERN_LETTERS.indexOf(letter) < 0) {
            throw illegal(letter, "'");
        }
        if (letter == 'X' && count > 3) {
            throw new IllegalArgumentException("invalid ISO 8601 format: length=" + count);
        }
        return new DatePattern(letter, count, null);
    }

    private static RuntimeException illegal(char letter, String before) {
        return new IllegalArgumentException("Illegal pattern character " + before + letter + "'");
    }

    private static void flush(StringBuilder text, List<DatePattern> parts) {
        if (text.length() > 0) {
            parts.add(new DatePattern(TEXT, 0, text.toString()));
            text.setLength(0);
        }
    }

    private static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z';
    }

    /** Replaces each letter of {@code from} by its peer in {@code to}, if it has one. */
    static String translate(String pattern, String from, String to) {
        char[] result = pattern.toCharArray();
        boolean isQuoted = false;
        for (int at = 0; at < result.length; at++) {
            isQuoted ^= result[at] == '\'';
            if (!isQuoted && isLetter(result[at])) {
                int index = from.indexOf(result[at]);
                if (index < 0) {
                    throw illegal(result[at], " '");
                }
                result[at] = index < to.length() ? to.charAt(index) : result[at];
            }
        }
        if (isQuoted) {
            throw new IllegalArgumentException("Unfinished quote in pattern");
        }
        return new String(result);
    }

    boolean isNumber() {
        return letter == 'M' || letter == 'L' ? count < 3 : "ydkHmsSDFwWhKYu".indexOf(letter) >= 0;
    }

    /** The constant of {@link DateFormat} that a {@link FieldPosition} asks for it by. */
    int formatField() {
        int alias = "ZXYuL".indexOf(letter);
        return DateFormatSymbols.PATTERN_LETTERS.indexOf(alias < 0 ? letter : "zzyEM".charAt(alias));
    }

    int calendarField() {
        switch (letter) {
            case 'G': return Calendar.ERA;
            case 'y': case 'Y': return Calendar.YEAR;
            case 'M': case 'L': return Calendar.MONTH;
            case 'd': return Calendar.DATE;
            case 'k': case 'H': return Calendar.HOUR_OF_DAY;
            case 'm': return Calendar.MINUTE;
            case 's': return Calendar.SECOND;
            case 'S': return Calendar.MILLISECOND;
            case 'E': case 'u': return Calendar.DAY_OF_WEEK;
            case 'D': return Calendar.DAY_OF_YEAR;
            case 'F': return Calendar.DAY_OF_WEEK_IN_MONTH;
            case 'w': return Calendar.WEEK_OF_YEAR;
            case 'W': return Calendar.WEEK_OF_MONTH;
            case 'a': return Calendar.AM_PM;
            case 'h': case 'K': return Calendar.HOUR;
            default: return Calendar.ZONE_OFFSET;
        }
    }
}
