package java.text;

import java.kvm.LocaleData;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;

/** Writes and reads dates as a pattern of letters says. */
public class SimpleDateFormat extends DateFormat {
    private static final int YEARS_BACK = 80;

    private final Locale locale;
    private String pattern;
    private transient List<DatePattern> parts;
    DateFormatSymbols symbols;
    private boolean hasOwnSymbols;
    /** A year of two digits is read as one of the hundred that start here. */
    Date centuryStart;
    int centuryStartYear;

    public SimpleDateFormat() {
        this(DateStyles.both(SHORT, SHORT, defaultLocale()));
    }

    public SimpleDateFormat(String pattern) {
        this(pattern, defaultLocale());
    }

    public SimpleDateFormat(String pattern, DateFormatSymbols symbols) {
        this(pattern);
        useSymbols(symbols);
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        compile(pattern);
        symbols = new DateFormatSymbols(locale);
        numberFormat = NumberFormat.getIntegerInstance(locale);
        numberFormat.setGroupingUsed(false);
        calendar = Calendar.getInstance(locale);
        calendar.add(Calendar.YEAR, -YEARS_BACK);
        centuryStart = calendar.getTime();
        centuryStartYear = calendar.get(Calendar.YEAR);
    }

    private void compile(String text) {
        parts = DatePattern.compile(text);
        pattern = text;
    }

    List<DatePattern> parts() {
        return parts = parts != null ? parts : DatePattern.compile(pattern);
    }

    public void applyPattern(String text) {
        compile(text);
    }

    public void applyLocalizedPattern(String text) {
        compile(DatePattern.translate(text, symbols.getLocalPatternChars(), DateFormatSymbols.PATTERN_LETTERS));
    }

    public String toPattern() {
        return pattern;
    }

    public String toLocalizedPattern() {
        return DatePattern.translate(pattern, DateFormatSymbols.PATTERN_LETTERS, symbols.getLocalPatternChars());
    }

    public DateFormatSymbols getDateFormatSymbols() {
        return (DateFormatSymbols) symbols.clone();
    }

    public void setDateFormatSymbols(DateFormatSymbols value) {
        useSymbols(value);
    }

    private void useSymbols(DateFormatSymbols value) {
        symbols = (DateFormatSymbols) value.clone();
        hasOwnSymbols = true;
    }

    public Date get2DigitYearStart() {
        return (Date) centuryStart.clone();
    }

    public void set2DigitYearStart(Date start) {
        centuryStart = new Date(start.getTime());
        calendar.setTime(centuryStart);
        centuryStartYear = calendar.get(Calendar.YEAR);
    }

    @Override
    public StringBuffer format(Date date, StringBuffer out, FieldPosition field) {
        field.clear();
        calendar.setTime(date);
        boolean isFound = false;
        for (DatePattern part : parts()) {
            int start = out.length();
            write(part, out);
            if (!isFound && part.letter != DatePattern.TEXT && part.formatField() == field.getField()) {
                field.found(field.getField(), start, out.length());
                isFound = out.length() > start;
            }
            if (field.wantsAttributes() && part.letter != DatePattern.TEXT) {
                Field attribute = Field.ALL[part.formatField()];
                field.found(attribute, attribute, start, out.length());
            }
        }
        return out;
    }

    private void write(DatePattern part, StringBuffer out) {
        if (part.letter == DatePattern.TEXT) {
            out.append(part.text);
        } else if (part.calendarField() == Calendar.ZONE_OFFSET) {
            writeZone(part, out);
        } else if (part.isNumber()) {
            boolean isClipped = part.calendarField() == Calendar.YEAR && part.count == 2;
            int least = numberFormat.getMinimumIntegerDigits();
            int most = numberFormat.getMaximumIntegerDigits();
            numberFormat.setMinimumIntegerDigits(part.count);
            numberFormat.setMaximumIntegerDigits(isClipped ? 2 : Integer.MAX_VALUE);
            numberFormat.format(numberOf(part), out, new FieldPosition(0));
            numberFormat.setMaximumIntegerDigits(most);
            numberFormat.setMinimumIntegerDigits(least);
        } else {
            out.append(names(part, part.count > 3)[calendar.get(part.calendarField())]);
        }
    }

