package java.time.format;

import java.kvm.time.Words;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

public final class DateTimeFormatterBuilder {
    private static final int WIDEST_NUMBER = 19;

    private Section section = new Section(null);

    /** The whole of the formatter, or an optional section that is still open. */
    private static final class Section {
        final Section outer;
        final List<Part> parts = new ArrayList<>();
        /** The index of the first of the run of numbers that it ends with, or -1. */
        int runStart = -1;
        /** For the next part. 0 means none. */
        int padWidth;
        char filler;

        Section(Section outer) {
            this.outer = outer;
        }
    }

    public DateTimeFormatterBuilder() {}

    public static String getLocalizedDateTimePattern(FormatStyle dateStyle, FormatStyle timeStyle, Chronology chrono,
            Locale locale) {
        Objects.requireNonNull(locale, "locale");
        Objects.requireNonNull(chrono, "chrono");
        if (dateStyle == null && timeStyle == null) {
            throw new IllegalArgumentException("Either dateStyle or timeStyle must be non-null");
        }
        return Words.pattern(dateStyle, timeStyle, locale);
    }

    public static String getLocalizedDateTimePattern(String requestedTemplate, Chronology chrono, Locale locale) {
        Objects.requireNonNull(requestedTemplate, "requestedTemplate");
        Objects.requireNonNull(chrono, "chrono");
        return Templates.pattern(requestedTemplate, Objects.requireNonNull(locale, "locale"));
    }

    private DateTimeFormatterBuilder add(Part part) {
        section.parts.add(section.padWidth > 0 ? new Padded(part, section.padWidth, section.filler) : part);
        section.padWidth = 0;
        section.runStart = -1;
        return this;
    }

    DateTimeFormatterBuilder appendNumber(NumberPart number) {
        int start = section.runStart;
        boolean isPadded = section.padWidth > 0;
        boolean joinsRun = start >= 0 && number.hasOneWidth();
        if (start >= 0) {
            NumberPart first = (NumberPart) section.parts.get(start);
            section.parts.set(start, first.reserving(joinsRun ? first.reserved + number.maxWidth : NumberPart.FIXED));
        }
        add(joinsRun ? number.reserving(NumberPart.FIXED) : number);
        section.runStart = joinsRun ? start : isPadded ? -1 : section.parts.size() - 1;
        return this;
    }

    public DateTimeFormatterBuilder parseCaseSensitive() {
        return add(Setting.SENSITIVE);
    }

    public DateTimeFormatterBuilder parseCaseInsensitive() {
        return add(Setting.INSENSITIVE);
    }

    public DateTimeFormatterBuilder parseStrict() {
        return add(Setting.STRICT);
    }

    public DateTimeFormatterBuilder parseLenient() {
        return add(Setting.LENIENT);
    }

