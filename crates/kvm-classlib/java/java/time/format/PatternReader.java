package java.time.format;

import static java.time.temporal.ChronoField.ALIGNED_WEEK_OF_MONTH;
import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.CLOCK_HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.CLOCK_HOUR_OF_DAY;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MILLI_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_DAY;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;

import java.time.temporal.IsoFields;
import java.time.temporal.JulianFields;
import java.time.temporal.TemporalField;

/** Turns a pattern into calls on a builder. */
final class PatternReader {
    private static final String[] OFFSETS = {"+HHmm", "+HHMM", "+HH:MM", "+HHMMss", "+HH:MM:ss"};

    private final DateTimeFormatterBuilder builder;
    private final String pattern;
    private int at;

    PatternReader(DateTimeFormatterBuilder builder, String pattern) {
        this.builder = builder;
        this.pattern = pattern;
    }

    private boolean isAtLetter() {
        return at < pattern.length() && (pattern.charAt(at) | ' ') >= 'a' && (pattern.charAt(at) | ' ') <= 'z';
    }

    void read() {
        while (at < pattern.length()) {
            if (isAtLetter()) {
                readLetters();
            } else {
                readSymbol(pattern.charAt(at++));
            }
        }
    }

    private void readLetters() {
        char letter = pattern.charAt(at);
        int start = at;
        while (at < pattern.length() && pattern.charAt(at) == letter) {
            at++;
        }
        if (letter != 'p') {
            append(letter, at - start);
        } else if (isAtLetter()) {
            builder.padNext(at - start);
        } else {
            throw new IllegalArgumentException("Pad letter 'p' must be followed by valid pad pattern: " + pattern);
        }
    }

    private void readSymbol(char c) {
        if (c == '\'') {
            readQuoted();
        } else if (c == '[') {
            builder.optionalStart();
        } else if (c == ']' && !builder.isInOptional()) {
            throw new IllegalArgumentException("Pattern invalid as it contains ] without previous [");
        } else if (c == ']') {
            builder.optionalEnd();
        } else if (c == '{' || c == '}' || c == '#') {
            throw new IllegalArgumentException("Pattern includes reserved character: '" + c + "'");
        } else {
            builder.appendLiteral(c);
        }
    }

    private void readQuoted() {
        int end = pattern.indexOf('\'', at);
        while (end >= 0 && pattern.startsWith("''", end)) {
            end = pattern.indexOf('\'', end + 2);
        }
        if (end < 0) {
            throw new IllegalArgumentException("Pattern ends with an incomplete string literal: " + pattern);
        }
        builder.appendLiteral(end == at ? "'" : pattern.substring(at, end).replace("''", "'"));
        at = end + 1;
    }

