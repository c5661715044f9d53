import static java.time.temporal.ChronoField.*;
import static probe.Probe.show;

import java.time.*;
import java.time.chrono.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.List;

/** A program's calendar, whose years are those of ISO plus 10,000, on the defaults of the interfaces. */
public class OwnCalendar extends AbstractChronology {
    private static final OwnCalendar INSTANCE = new OwnCalendar();
    private static final int AHEAD = 10_000;

    private record Day(LocalDate iso) implements ChronoLocalDate {
        @Override
        public Chronology getChronology() {
            return INSTANCE;
        }
        @Override
        public int lengthOfMonth() {
            return iso.lengthOfMonth();
        }
        @Override
        public long getLong(TemporalField field) {
            return iso.getLong(field) + (field == YEAR || field == YEAR_OF_ERA ? AHEAD : 0);
        }
        @Override
        public ChronoLocalDate with(TemporalField field, long value) {
            return new Day(iso.with(field, value - getLong(field) + iso.getLong(field)));
        }
        @Override
        public ChronoLocalDate plus(long amount, TemporalUnit unit) {
            return new Day(iso.plus(amount, unit));
        }
        @Override
        public long until(Temporal end, TemporalUnit unit) {
            return iso.until(end, unit);
        }
        @Override
        public ChronoPeriod until(ChronoLocalDate end) {
            return INSTANCE.period(0, 0, (int) until(end, ChronoUnit.DAYS));
        }
        @Override
        public String toString() {
            return "Holocene " + iso.plusYears(AHEAD);
        }
    }

    @Override
    public String getId() {
        return "Holocene";
    }

    @Override
    public String getCalendarType() {
        return null;
    }

    @Override
    public ChronoLocalDate date(int year, int month, int day) {
        return new Day(LocalDate.of(year - AHEAD, month, day));
    }

    @Override
    public ChronoLocalDate dateYearDay(int year, int day) {
        return new Day(LocalDate.ofYearDay(year - AHEAD, day));
    }

    @Override
    public ChronoLocalDate dateEpochDay(long day) {
        return new Day(LocalDate.ofEpochDay(day));
    }

    @Override
    public ChronoLocalDate date(TemporalAccessor temporal) {
        return new Day(LocalDate.from(temporal));
    }

    @Override
    public boolean isLeapYear(long year) {
        return Year.isLeap(year);
    }

    @Override
    public int prolepticYear(Era era, int year) {
        return year;
    }

    @Override
    public Era eraOf(int value) {
        return IsoEra.of(value);
    }

    @Override
    public List<Era> eras() {
        return List.of(IsoEra.CE);
    }

    @Override
    public ValueRange range(ChronoField field) {
        return field.range();
    }

    public static void main(String[] args) {
        ChronoLocalDate day = INSTANCE.date(12_021, 3, 28);
        ChronoLocalDateTime<?> local = day.atTime(LocalTime.of(2, 30));
        ChronoZonedDateTime<?> zoned = local.atZone(ZoneId.of("Europe/Paris"));
        ChronoPeriod period = INSTANCE.period(1, 14, -3);
        show("local", () -> List.of(local.plus(50, ChronoUnit.HOURS), local.with(MONTH_OF_YEAR, 2),
                local.with(LocalTime.NOON), local.until(LocalDateTime.of(2022, 1, 1, 0, 0), ChronoUnit.MINUTES)));
        show("zoned", () -> List.of(zoned, zoned.minus(5, ChronoUnit.HOURS), zoned.withZoneSameInstant(ZoneOffset.UTC),
                zoned.toInstant(), zoned.get(YEAR)));
        show("period", () -> List.of(period.normalized(), period.negated().plus(period), day.plus(period),
                zoned.minus(period)));
        show("mismatch", () -> day.plus(Period.ofDays(1)));
        show("order", () -> List.of(day.isEqual(LocalDate.from(day)), day.compareTo(LocalDate.from(day)),
                YearMonth.from(day)));
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern("y-MM-dd").withChronology(INSTANCE);
        show("print", () -> formatter.format(LocalDate.of(2020, 2, 29)));
        show("print part", () -> formatter.format(Year.of(2020)));
        for (ResolverStyle style : List.of(ResolverStyle.SMART, ResolverStyle.LENIENT)) {
            show("parse " + style, () -> formatter.withResolverStyle(style).parse("12021-03-31",
                    ChronoLocalDate::from));
        }
    }
}