    public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) {
        return add(new DefaultPart(Objects.requireNonNull(field, "field"), value));
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field) {
        return appendValue(field, 1, WIDEST_NUMBER, SignStyle.NORMAL);
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field, int width) {
        return appendValue(field, width, width, SignStyle.NOT_NEGATIVE);
    }

    public DateTimeFormatterBuilder appendValue(TemporalField field, int minWidth, int maxWidth, SignStyle signStyle) {
        NumberPart number = new NumberPart(Objects.requireNonNull(field, "field"), minWidth, maxWidth,
                Objects.requireNonNull(signStyle, "signStyle"));
        checkWidth(number.hasOneWidth() ? "" : "minimum ", minWidth);
        checkWidth("maximum ", maxWidth);
        if (maxWidth < minWidth) {
            throw new IllegalArgumentException("The maximum width must exceed or equal the minimum width but "
                    + maxWidth + " < " + minWidth);
        }
        return appendNumber(number);
    }

    private static void checkWidth(String which, int width) {
        if (width < 1 || width > WIDEST_NUMBER) {
            throw new IllegalArgumentException("The " + which + "width must be from 1 to 19 inclusive but was "
                    + width);
        }
    }

    public DateTimeFormatterBuilder appendValueReduced(TemporalField field, int width, int maxWidth, int baseValue) {
        return appendNumber(new ReducedPart(field, width, maxWidth, baseValue, null));
    }

    public DateTimeFormatterBuilder appendValueReduced(TemporalField field, int width, int maxWidth,
            ChronoLocalDate baseDate) {
        return appendNumber(new ReducedPart(field, width, maxWidth, 0, Objects.requireNonNull(baseDate, "baseDate")));
    }

    public DateTimeFormatterBuilder appendFraction(TemporalField field, int minWidth, int maxWidth,
            boolean decimalPoint) {
        FractionPart fraction = new FractionPart(field, minWidth, maxWidth, decimalPoint);
        return minWidth == maxWidth && !decimalPoint ? appendNumber(fraction) : add(fraction);
    }

    public DateTimeFormatterBuilder appendText(TemporalField field) {
        return appendText(field, TextStyle.FULL);
    }

    public DateTimeFormatterBuilder appendText(TemporalField field, TextStyle textStyle) {
        return add(new TextPart(field, textStyle, null));
    }

    public DateTimeFormatterBuilder appendText(TemporalField field, Map<Long, String> textLookup) {
        return add(new TextPart(field, TextStyle.FULL,
                new LinkedHashMap<>(Objects.requireNonNull(textLookup, "textLookup"))));
    }

    public DateTimeFormatterBuilder appendInstant() {
        return add(new InstantPart(InstantPart.GROUPS));
    }

    public DateTimeFormatterBuilder appendInstant(int fractionalDigits) {
        if (fractionalDigits < -1 || fractionalDigits > 9) {
            throw new IllegalArgumentException("The fractional digits must be from -1 to 9 inclusive but was "
                    + fractionalDigits);
        }
        return add(new InstantPart(fractionalDigits));
    }

    public DateTimeFormatterBuilder appendOffsetId() {
        return appendOffset("+HH:MM:ss", "Z");
    }

    public DateTimeFormatterBuilder appendOffset(String pattern, String noOffsetText) {
        return add(new OffsetPart(pattern, noOffsetText));
    }

    public DateTimeFormatterBuilder appendLocalizedOffset(TextStyle style) {
        if (Objects.requireNonNull(style, "style") != TextStyle.FULL && style != TextStyle.SHORT) {
            throw new IllegalArgumentException("Style must be either full or short");
        }
        return add(new GmtOffsetPart(style == TextStyle.FULL));
    }

    public DateTimeFormatterBuilder appendZoneId() {
        return add(new ZoneIdPart(TemporalQueries.zoneId(), "ZoneId()"));
    }

    public DateTimeFormatterBuilder appendZoneRegionId() {
        return add(new ZoneIdPart(DateTimeFormatterBuilder::regionOf, "ZoneRegionId()"));
    }

    private static ZoneId regionOf(TemporalAccessor value) {
        ZoneId zone = value.query(TemporalQueries.zoneId());
        return zone instanceof ZoneOffset ? null : zone;
    }

    public DateTimeFormatterBuilder appendZoneOrOffsetId() {
        return add(new ZoneIdPart(TemporalQueries.zone(), "ZoneOrOffsetId()"));
    }

    public DateTimeFormatterBuilder appendZoneText(TextStyle textStyle) {
        return appendZoneText(textStyle, Set.of());
    }

    public DateTimeFormatterBuilder appendZoneText(TextStyle textStyle, Set<ZoneId> preferredZones) {
        return add(new ZoneTextPart(textStyle, Objects.requireNonNull(preferredZones, "preferredZones"), false));
    }

    public DateTimeFormatterBuilder appendGenericZoneText(TextStyle textStyle) {
        return appendGenericZoneText(textStyle, Set.of());
    }

    public DateTimeFormatterBuilder appendGenericZoneText(TextStyle textStyle, Set<ZoneId> preferredZones) {
        return add(new ZoneTextPart(textStyle, preferredZones == null ? Set.of() : preferredZones, true));
    }

    public DateTimeFormatterBuilder appendChronologyId() {
        return add(new ChronologyPart(null));
    }

    public DateTimeFormatterBuilder appendChronologyText(TextStyle textStyle) {
        return add(new ChronologyPart(Objects.requireNonNull(textStyle, "textStyle")));
    }

    public DateTimeFormatterBuilder appendLocalized(FormatStyle dateStyle, FormatStyle timeStyle) {
        if (dateStyle == null && timeStyle == null) {
            throw new IllegalArgumentException("Either the date or time style must be non-null");
        }
        return add(new LocalisedPart(locale -> Words.pattern(dateStyle, timeStyle, locale),
                Objects.toString(dateStyle, "") + ',' + Objects.toString(timeStyle, "")));
    }

    public DateTimeFormatterBuilder appendLocalized(String requestedTemplate) {
        return add(new LocalisedPart(locale -> Templates.pattern(requestedTemplate, locale),
                Templates.check(requestedTemplate)));
    }

    public DateTimeFormatterBuilder appendLiteral(char literal) {
        return add(new Literal(String.valueOf(literal)));
    }

    public DateTimeFormatterBuilder appendLiteral(String literal) {
        return Objects.requireNonNull(literal, "literal").isEmpty() ? this : add(new Literal(literal));
    }

    public DateTimeFormatterBuilder appendDayPeriodText(TextStyle style) {
        return add(new DayPeriodPart(Objects.requireNonNull(style, "style").asNormal()));
    }

    public DateTimeFormatterBuilder append(DateTimeFormatter formatter) {
        return add(Objects.requireNonNull(formatter, "formatter").parts);
    }

    public DateTimeFormatterBuilder appendOptional(DateTimeFormatter formatter) {
        return add(Objects.requireNonNull(formatter, "formatter").parts.asOptional());
    }

    public DateTimeFormatterBuilder appendPattern(String pattern) {
        new PatternReader(this, Objects.requireNonNull(pattern, "pattern")).read();
        return this;
    }

    public DateTimeFormatterBuilder padNext(int padWidth) {
        return padNext(padWidth, ' ');
    }

    public DateTimeFormatterBuilder padNext(int padWidth, char padChar) {
        if (padWidth < 1) {
            throw new IllegalArgumentException("The pad width must be at least one but was " + padWidth);
        }
        section.padWidth = padWidth;
        section.filler = padChar;
        section.runStart = -1;
        return this;
    }

    public DateTimeFormatterBuilder optionalStart() {
        section.runStart = -1;
        section = new Section(section);
        return this;
    }

    boolean isInOptional() {
        return section.outer != null;
    }

    public DateTimeFormatterBuilder optionalEnd() {
        if (!isInOptional()) {
            throw new IllegalStateException(
                    "Cannot call optionalEnd() as there was no previous call to optionalStart()");
        }
        Part[] parts = section.parts.toArray(new Part[0]);
        section = section.outer;
        return parts.length == 0 ? this : add(new Sequence(parts, true));
    }

    Sequence toSequence() {
        while (isInOptional()) {
            optionalEnd();
        }
        return new Sequence(section.parts.toArray(new Part[0]), false);
    }

    public DateTimeFormatter toFormatter() {
        return toFormatter(Locale.getDefault(Locale.Category.FORMAT));
    }

    public DateTimeFormatter toFormatter(Locale locale) {
        return new DateTimeFormatter(toSequence(), Objects.requireNonNull(locale, "locale"), DecimalStyle.STANDARD,
                ResolverStyle.SMART, null, null, null);
    }
}
