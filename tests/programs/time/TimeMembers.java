// no-stress: each of some hundred formats allocates much
import static java.time.format.DateTimeFormatter.*;
import static java.time.temporal.ChronoField.*;
import static probe.Probe.show;

import java.text.ParsePosition;
import java.time.*;
import java.time.chrono.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

/** Clocks, names, the options of formatters, and the bridges to java.util. */
public class TimeMembers {
    private static final ZonedDateTime TIME = ZonedDateTime.parse(
            "2021-11-07T01:30:15.123456789-05:00[America/New_York]");

    public static void main(String[] args) {
        clocks();
        bridges();
        names();
        formatters();
    }

    private static void clocks() {
        Clock fixed = Clock.fixed(TIME.toInstant(), TIME.getZone());
        InstantSource source = TIME::toInstant;
        for (Clock clock : List.of(fixed, Clock.offset(fixed, Duration.ofHours(-3)),
                Clock.tick(fixed, Duration.ofMinutes(7)), Clock.tick(fixed, Duration.ofNanos(250)))) {
            show("clock", () -> List.of(clock, clock.hashCode(), clock.millis(), ZonedDateTime.now(clock),
                    OffsetTime.now(clock.withZone(ZoneOffset.UTC)), YearMonth.now(clock)));
        }
        show("source", () -> List.of(source.withZone(ZoneOffset.UTC).millis(),
                InstantSource.tick(source, Duration.ofHours(1)).instant(), InstantSource.system()));
        show("bad tick", () -> Clock.tick(fixed, Duration.ofNanos(7)));
        show("system", () -> List.of(Clock.systemUTC(), Clock.tickSeconds(ZoneOffset.UTC).instant().getNano(),
                Clock.systemDefaultZone()));
        long before = System.currentTimeMillis();
        show("now", () -> Math.abs(Instant.now().toEpochMilli() - before) < 3_600_000);
    }

    private static void bridges() {
        GregorianCalendar calendar = GregorianCalendar.from(TIME);
        show("calendar", () -> List.of(calendar.toZonedDateTime(), calendar.get(Calendar.WEEK_OF_YEAR),
                calendar.toInstant()));
        show("ancient", () -> GregorianCalendar.from(TIME.withYear(1200).withZoneSameLocal(ZoneOffset.UTC))
                .get(Calendar.DAY_OF_MONTH));
        show("date", () -> Date.from(TIME.toInstant()).toInstant());
        show("far date", () -> Date.from(Instant.MAX));
        for (String id : List.of("Z", "+05:30", "UTC+01:00", "UT-02:00", "GMT-03:00", "UTC", "Asia/Tokyo")) {
            show(id, () -> TimeZone.getTimeZone(ZoneId.of(id)).getID());
        }
        for (String id : List.of("GMT+3", "Europe/Paris")) {
            show(id, () -> TimeZone.getTimeZone(id).toZoneId());
        }
        for (Object value : List.of(TIME, TIME.toInstant(), LocalDate.of(-44, 3, 15), LocalDate.of(12_345, 1, 1),
                LocalTime.NOON.atOffset(ZoneOffset.ofHoursMinutes(-3, -30)))) {
            for (char letter : "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".toCharArray()) {
                show("%t" + letter, () -> String.format("%1$t" + letter + "|%1$6T" + letter, value));
            }
        }
    }

    private static void names() {
        for (Locale locale : List.of(Locale.US, Locale.UK, Locale.ROOT)) {
            for (TextStyle style : TextStyle.values()) {
                show(locale + " " + style, () -> List.of(Month.SEPTEMBER.getDisplayName(style, locale),
                        DayOfWeek.SUNDAY.getDisplayName(style, locale), IsoEra.BCE.getDisplayName(style, locale)));
            }
            show("fields", () -> List.of(YEAR.getDisplayName(locale), AMPM_OF_DAY.getDisplayName(locale),
                    EPOCH_DAY.getDisplayName(locale), WeekFields.of(locale)));
            show("styles", () -> ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT).withLocale(locale)
                    .format(TIME));
        }
        for (String tag : List.of("de-DE", "fr-FR", "ja-JP", "ru-RU", "ar-EG")) {
            DateTimeFormatter formatter = ofPattern("EEEE EEE d MMMM MMM uuuu h a w")
                    .localizedBy(Locale.forLanguageTag(tag));
            show(tag, () -> formatter.format(TIME) + " "
                    + formatter.parse(formatter.format(TIME), LocalDateTime::from));
        }
        show("calendars", () -> List.of(Chronology.of("ISO"), Chronology.ofLocale(Locale.JAPAN),
                IsoChronology.INSTANCE.eras()));
        show("no calendar", () -> Chronology.of("Martian"));
    }

    private static void formatters() {
        show("leap second", () -> ISO_INSTANT.parse("2016-12-31T23:59:60Z",
                it -> Instant.from(it) + " " + it.query(parsedLeapSecond())));
        show("end of day", () -> Instant.parse("2016-12-31T24:00:00+01:00"));
        show("far", () -> List.of(Instant.parse(Instant.MIN.toString()), ISO_INSTANT.format(Instant.MAX)));
        show("best", () -> ISO_DATE_TIME.parseBest("2020-02-29T10:15", ZonedDateTime::from, LocalDateTime::from));
        show("none best", () -> ISO_DATE.parseBest("2020-02-29", ZonedDateTime::from, LocalDateTime::from));
        show("overlap", () -> List.of("EDT", "EST").stream().map(name -> ZonedDateTime.parse("2021-11-07 01:30 " + name,
                ofPattern("uuuu-MM-dd HH:mm z"))).toList());
        show("preferred", () -> new DateTimeFormatterBuilder().appendZoneText(TextStyle.SHORT,
                Set.of(ZoneId.of("Asia/Shanghai"))).toFormatter().parse("CST", ZoneId::from));
        show("defaults", () -> new DateTimeFormatterBuilder().appendPattern("uuuu[-MM]").parseDefaulting(MONTH_OF_YEAR,
                6).toFormatter().parse("2020", YearMonth::from));
        show("own names", () -> new DateTimeFormatterBuilder().appendText(MONTH_OF_YEAR,
                Map.of(1L, "I", 2L, "II", 3L, "III")).toFormatter().parse("II", Month::from));
        show("some fields", () -> ofPattern("uuuu-MM-dd DDD").withResolverFields(YEAR, DAY_OF_YEAR)
                .parse("2020-01-01 060", LocalDate::from));
        show("chronology", () -> new DateTimeFormatterBuilder().appendChronologyId().toFormatter().parse("ISO",
                Chronology::from));
        show("position", () -> LocalDate.from(ISO_DATE.parse("on 2020-02-29 at", new ParsePosition(3))));
        show("format", () -> List.of(ISO_DATE.toFormat().format(TIME),
                ISO_DATE.toFormat(LocalDate::from).parseObject("2020-02-29")));
        show("bad format", () -> ISO_DATE.toFormat(LocalDate::from).parseObject("2021-02-29"));
        show("long text", () -> LocalDate.parse("9".repeat(100)));
        show("narrow space", () -> new DateTimeFormatterBuilder().parseLenient().appendLocalized(null,
                FormatStyle.SHORT).toFormatter().parse("1:30 PM", LocalTime::from));
    }
}
