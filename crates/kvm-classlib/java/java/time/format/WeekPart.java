package java.time.format;

import java.time.temporal.WeekFields;
import java.util.Locale;

/** A number whose field depends on how the formatter's locale counts weeks. */
final class WeekPart extends NumberPart {
    private final char letter;

    WeekPart(char letter, int count, int maxWidth) {
        super(null, count, maxWidth, SignStyle.NOT_NEGATIVE);
        this.letter = letter;
    }

    private NumberPart in(Locale locale) {
        WeekFields weeks = WeekFields.of(locale);
        NumberPart part;
        if (letter != 'Y') {
            part = new NumberPart(letter == 'w' ? weeks.weekOfWeekBasedYear() : letter == 'W' ? weeks.weekOfMonth()
                    : weeks.dayOfWeek(), minWidth, maxWidth, signs);
        } else {
            part = minWidth == 2 ? ReducedPart.ofTwoDigits(weeks.weekBasedYear())
                    : new NumberPart(weeks.weekBasedYear(), minWidth, 19, yearSigns());
        }
        part.reserved = reserved;
        return part;
    }

    private SignStyle yearSigns() {
        return minWidth < 4 ? SignStyle.NORMAL : SignStyle.EXCEEDS_PAD;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        return in(from.formatter.getLocale()).print(from, out);
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        return in(into.formatter.getLocale()).parse(into, text, position);
    }

    @Override
    public String toString() {
        if (letter != 'Y') {
            return "Localized(" + (letter == 'w' ? "WeekOfWeekBasedYear" : letter == 'W' ? "WeekOfMonth" : "DayOfWeek")
                    + ',' + minWidth + ')';
        }
        return "Localized(" + (minWidth == 1 ? "WeekBasedYear"
                : minWidth == 2 ? "ReducedValue(WeekBasedYear,2,2,2000-01-01)"
                : "WeekBasedYear," + minWidth + ",19," + yearSigns()) + ')';
    }
}