    private int numberOf(DatePattern part) {
        int field = part.calendarField();
        int value = calendar.get(field);
        switch (part.letter) {
            case 'Y': return calendar.isWeekDateSupported() ? calendar.getWeekYear() : value;
            case 'M': case 'L': return value + 1;
            case 'k': case 'h': return value == 0 ? calendar.getMaximum(field) + 1 : value;
            case 'u': return value == Calendar.SUNDAY ? 7 : value - 1;
            default: return value;
        }
    }

    /** By the value of the calendar's field. */
    String[] names(DatePattern part, boolean isLong) {
        switch (part.letter) {
            case 'G':
                if (!hasOwnSymbols && !calendar.getCalendarType().equals("gregory")) {
                    throw new UnsupportedOperationException("kvm lacks the eras of " + calendar.getCalendarType());
                }
                return symbols.getEras();
            case 'a': return symbols.getAmPmStrings();
            case 'E': return isLong ? symbols.getWeekdays() : symbols.getShortWeekdays();
            default: break;
        }
        boolean standsAlone = part.letter == 'L' || !hasOwnSymbols && hasOneField();
        String alone = standsAlone ? LocaleData.get(locale, isLong ? "loneMonths" : "loneShortMonths") : "";
        if (!alone.isEmpty()) {
            return alone.split("\\|");
        }
        DateFormatSymbols source = part.letter == 'L' && hasOwnSymbols ? new DateFormatSymbols(locale) : symbols;
        return isLong ? source.getMonths() : source.getShortMonths();
    }

    private boolean hasOneField() {
        int fields = 0;
        for (DatePattern part : parts()) {
            fields += part.letter == DatePattern.TEXT ? 0 : 1;
        }
        return fields == 1;
    }

    private void writeZone(DatePattern part, StringBuffer out) {
        int saving = calendar.get(Calendar.DST_OFFSET);
        int offset = calendar.get(Calendar.ZONE_OFFSET) + saving;
        int minutes = Math.abs(offset / 60_000);
        if (part.letter == 'z') {
            out.append(zoneName(calendar.getTimeZone(), saving != 0, part.count > 3));
        } else if (part.letter == 'X' && offset == 0) {
            out.append('Z');
        } else {
            out.append(offset / 60_000 < 0 ? '-' : '+').append(minutes < 600 ? "0" : "").append(minutes / 60);
            if (part.letter == 'Z' || part.count > 1) {
                out.append(part.letter == 'X' && part.count == 3 ? ":" : "");
                out.append(minutes % 60 / 10).append(minutes % 10);
            }
        }
    }

    String zoneName(TimeZone zone, boolean daylight, boolean isLong) {
        if (symbols.zoneStrings == null) {
            return zone.getDisplayName(daylight, isLong ? TimeZone.LONG : TimeZone.SHORT, symbols.locale);
        }
        for (String[] row : symbols.zoneStrings) {
            if (zone.getID().equals(row[0])) {
                return row[(daylight ? 3 : 1) + (isLong ? 0 : 1)];
            }
        }
        int minutes = (zone.getRawOffset() + (daylight ? zone.getDSTSavings() : 0)) / 60_000;
        return String.format(Locale.ROOT, "GMT%c%02d:%02d", minutes < 0 ? '-' : '+', Math.abs(minutes / 60),
                Math.abs(minutes % 60));
    }

    @Override
    public Date parse(String text, ParsePosition position) {
        return new DateReader(this, text, position.getIndex()).read(position);
    }

    @Override
    public Object clone() {
        return super.clone();
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other) && pattern.equals(((SimpleDateFormat) other).pattern)
                && symbols.equals(((SimpleDateFormat) other).symbols);
    }

    @Override
    public String toString() {
        return "SimpleDateFormat [locale: \"" + titleOf(locale) + "\", pattern: \"" + pattern + "\"]\n";
    }

    @Override
    public AttributedCharacterIterator formatToCharacterIterator(Object value) {
        return Spans.of(this, value);
    }
}
