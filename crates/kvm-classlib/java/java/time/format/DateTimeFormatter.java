package java.time.format;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.YEAR;

import java.io.IOException;
import java.kvm.time.Words;
import java.text.Format;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Period;
import java.time.ZoneId;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Prints and parses dates and times. It never changes, so threads may share one. */
public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = iso(year(new DateTimeFormatterBuilder(), YEAR)
            .appendPattern("-MM-dd"));
    public static final DateTimeFormatter ISO_OFFSET_DATE = iso(anyCase().append(ISO_LOCAL_DATE).appendOffsetId());
    public static final DateTimeFormatter ISO_DATE = iso(anyCase().append(ISO_LOCAL_DATE).optionalStart()
            .appendOffsetId());
    public static final DateTimeFormatter ISO_LOCAL_TIME = strict(new DateTimeFormatterBuilder()
            .appendPattern("HH:mm[:ss[").appendFraction(NANO_OF_SECOND, 0, 9, true));
    public static final DateTimeFormatter ISO_OFFSET_TIME = strict(anyCase().append(ISO_LOCAL_TIME).appendOffsetId());
    public static final DateTimeFormatter ISO_TIME = strict(anyCase().append(ISO_LOCAL_TIME).optionalStart()
            .appendOffsetId());
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = iso(anyCase().append(ISO_LOCAL_DATE).appendLiteral('T')
            .append(ISO_LOCAL_TIME));
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = iso(anyCase().append(ISO_LOCAL_DATE_TIME)
            .parseLenient().appendOffsetId().parseStrict());
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME =
            iso(region(new DateTimeFormatterBuilder().append(ISO_OFFSET_DATE_TIME)));
    public static final DateTimeFormatter ISO_DATE_TIME =
            iso(region(new DateTimeFormatterBuilder().append(ISO_LOCAL_DATE_TIME).optionalStart().appendOffsetId()));
    public static final DateTimeFormatter ISO_ORDINAL_DATE = iso(year(anyCase(), YEAR).appendPattern("-DDD[")
            .appendOffsetId());
    public static final DateTimeFormatter ISO_WEEK_DATE = iso(year(anyCase(), IsoFields.WEEK_BASED_YEAR)
            .appendLiteral("-W").appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2).appendLiteral('-')
            .appendValue(DAY_OF_WEEK, 1).optionalStart().appendOffsetId());
    public static final DateTimeFormatter ISO_INSTANT = strict(anyCase().appendInstant());
    public static final DateTimeFormatter BASIC_ISO_DATE = iso(anyCase().appendValue(YEAR, 4).appendPattern("MMdd[")
            .parseLenient().appendOffset("+HHMMss", "Z").parseStrict());
    public static final DateTimeFormatter RFC_1123_DATE_TIME = rfc1123();

    private static final TemporalQuery<Period> EXCESS_DAYS = value -> value instanceof Parsed
            ? ((Parsed) value).excessDays : Period.ZERO;
    private static final TemporalQuery<Boolean> LEAP_SECOND = value -> value instanceof Parsed
            && ((Parsed) value).hasLeapSecond;
    private static final int LONGEST_QUOTED = 64;

    final Sequence parts;
    private final Locale locale;
    private final DecimalStyle decimalStyle;
    private final ResolverStyle resolverStyle;
    /** These three may be null. */
    private final Set<TemporalField> resolverFields;
    private final Chronology chronology;
    private final ZoneId zone;

    DateTimeFormatter(Sequence parts, Locale locale, DecimalStyle decimalStyle, ResolverStyle resolverStyle,
            Set<TemporalField> resolverFields, Chronology chronology, ZoneId zone) {
        this.parts = parts;
        this.locale = Objects.requireNonNull(locale, "locale");
        this.decimalStyle = Objects.requireNonNull(decimalStyle, "decimalStyle");
        this.resolverStyle = Objects.requireNonNull(resolverStyle, "resolverStyle");
        this.resolverFields = resolverFields;
        this.chronology = chronology;
        this.zone = zone;
    }

    private static DateTimeFormatterBuilder anyCase() {
        return new DateTimeFormatterBuilder().parseCaseInsensitive();
    }

    private static DateTimeFormatterBuilder year(DateTimeFormatterBuilder builder, TemporalField field) {
        return builder.appendValue(field, 4, 10, SignStyle.EXCEEDS_PAD);
    }

    private static DateTimeFormatterBuilder region(DateTimeFormatterBuilder builder) {
        return builder.optionalStart().appendLiteral('[').parseCaseSensitive().appendZoneRegionId().appendLiteral(']');
    }

    private static DateTimeFormatter strict(DateTimeFormatterBuilder builder) {
        return builder.toFormatter().withResolverStyle(ResolverStyle.STRICT);
    }

    private static DateTimeFormatter iso(DateTimeFormatterBuilder builder) {
        return strict(builder).withChronology(IsoChronology.INSTANCE);
    }

    private static DateTimeFormatter smart(DateTimeFormatterBuilder builder) {
        return builder.toFormatter().withChronology(IsoChronology.INSTANCE);
    }

    private static DateTimeFormatter rfc1123() {
        DateTimeFormatterBuilder builder = anyCase().parseLenient();
        builder.optionalStart().appendText(DAY_OF_WEEK, Words.of(DAY_OF_WEEK, TextStyle.SHORT, Locale.ROOT))
                .appendLiteral(", ").optionalEnd();
        builder.appendValue(DAY_OF_MONTH, 1, 2, SignStyle.NOT_NEGATIVE).appendLiteral(' ');
        builder.appendText(MONTH_OF_YEAR, Words.of(MONTH_OF_YEAR, TextStyle.SHORT, Locale.ROOT)).appendLiteral(' ');
        return smart(builder.appendValue(YEAR, 4).appendPattern(" HH:mm[:ss] ").appendOffset("+HHMM", "GMT"));
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter();
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter(locale);
    }

    public static DateTimeFormatter ofLocalizedDate(FormatStyle dateStyle) {
        return smart(new DateTimeFormatterBuilder().appendLocalized(Objects.requireNonNull(dateStyle, "dateStyle"),
                null));
    }

    public static DateTimeFormatter ofLocalizedTime(FormatStyle timeStyle) {
        return smart(new DateTimeFormatterBuilder().appendLocalized(null,
                Objects.requireNonNull(timeStyle, "timeStyle")));
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle dateTimeStyle) {
        return ofLocalizedDateTime(Objects.requireNonNull(dateTimeStyle, "dateTimeStyle"), dateTimeStyle);
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle dateStyle, FormatStyle timeStyle) {
        return smart(new DateTimeFormatterBuilder().appendLocalized(Objects.requireNonNull(dateStyle, "dateStyle"),
                Objects.requireNonNull(timeStyle, "timeStyle")));
    }

    public static DateTimeFormatter ofLocalizedPattern(String requestedTemplate) {
        return smart(new DateTimeFormatterBuilder().appendLocalized(requestedTemplate));
    }

    public static final TemporalQuery<Period> parsedExcessDays() {
        return EXCESS_DAYS;
    }

    public static final TemporalQuery<Boolean> parsedLeapSecond() {
        return LEAP_SECOND;
    }

    public Locale getLocale() {
        return locale;
    }

    public DateTimeFormatter withLocale(Locale other) {
        return locale.equals(other) ? this : new DateTimeFormatter(parts, other, decimalStyle, resolverStyle,
                resolverFields, chronology, zone);
    }

    public DateTimeFormatter localizedBy(Locale other) {
        if (other.getUnicodeLocaleType("tz") != null) {
            throw Words.lacks("the extension tz", other);
        }
        return withLocale(other).withDecimalStyle(DecimalStyle.of(other)).withChronology(Chronology.ofLocale(other));
    }

    public DecimalStyle getDecimalStyle() {
        return decimalStyle;
    }

    public DateTimeFormatter withDecimalStyle(DecimalStyle other) {
        return decimalStyle.equals(other) ? this : new DateTimeFormatter(parts, locale, other, resolverStyle,
                resolverFields, chronology, zone);
    }

    public Chronology getChronology() {
        return chronology;
    }

    public DateTimeFormatter withChronology(Chronology other) {
        return Objects.equals(chronology, other) ? this
                : new DateTimeFormatter(parts, locale, decimalStyle, resolverStyle, resolverFields, other, zone);
    }

    public ZoneId getZone() {
        return zone;
    }

    public DateTimeFormatter withZone(ZoneId other) {
        return Objects.equals(zone, other) ? this : new DateTimeFormatter(parts, locale, decimalStyle, resolverStyle,
                resolverFields, chronology, other);
    }

    public ResolverStyle getResolverStyle() {
        return resolverStyle;
    }

    public DateTimeFormatter withResolverStyle(ResolverStyle other) {
        return resolverStyle == other ? this : new DateTimeFormatter(parts, locale, decimalStyle, other, resolverFields,
                chronology, zone);
    }

    public Set<TemporalField> getResolverFields() {
        return resolverFields;
    }

    public DateTimeFormatter withResolverFields(TemporalField... fields) {
        return withResolverFields(fields == null ? null : new HashSet<>(Arrays.asList(fields)));
    }

    public DateTimeFormatter withResolverFields(Set<TemporalField> fields) {
        Set<TemporalField> copy = fields == null ? null : Collections.unmodifiableSet(new HashSet<>(fields));
        return Objects.equals(resolverFields, copy) ? this
                : new DateTimeFormatter(parts, locale, decimalStyle, resolverStyle, copy, chronology, zone);
    }

    public String format(TemporalAccessor temporal) {
        StringBuilder out = new StringBuilder(32);
        parts.print(new Printing(this, Objects.requireNonNull(temporal, "temporal")), out);
        return out.toString();
    }

    public void formatTo(TemporalAccessor temporal, Appendable appendable) {
        try {
            Objects.requireNonNull(appendable, "appendable").append(format(temporal));
        } catch (IOException cause) {
            throw new DateTimeException(cause.getMessage(), cause);
        }
    }

    public TemporalAccessor parse(CharSequence text) {
        return parse(text, (TemporalQuery<TemporalAccessor>) value -> value);
    }

    public TemporalAccessor parse(CharSequence text, ParsePosition position) {
        Objects.requireNonNull(text, "text");
        Objects.requireNonNull(position, "position");
        try {
            return Resolver.resolve(readOrThrow(text, position));
        } catch (IndexOutOfBoundsException outside) {
            throw outside;
        } catch (RuntimeException cause) {
            throw failure(text, cause);
        }
    }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        Objects.requireNonNull(text, "text");
        Objects.requireNonNull(query, "query");
        try {
            ParsePosition position = new ParsePosition(0);
            Reading reading = readOrThrow(text, position);
            if (position.getIndex() < text.length()) {
                throw new DateTimeParseException(cannotParse(text) + ", unparsed text found at index "
                        + position.getIndex(), text, position.getIndex());
            }
            return Resolver.resolve(reading).query(query);
        } catch (RuntimeException cause) {
            throw failure(text, cause);
        }
    }

    public TemporalAccessor parseBest(CharSequence text, TemporalQuery<?>... queries) {
        if (Objects.requireNonNull(queries, "queries").length < 2) {
            throw new IllegalArgumentException("At least two queries must be specified");
        }
        return parse(text, (TemporalQuery<TemporalAccessor>) value -> firstAnswer(value, queries));
    }

    private static TemporalAccessor firstAnswer(TemporalAccessor value, TemporalQuery<?>[] queries) {
        for (TemporalQuery<?> query : queries) {
            try {
                return (TemporalAccessor) value.query(query);
            } catch (RuntimeException unfit) {
                continue;
            }
        }
        throw new DateTimeException("Unable to convert parsed text using any of the specified queries");
    }

    public TemporalAccessor parseUnresolved(CharSequence text, ParsePosition position) {
        Reading reading = read(text, position);
        return reading == null ? null : reading.toParsed(false);
    }

    /** Null after an error, which the position then has. */
    Reading read(CharSequence text, ParsePosition position) {
        Objects.requireNonNull(text, "text");
        int start = Objects.requireNonNull(position, "position").getIndex();
        if (start < 0 || start > text.length()) {
            throw new IndexOutOfBoundsException(start);
        }
        Reading reading = new Reading(this);
        int end = parts.parse(reading, text, start);
        if (end < 0) {
            position.setErrorIndex(~end);
            return null;
        }
        position.setIndex(end);
        return reading;
    }

    private Reading readOrThrow(CharSequence text, ParsePosition position) {
        Reading reading = read(text, position);
        if (position.getErrorIndex() >= 0) {
            throw new DateTimeParseException(cannotParse(text) + " at index " + position.getErrorIndex(), text,
                    position.getErrorIndex());
        }
        return reading;
    }

    private static String cannotParse(CharSequence text) {
        return "Text '" + (text.length() > LONGEST_QUOTED ? text.subSequence(0, LONGEST_QUOTED) + "..." : text)
                + "' could not be parsed";
    }

    /** What kvm lacks is no fault of the text, so a program must not take it for one. */
    private static RuntimeException failure(CharSequence text, RuntimeException cause) {
        return cause instanceof DateTimeParseException || cause instanceof UnsupportedOperationException ? cause
                : new DateTimeParseException(cannotParse(text) + ": " + cause.getMessage(), text, 0, cause);
    }

    public Format toFormat() {
        return new TextFormat(this, value -> value);
    }

    public Format toFormat(TemporalQuery<?> parseQuery) {
        return new TextFormat(this, Objects.requireNonNull(parseQuery, "parseQuery"));
    }

    @Override
    public String toString() {
        return parts.contents();
    }
}
