// no-stress: it makes some hundred thousand values
import static probe.Trials.below;
import static probe.Trials.oneOf;
import static values.Values.*;

import java.time.*;
import java.time.temporal.*;
import java.util.List;
import java.util.function.Supplier;
import probe.Trials;

/** The fields, the arithmetic and the texts of java.time's values. */
public class RandomTemporals {
    private static final int COUNT = 150;

    interface Step<A, B> {
        Object apply(A first, B second) throws Exception;
    }

    private static <A, B> void run(String name, Supplier<A> firsts, Supplier<B> seconds, Step<A, B> step) {
        Trials.run(name, COUNT, () -> {
            A first = firsts.get();
            B second = seconds.get();
            // The fields of a parsed value are in the order of their identity hashes.
            return traced(() -> step.apply(first, second), first, second).replaceAll("\\{.*}", "");
        });
    }

    public static void main(String[] args) {
        fields();
        arithmetic();
        amounts();
        texts();
    }

    private static void fields() {
        run("isSupported", () -> accessor(), () -> field(), (it, field) -> it.isSupported(field));
        run("get", () -> accessor(), () -> field(), (it, field) -> it.get(field));
        run("getLong", () -> accessor(), () -> field(), (it, field) -> it.getLong(field));
        run("range", () -> accessor(), () -> field(), (it, field) -> it.range(field));
        run("with", () -> temporal(), () -> List.of(settable(), amount()),
                (it, args) -> it.with((TemporalField) args.get(0), (Long) args.get(1)));
        run("with own", () -> temporal(), () -> List.of(settable(), zoned()), (it, args)
                -> it.with((TemporalField) args.get(0), ((Temporal) args.get(1)).getLong((TemporalField) args.get(0))));
        run("adjust", () -> temporal(), () -> accessor(),
                (it, by) -> by instanceof TemporalAdjuster ? it.with((TemporalAdjuster) by) : "");
        run("adjusters", () -> date(), () -> date().getDayOfWeek(), (it, day) -> it.with(adjuster(day)));
        run("query", () -> accessor(), () -> below(7), (it, index) -> it.query(query(index)));
        run("from", () -> accessor(), () -> below(14), (it, index) -> it.query(conversion(index)));
    }

    /** HotSpot gives a date for any value whose local week-based year is set. */
    private static TemporalField settable() {
        TemporalField field = field();
        return field.toString().startsWith("WeekBasedYear[") ? settable() : field;
    }

    /** HotSpot takes each 256 half days for one day. */
    private static List<Object> step() {
        TemporalUnit unit = unit();
        return List.of(unit == ChronoUnit.HALF_DAYS ? amount() % 256 : amount(), unit);
    }

    private static TemporalAdjuster adjuster(DayOfWeek day) {
        return oneOf(TemporalAdjusters.next(day), TemporalAdjusters.nextOrSame(day), TemporalAdjusters.previous(day),
                TemporalAdjusters.previousOrSame(day), TemporalAdjusters.dayOfWeekInMonth(below(13) - 6, day),
                TemporalAdjusters.lastDayOfMonth(), TemporalAdjusters.firstDayOfNextMonth(),
                TemporalAdjusters.lastDayOfYear(), TemporalAdjusters.firstDayOfNextYear());
    }

    private static TemporalQuery<?> query(int index) {
        return List.of(TemporalQueries.zoneId(), TemporalQueries.zone(), TemporalQueries.offset(),
                TemporalQueries.chronology(), TemporalQueries.precision(), TemporalQueries.localDate(),
                TemporalQueries.localTime()).get(index);
    }

    private static TemporalQuery<?> conversion(int index) {
        return List.<TemporalQuery<?>>of(LocalDate::from, LocalTime::from, LocalDateTime::from, OffsetTime::from,
                OffsetDateTime::from, ZonedDateTime::from, Instant::from, Year::from, YearMonth::from, MonthDay::from,
                Month::from, DayOfWeek::from, ZoneId::from, ZoneOffset::from).get(index);
    }

    private static List<Temporal> pair() {
        int kind = below(10);
        return List.of(temporal(kind), temporal(below(6) == 0 ? 9 : kind));
    }

