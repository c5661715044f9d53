// no-stress: it makes some thousand formatters
import static java.time.format.DateTimeFormatter.*;
import static java.time.temporal.ChronoField.*;
import static probe.Trials.below;
import static probe.Trials.oneOf;
import static values.Values.*;

import java.text.ParsePosition;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import probe.Probe;
import probe.Trials;

/** Printing, parsing and resolving, with random patterns and builders. */
public class RandomFormatters {
    private static final int COUNT = 300;
    private static final String[] PIECES = ("G GGGG GGGGG u uu uuuu y yy yyyy yyyyy D DD DDD M MM MMM MMMM MMMMM L LLL"
            + " d dd g Q QQQ QQQQ qqqqq Y YY YYYY w ww W E EEEE EEEEE e ee eee c cccc F a B BBBBB h hh K k H HH m mm"
            + " s ss S SSS SSSSSSSSS A n N VV z zzzz v vvvv O OOOO X XX XXX XXXX XXXXX x xxx Z ZZZZ ZZZZZ ppd. ppppMMM"
            + " - - : : / 'T' '' [ [ ]").split(" ");

    public static void main(String[] args) {
        Trials.run("pattern", COUNT, () -> {
            String pattern = Trials.joined(4, oneOf(PIECES), oneOf(PIECES), "" + (char) ('A' + below(47)), "'");
            return traced(() -> ofPattern(pattern), pattern);
        });
        Trials.run("print", COUNT, () -> {
            DateTimeFormatter formatter = oneOf(standard(), patterned(), patterned(), built())
                    .withZone(below(4) == 0 ? zone() : null);
            TemporalAccessor value = below(2) == 0 ? zoned() : accessor();
            return traced(() -> formatter.format(value), formatter, formatter.getZone(), value);
        });
        Trials.run("parse pattern", COUNT, () -> parse(patterned()));
        Trials.run("parse built", COUNT, () -> parse(built()));
        Trials.run("parse standard", COUNT, () -> parse(standard()));
        Trials.run("resolve date", COUNT, () -> resolve(dateFields()));
        Trials.run("resolve time", COUNT, () -> resolve(timeFields()));
    }

    private static DateTimeFormatter standard() {
        return oneOf(ISO_DATE, ISO_TIME, ISO_DATE_TIME, ISO_OFFSET_DATE, ISO_OFFSET_DATE_TIME, ISO_ORDINAL_DATE,
                ISO_WEEK_DATE, ISO_INSTANT, BASIC_ISO_DATE, RFC_1123_DATE_TIME,
                ofLocalizedDateTime(oneOf(FormatStyle.values()), FormatStyle.MEDIUM));
    }

    private static DateTimeFormatterBuilder builder() {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder();
        if (below(3) == 0) {
            builder.parseLenient();
        }
        return below(4) == 0 ? builder.parseCaseInsensitive() : builder;
    }

    private static DateTimeFormatter patterned() {
        String between = oneOf("", " ", " ");
        String pattern = oneOf(PIECES) + between + oneOf(PIECES) + between + oneOf(PIECES);
        try {
            return builder().appendPattern(pattern).toFormatter(Locale.US);
        } catch (IllegalArgumentException invalid) {
            return patterned();
        }
    }

    private static DateTimeFormatter built() {
        DateTimeFormatterBuilder builder = builder();
        for (int count = 1 + below(2); count > 0; count--) {
            int width = 1 + below(4);
            switch (below(9)) {
                case 0: builder.appendValue(field(), width, width + oneOf(0, 1, 15), oneOf(SignStyle.values())); break;
                case 1: builder.appendValue(field(), width); break;
                case 2: builder.appendValueReduced(YEAR, width, width + below(3), oneOf(1950, 2000, -5)); break;
                case 3: builder.appendFraction(oneOf(NANO_OF_SECOND, SECOND_OF_DAY, MILLI_OF_SECOND), width - 1,
                        width + below(3), below(2) == 0); break;
                case 4: builder.appendInstant(oneOf(-1, 1, 3, 9)); break;
                case 5: builder.appendText(oneOf(ERA, MONTH_OF_YEAR, DAY_OF_WEEK, AMPM_OF_DAY, DAY_OF_MONTH),
                        oneOf(TextStyle.values())); break;
                case 6: builder.appendZoneOrOffsetId(); break;
                default: builder.appendOffset(oneOf("+HH", "+H") + oneOf("", "mm", ":mm", "MM", ":MM", "MMss", ":MM:ss",
                        "MMSS", ":MM:SS", "mmss", ":mm:ss"), oneOf("Z", "", "+00"));
            }
        }
        return builder.toFormatter(Locale.US).withDecimalStyle(below(6) > 0 ? DecimalStyle.STANDARD
                : DecimalStyle.STANDARD.withZeroDigit('\u0660').withDecimalSeparator(','));
    }

    private static String parse(DateTimeFormatter formatter) {
        ZonedDateTime value = zoned();
        String whole;
        try {
            whole = formatter.format(value);
        } catch (DateTimeException unprintable) {
            return "unprintable";
        }
        // HotSpot does not go back to an ID when a name that starts with it, as that of Japan does, breaks off.
        String text = whole.contains("Japan") ? whole : damaged(whole);
        ParsePosition position = new ParsePosition(0);
        return traced(() -> sorted(formatter.parseUnresolved(text, position)) + position, formatter, text);
    }