    private static void limit(char letter, int count, int most) {
        if (count > most) {
            throw new IllegalArgumentException("Too many pattern letters: " + letter);
        }
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    private void append(char letter, int count) {
        switch (letter) {
            case 'G': text(letter, count, ERA); break;
            case 'u': year(YEAR, count); break;
            case 'y': year(YEAR_OF_ERA, count); break;
            case 'Q':
            case 'q': numberOrText(letter, count, IsoFields.QUARTER_OF_YEAR); break;
            case 'M':
            case 'L': numberOrText(letter, count, MONTH_OF_YEAR); break;
            case 'D': limit(letter, count, 3); atLeast(DAY_OF_YEAR, count, 3); break;
            case 'd': number(letter, count, DAY_OF_MONTH); break;
            case 'F': limit(letter, count, 1); builder.appendValue(ALIGNED_WEEK_OF_MONTH); break;
            case 'g': builder.appendValue(JulianFields.MODIFIED_JULIAN_DAY, count, 19, SignStyle.NORMAL); break;
            case 'E': text(letter, count, DAY_OF_WEEK); break;
            case 'c':
            case 'e': localDay(letter, count); break;
            case 'W': limit(letter, count, 1); builder.appendNumber(new WeekPart(letter, count, count)); break;
            case 'w': limit(letter, count, 2); builder.appendNumber(new WeekPart(letter, count, 2)); break;
            case 'Y': builder.appendNumber(new WeekPart(letter, count, count == 2 ? 2 : 19)); break;
            default: appendTime(letter, count);
        }
    }

    private void appendTime(char letter, int count) {
        switch (letter) {
            case 'a': limit(letter, count, 1); builder.appendText(AMPM_OF_DAY, TextStyle.SHORT); break;
            case 'B': require(count == 1 || count == 4 || count == 5,
                    "Wrong number of pattern letters: B"); builder.appendDayPeriodText(styleOf(count)); break;
            case 'H': number(letter, count, HOUR_OF_DAY); break;
            case 'k': number(letter, count, CLOCK_HOUR_OF_DAY); break;
            case 'K': number(letter, count, HOUR_OF_AMPM); break;
            case 'h': number(letter, count, CLOCK_HOUR_OF_AMPM); break;
            case 'm': number(letter, count, MINUTE_OF_HOUR); break;
            case 's': number(letter, count, SECOND_OF_MINUTE); break;
            case 'S': builder.appendFraction(NANO_OF_SECOND, count, count, false); break;
            case 'A':
            case 'n':
            case 'N': builder.appendValue(letter == 'A' ? MILLI_OF_DAY : letter == 'n' ? NANO_OF_SECOND : NANO_OF_DAY,
                    count, 19, SignStyle.NOT_NEGATIVE); break;
            default: appendZone(letter, count);
        }
    }

    private void appendZone(char letter, int count) {
        switch (letter) {
            case 'V': require(count == 2, "Pattern letter count must be 2: V"); builder.appendZoneId(); break;
            case 'v': require(count == 1 || count == 4,
                    "Wrong number of pattern letters: v"); builder.appendGenericZoneText(styleOf(count)); break;
            case 'z': limit(letter, count, 4); builder.appendZoneText(styleOf(count)); break;
            case 'O': require(count == 1 || count == 4,
                    "Pattern letter count must be 1 or 4: O"); builder.appendLocalizedOffset(styleOf(count)); break;
            case 'Z':
                limit(letter, count, 5);
                if (count == 4) {
                    builder.appendLocalizedOffset(TextStyle.FULL);
                } else {
                    builder.appendOffset(OFFSETS[count == 5 ? 4 : 1], count == 5 ? "Z" : "+0000");
                }
                break;
            case 'X':
            case 'x':
                limit(letter, count, 5);
                builder.appendOffset(OFFSETS[count - 1],
                        letter == 'X' ? "Z" : count == 1 ? "+00" : count % 2 == 0 ? "+0000" : "+00:00");
                break;
            default: throw new IllegalArgumentException("Unknown pattern letter: " + letter);
        }
    }

    private static TextStyle styleOf(int count) {
        return count < 4 ? TextStyle.SHORT : count == 4 ? TextStyle.FULL : TextStyle.NARROW;
    }

    private void text(char letter, int count, TemporalField field) {
        limit(letter, count, 5);
        builder.appendText(field, letter == 'L' || letter == 'q' || letter == 'c' ? styleOf(count).asStandalone()
                : styleOf(count));
    }

    private void atLeast(TemporalField field, int count, int most) {
        if (count == 1) {
            builder.appendValue(field);
        } else {
            builder.appendValue(field, count, most, SignStyle.NOT_NEGATIVE);
        }
    }

    private void number(char letter, int count, TemporalField field) {
        limit(letter, count, 2);
        atLeast(field, count, 2);
    }

    private void numberOrText(char letter, int count, TemporalField field) {
        if (count <= 2) {
            atLeast(field, count, 2);
        } else {
            text(letter, count, field);
        }
    }

    private void year(TemporalField field, int count) {
        if (count == 2) {
            builder.appendNumber(ReducedPart.ofTwoDigits(field));
        } else {
            builder.appendValue(field, count, 19, count < 4 ? SignStyle.NORMAL : SignStyle.EXCEEDS_PAD);
        }
    }

    private void localDay(char letter, int count) {
        require(letter != 'c' || count != 2, "Invalid pattern \"cc\"");
        if (count <= 2) {
            builder.appendNumber(new WeekPart(letter, count, count));
        } else {
            text(letter, count, DAY_OF_WEEK);
        }
    }
}
