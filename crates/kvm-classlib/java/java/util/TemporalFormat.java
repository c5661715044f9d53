package java.util;

import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.CLOCK_HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.MILLI_OF_SECOND;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;

import java.kvm.LocaleData;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;

/**
 * The formatter's {@code %t} conversions of {@code java.time}'s values. It is a query so that an image holds it only if
 * its program has such values.
 */
final class TemporalFormat implements TemporalQuery<String> {
    private final char wanted;
    private final Locale locale;

    TemporalFormat(char wanted, Locale locale) {
        this.wanted = wanted;
        this.locale = locale;
    }

    @Override
    public String queryFrom(TemporalAccessor time) {
        return format(wanted, time);
    }

    private String format(char letter, TemporalAccessor time) {
        try {
            return text(letter, time);
        } catch (DateTimeException lacksField) {
            throw new IllegalFormatConversionException(letter, time.getClass());
        }
    }

    private String text(char letter, TemporalAccessor time) {
        switch (letter) {
            case 'B':
            case 'b':
            case 'h': return LocaleData.name(locale, letter == 'B' ? "months" : "shortMonths",
                    time.get(MONTH_OF_YEAR) - 1);
            case 'A':
            case 'a': return LocaleData.name(locale, letter == 'A' ? "days" : "shortDays", time.get(DAY_OF_WEEK) % 7);
            case 'p': return LocaleData.name(locale, "halves", time.get(AMPM_OF_DAY)).toLowerCase(locale);
            case 'Z': return zoneName(time);
            case 'R': return filled("H:M", time);
            case 'T': return filled("H:M:S", time);
            case 'r': return filled("I:M:S ", time) + format('p', time).toUpperCase(locale);
            case 'c': return filled("a b d T Z Y", time);
            case 'D': return filled("m/d/y", time);
            case 'F':
                int year = time.get(YEAR);
                String sign = year < 0 ? "-" : year > 9999 ? "+" : "";
                return sign + locale.numberSymbols().localise(DateText.padded(Math.abs(year), 4))
                        + filled("-m-d", time);
            default: return locale.numberSymbols().localise(number(letter, time));
        }
    }

    /** Puts a field in place of each letter. */
    private String filled(String layout, TemporalAccessor time) {
        StringBuilder text = new StringBuilder();
        for (char c : layout.toCharArray()) {
            text.append(c < 'A' ? String.valueOf(c) : format(c, time));
        }
        return text.toString();
    }

    private String zoneName(TemporalAccessor time) {
        ZoneId zone = ZoneId.from(time);
        if (zone instanceof ZoneOffset || !time.isSupported(INSTANT_SECONDS)) {
            return zone.getId();
        }
        boolean isSummer = zone.getRules().isDaylightSavings(Instant.from(time));
        return TimeZone.getTimeZone(zone.getId()).getDisplayName(isSummer, TimeZone.SHORT, locale);
    }

    private static String number(char letter, TemporalAccessor time) {
        switch (letter) {
            case 'H':
            case 'k': return DateText.padded(time.get(HOUR_OF_DAY), letter == 'H' ? 2 : 1);
            case 'I':
            case 'l': return DateText.padded(time.get(CLOCK_HOUR_OF_AMPM), letter == 'I' ? 2 : 1);
            case 'M': return DateText.padded(time.get(MINUTE_OF_HOUR), 2);
            case 'S': return DateText.padded(time.get(SECOND_OF_MINUTE), 2);
            case 'L': return DateText.padded(time.get(MILLI_OF_SECOND), 3);
            case 'N': return time.isSupported(NANO_OF_SECOND) ? DateText.padded(time.get(NANO_OF_SECOND), 9)
                    : number('L', time) + "000000";
            case 'z':
                int seconds = time.get(OFFSET_SECONDS);
                return (seconds < 0 ? "-" : "+") + DateText.padded(Math.abs(seconds / 3600 * 100 + seconds / 60 % 60),
                        4);
            case 's': return Long.toString(time.getLong(INSTANT_SECONDS));
            case 'Q': return Long.toString(time.getLong(INSTANT_SECONDS) * 1000 + time.getLong(MILLI_OF_SECOND));
            case 'C': return DateText.padded(time.get(YEAR_OF_ERA) / 100, 2);
            case 'Y': return DateText.padded(time.get(YEAR_OF_ERA), 4);
            case 'y': return DateText.padded(time.get(YEAR_OF_ERA) % 100, 2);
            case 'j': return DateText.padded(time.get(DAY_OF_YEAR), 3);
            case 'm': return DateText.padded(time.get(MONTH_OF_YEAR), 2);
            default: return DateText.padded(time.get(DAY_OF_MONTH), letter == 'd' ? 2 : 1);
        }
    }
}