    /** The fields of a parsed value are in the order of their identity hashes. */
    private static String sorted(Object parsed) {
        String text = String.valueOf(parsed);
        int end = text.indexOf('}');
        return end < 0 ? text : new TreeSet<>(List.of(text.substring(1, end).split(", "))) + text.substring(end + 1);
    }

    private static List<TemporalField> dateFields() {
        WeekFields weeks = WeekFields.of(DayOfWeek.of(1 + below(7)), 1 + below(7));
        List<TemporalField> fields = new ArrayList<>(oneOf(List.of(YEAR), List.of(YEAR), List.of(YEAR_OF_ERA),
                List.of(ERA, YEAR_OF_ERA), List.of(YEAR, YEAR_OF_ERA), List.of(PROLEPTIC_MONTH)));
        switch (below(13)) {
            case 0: return List.of(oneOf(EPOCH_DAY, JulianFields.MODIFIED_JULIAN_DAY), oneOf(DAY_OF_WEEK, YEAR));
            case 1: return List.of(IsoFields.WEEK_BASED_YEAR, IsoFields.WEEK_OF_WEEK_BASED_YEAR, DAY_OF_WEEK);
            case 2: return List.of(weeks.weekBasedYear(), weeks.weekOfWeekBasedYear(),
                    oneOf(DAY_OF_WEEK, weeks.dayOfWeek()));
            case 3: return List.of(YEAR, weeks.weekOfYear(), DAY_OF_WEEK);
            case 4: return List.of(YEAR, MONTH_OF_YEAR, weeks.weekOfMonth(), weeks.dayOfWeek());
            case 5: return List.of(YEAR, IsoFields.QUARTER_OF_YEAR, IsoFields.DAY_OF_QUARTER);
            case 6: return List.of(YEAR, MONTH_OF_YEAR, ALIGNED_WEEK_OF_MONTH,
                    oneOf(DAY_OF_WEEK, ALIGNED_DAY_OF_WEEK_IN_MONTH));
            case 7: return List.of(YEAR, ALIGNED_WEEK_OF_YEAR, oneOf(DAY_OF_WEEK, ALIGNED_DAY_OF_WEEK_IN_YEAR));
            case 8: return List.of(YEAR, DAY_OF_YEAR);
            case 9: return List.of(YEAR, MONTH_OF_YEAR, DAY_OF_MONTH, weeks.weekBasedYear());
            default: fields.addAll(List.of(MONTH_OF_YEAR, DAY_OF_MONTH)); return fields;
        }
    }

    private static List<TemporalField> timeFields() {
        List<TemporalField> fields = new ArrayList<>(oneOf(List.of(HOUR_OF_DAY), List.of(HOUR_OF_DAY, MINUTE_OF_HOUR),
                List.of(CLOCK_HOUR_OF_DAY, MINUTE_OF_HOUR, SECOND_OF_MINUTE), List.of(AMPM_OF_DAY, CLOCK_HOUR_OF_AMPM),
                List.of(HOUR_OF_AMPM), List.of(INSTANT_SECONDS), List.of(SECOND_OF_DAY), List.of()));
        TemporalField more = oneOf(NANO_OF_SECOND, MICRO_OF_SECOND, MILLI_OF_SECOND, NANO_OF_DAY, MILLI_OF_DAY,
                MICRO_OF_DAY, MINUTE_OF_DAY, SECOND_OF_MINUTE, AMPM_OF_DAY, OFFSET_SECONDS);
        fields.addAll(below(3) == 0 ? List.of() : below(3) == 0 ? List.of(more, MILLI_OF_SECOND) : List.of(more));
        fields.addAll(below(2) == 0 ? List.of(EPOCH_DAY) : List.of());
        return fields;
    }

    /** One field at most is wrong, since which of two is reported depends on their hashes. */
    private static String resolve(List<TemporalField> fields) {
        ZonedDateTime model = zoned().withYear(1995 + below(28));
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder();
        StringBuilder text = new StringBuilder();
        int wrong = below(fields.size() + 2);
        for (TemporalField field : new LinkedHashSet<>(fields)) {
            builder.appendValue(field).appendLiteral(' ');
            text.append(wrong-- != 0 ? model.getLong(field) : oneOf(0, -1, -5, field.range().getMaximum(),
                    field.range().getMaximum() + 1, below(40))).append(' ');
        }
        DateTimeFormatter formatter = builder.appendPattern("[B]").toFormatter(Locale.US)
                .withResolverStyle(oneOf(ResolverStyle.values())).withZone(below(3) == 0 ? model.getZone() : null);
        text.append(below(6) == 0 ? oneOf("at night", "noon", "in the morning") : "");
        Probe.Value parsing = () -> formatter.parse(text, it -> sorted(it) + it.query(parsedExcessDays()));
        return traced(parsing, formatter, formatter.getResolverStyle(), text).replaceAll("Conflict found: Field .*",
                "conflict");
    }
}
