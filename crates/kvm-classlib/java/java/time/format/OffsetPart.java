package java.time.format;

import static java.kvm.time.Lengths.SECONDS_PER_HOUR;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.time.DateTimeException;
import java.util.Objects;

/**
 * An offset by a pattern such as {@code +HH:MM:ss}, in which small letters stand for what is left out when it is zero.
 */
final class OffsetPart implements Part {
    private static final String ENDINGS = "||mm|:mm|MM|:MM|MMss|:MM:ss|MMSS|:MM:SS|mmss|:mm:ss|";

    private final String pattern;
    private final String zeroText;
    private final boolean padsHour;
    private final boolean hasColons;
    /** Of hours, minutes and seconds. */
    private final int leastFields;
    private final int mostFields;

    OffsetPart(String pattern, String zeroText) {
        this.pattern = Objects.requireNonNull(pattern, "pattern");
        this.zeroText = Objects.requireNonNull(zeroText, "noOffsetText");
        padsHour = pattern.startsWith("+HH");
        String ending = pattern.startsWith("+H") ? pattern.substring(padsHour ? 3 : 2) : "|";
        if (ending.contains("|") || !ENDINGS.contains('|' + ending + '|')) {
            throw new IllegalArgumentException("Invalid zone offset pattern: " + pattern);
        }
        hasColons = ending.startsWith(":");
        leastFields = ending.endsWith("SS") ? 3 : ending.contains("MM") ? 2 : 1;
        mostFields = 1 + ending.length() / (hasColons ? 3 : 2);
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        if (from.mayOmit(OFFSET_SECONDS)) {
            return false;
        }
        int total = Math.toIntExact(from.value.getLong(OFFSET_SECONDS));
        int hours = Math.abs(total / SECONDS_PER_HOUR % 100);
        int minutes = mostFields > 1 ? Math.abs(total / 60 % 60) : 0;
        int seconds = mostFields > 2 ? Math.abs(total % 60) : 0;
        if ((hours | minutes | seconds) == 0) {
            out.append(zeroText);
            return true;
        }
        out.append(total < 0 ? '-' : '+').append(padsHour ? IsoPair.of(hours) : Integer.toString(hours));
        if (leastFields > 1 || (minutes | seconds) != 0) {
            out.append(hasColons ? ":" : "").append(IsoPair.of(minutes));
        }
        if (leastFields > 2 || seconds != 0) {
            out.append(hasColons ? ":" : "").append(IsoPair.of(seconds));
        }
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        if (!zeroText.isEmpty() && into.isAt(text, position, zeroText)) {
            return into.found(OFFSET_SECONDS, 0, position, position + zeroText.length());
        }
        int[] values = new int[3];
        boolean isMinus = into.isAt(text, position, '-');
        int end = isMinus || into.isAt(text, position, '+') ? read(into, text, position + 1, values) : -1;
        if (end < 0) {
            return zeroText.isEmpty() ? into.found(OFFSET_SECONDS, 0, position, position) : ~position;
        } else if (values[0] > 23 || values[1] > 59 || values[2] > 59) {
            throw new DateTimeException("Value out of range: Hour[0-23], Minute[0-59], Second[0-59]");
        }
        int total = values[0] * SECONDS_PER_HOUR + values[1] * 60 + values[2];
        return into.found(OFFSET_SECONDS, isMinus ? -total : total, position, end);
    }

    /** Reads what follows the sign, and gives its end or -1. */
    private int read(Reading into, CharSequence text, int start, int[] values) {
        int least = into.isStrict ? leastFields : 1;
        int most = into.isStrict ? mostFields : 3;
        boolean colons = hasColons || !into.isStrict && mostFields == 1
                && (into.isAt(text, start + 2, ':') || !padsHour && into.isAt(text, start + 1, ':'));
        int hourDigits = 2;
        if (!padsHour) {
            int digits = DecimalStyle.STANDARD.endOfDigits(text, start, colons ? 2 : 2 * most) - start;
            hourDigits = 2 - digits % 2;
        }
        values[0] = hourDigits == 1 ? IsoPair.digit(text, start) : IsoPair.read(text, start);
        if (values[0] < 0 || padsHour && values[0] > 59) {
            return -1;
        }
        int at = start + hourDigits;
        for (int index = 1; index < most; index++) {
            int value = !colons ? IsoPair.read(text, at) : into.isAt(text, at, ':') ? IsoPair.read(text, at + 1) : -1;
            if (value < 0 || value > 59 && (padsHour || colons)) {
                return index < least ? -1 : at;
            }
            values[index] = value;
            at += colons ? 3 : 2;
        }
        return at;
    }

    @Override
    public String toString() {
        return "Offset(" + pattern + ",'" + zeroText.replace("'", "''") + "')";
    }
}
