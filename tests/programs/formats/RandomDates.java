// no-stress: too many allocations
import static probe.Probe.show;
import static probe.Trials.*;

import java.text.*;
import java.util.*;
import probe.Trials;

/** Writes and reads dates with seeded patterns. */
public class RandomDates {
    static final int COUNT = Integer.getInteger("count", 60);
    static final String[] FIELDS = ("G y yy yyyy Y YY M MM MMM MMMM L LLL w W D d dd F E EEEE u a H HH k K h hh m mm s ss "
            + "S SSS z zzzz Z X XX XXX").split(" ");

    static SimpleDateFormat anyFormat() {
        StringBuilder pattern = new StringBuilder();
        for (int count = 1 + below(5); count > 0; count--) {
            pattern.append(oneOf(FIELDS)).append(oneOf(" ", " ", "-", ":", "'T'", "'o''c' ", ", ", below(3) == 0 ? "" : "."));
        }
        SimpleDateFormat format = new SimpleDateFormat(pattern.toString(), oneOf(Locale.US, Locale.US, Locale.UK));
        format.setTimeZone(TimeZone.getTimeZone(oneOf("UTC", "GMT+05:30", "GMT-03:00")));
        format.set2DigitYearStart(new Date(-600_000_000_000L));
        format.setLenient(below(3) > 0);
        return format;
    }

    static Date anyDate() {
        return new Date(RANDOM.nextLong() >> oneOf(17, 21, 22, 22, 23));
    }

    static String read(DateFormat format, String text) {
        ParsePosition position = new ParsePosition(0);
        Date date = format.parse(text, position);
        return text + " => " + (date == null ? null : date.getTime()) + " " + position.getIndex() + " "
                + position.getErrorIndex();
    }

    public static void main(String[] args) {
        Trials.run("written", COUNT, true, () -> {
            SimpleDateFormat format = anyFormat();
            FieldPosition field = new FieldPosition(below(18));
            return format.toPattern() + " " + format.format(anyDate(), new StringBuffer(">"), field) + " "
                    + field.getField() + " " + field.getBeginIndex() + " " + field.getEndIndex();
        });
        Trials.run("read", COUNT, true, () -> {
            SimpleDateFormat format = anyFormat();
            StringBuilder text = new StringBuilder(format.format(anyDate()));
            if (below(2) == 0) {
                int at = below(text.length());
                text.replace(at, at + below(2), oneOf("", " ", "9", "0", "-", "?", ":"));
            }
            return format.toPattern() + " " + format.isLenient() + " " + read(format, text.toString());
        });
        Trials.run("patterns", COUNT, true, () -> {
            SimpleDateFormat format = new SimpleDateFormat(joined(5, "'", "''", "y", "XX ", "b", " ", "d", "\u00e9", "u"));
            return format.toLocalizedPattern() + " " + format.format(0L);
        });
        Date date = new Date(1_700_000_000_123L);
        for (Locale locale : new Locale[] {Locale.US, Locale.UK}) {
            for (int style = DateFormat.FULL; style <= DateFormat.SHORT; style++) {
                DateFormat format = DateFormat.getDateTimeInstance(style, style, locale);
                show("style " + style, () -> read(format, format.format(date)));
            }
        }
        show("plain space", () -> read(DateFormat.getDateTimeInstance(), "Nov 14, 2023, 10:13:20 PM"));
        show("abutting", () -> read(new SimpleDateFormat("yyyyMMddHHmmss"), "20231114221320"));
        show("unparseable", () -> new SimpleDateFormat("yyyy-MM").parse("2023/11"));
        show("no date", () -> new SimpleDateFormat().format("today"));
        show("no style", () -> DateFormat.getTimeInstance(4));
        show("symbols", () -> {
            DateFormatSymbols symbols = new DateFormatSymbols(Locale.US);
            symbols.setAmPmStrings(new String[] {"morning", "evening"});
            SimpleDateFormat format = new SimpleDateFormat("h a", symbols);
            return read(format, format.format(date)) + format.equals(format.clone()) + format.equals(new SimpleDateFormat("h a"));
        });
    }
}