    @SuppressWarnings("unchecked")
    private static void arithmetic() {
        run("supports unit", () -> temporal(), () -> unit(), (it, unit) -> it.isSupported(unit));
        run("plus", () -> temporal(), () -> step(),
                (it, args) -> it.plus((Long) args.get(0), (TemporalUnit) args.get(1)));
        run("minus", () -> temporal(), () -> step(),
                (it, args) -> it.minus((Long) args.get(0), (TemporalUnit) args.get(1)));
        run("plus amount", () -> temporal(), () -> oneOf(period(), duration()), (it, amount) -> it.plus(amount));
        run("minus amount", () -> temporal(), () -> oneOf(period(), duration()), (it, amount) -> it.minus(amount));
        run("until", () -> pair(), () -> unit(), (pair, unit) -> pair.get(0).until(pair.get(1), unit));
        run("between", () -> pair(), () -> 0, (pair, none) -> Duration.between(pair.get(0), pair.get(1)));
        run("period between", () -> date(), () -> date(), Period::between);
        run("compare", () -> below(9), () -> 0, (kind, none) -> ((Comparable<Object>) temporal(kind))
                .compareTo(temporal(kind)));
        run("hash", () -> oneOf(temporal(), duration(), period(), MonthDay.from(date()), zone()), () -> 0,
                (it, none) -> it.hashCode());
        run("truncate", () -> zoned(), () -> unit(), (it, unit) -> List.of(it.truncatedTo(unit),
                it.toInstant().truncatedTo(unit)));
        run("overlap", () -> zoned(), () -> zone(), (it, zone) -> List.of(it.withEarlierOffsetAtOverlap(),
                it.withLaterOffsetAtOverlap(), it.withZoneSameLocal(zone), it.withZoneSameInstant(zone),
                it.toLocalDate().atStartOfDay(zone)));
        run("strict", () -> zoned().toLocalDateTime(), () -> zoned(),
                (it, other) -> ZonedDateTime.ofStrict(it, other.getOffset(), other.getZone()));
        run("datesUntil", () -> date(), () -> Period.of(0, below(5) - 2, oneOf(0, below(61) - 30)),
                (it, step) -> it.datesUntil(it.plusDays(below(400) - 200), step).toList());
        run("of", () -> below(14), () -> below(33), (month, day) -> List.of(LocalDate.of(1999 + below(2), month, day),
                MonthDay.of(month, day)));
        run("millis", () -> Instant.ofEpochMilli(Trials.anyLong()), () -> below(2_000_000) - 1_000_000,
                (it, nanos) -> it.plusNanos(nanos).toEpochMilli());
    }

    private static void amounts() {
        run("duration plus", () -> duration(), () -> step(),
                (it, args) -> it.minus((Long) args.get(0), (TemporalUnit) args.get(1)));
        run("duration sum", () -> duration(), () -> duration(),
                (it, other) -> List.of(it.plus(other), it.minus(other), it.compareTo(other), it.abs()));
        run("duration times", () -> duration(), () -> amount(), Duration::multipliedBy);
        run("duration share", () -> duration(), () -> amount(), (it, divisor) -> it.dividedBy(divisor));
        run("duration ratio", () -> duration(), () -> duration(), (it, divisor) -> it.dividedBy(divisor));
        run("duration parts", () -> duration(), () -> 0, (it, none) -> List.of(it.toDays(), it.toHoursPart(),
                it.toMinutesPart(), it.toSecondsPart(), it.toMillisPart(), it.toMillis(), it.toNanos()));
        run("duration truncate", () -> duration(), () -> unit(), Duration::truncatedTo);
        run("period", () -> period(), () -> period(), (it, other) -> List.of(it.normalized(), it.plus(other),
                it.minus(other), it.multipliedBy(other.getMonths()), it.minusDays(amount())));
    }

    private static void texts() {
        run("parse duration", () -> damaged(oneOf(duration().toString(), "-p2dt-0,5s", "P1D", "PT1.S")), () -> 0,
                (text, none) -> Duration.parse(text));
        run("parse period", () -> damaged(oneOf(period().toString(), "-p1y2w3d")), () -> 0,
                (text, none) -> Period.parse(text));
        run("parse zone", () -> damaged(oneOf(zone().getId(), "UT+1", "+0130", "UTC-013015")), () -> 0,
                (text, none) -> ZoneId.of(text).normalized());
        List<java.util.function.Function<String, Object>> parsers = List.of(LocalDate::parse, LocalTime::parse,
                LocalDateTime::parse, OffsetTime::parse, OffsetDateTime::parse, Instant::parse, Year::parse,
                YearMonth::parse, ZonedDateTime::parse);
        for (int kind = 0; kind < parsers.size(); kind++) {
            int chosen = kind;
            run("parse " + kind, () -> damaged(temporal(chosen).toString()), () -> 0,
                    (text, none) -> parsers.get(chosen).apply(text));
        }
    }
}
