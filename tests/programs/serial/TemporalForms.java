// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads some hundreds of streams
import static streams.Streams.check;

import java.sql.*;
import java.time.*;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeParseException;
import java.time.temporal.*;
import java.time.zone.*;
import java.util.List;
import java.util.Map;
import probe.Probe;
import streams.Streams;

/** The streams of java.time and java.sql. */
public class TemporalForms {
    public static void main(String[] args) throws Exception {
        ZonedDateTime time = ZonedDateTime.parse("2021-11-07T01:30:15.123456789-05:00[America/New_York]");
        ZoneRules rules = time.getZone().getRules();
        ZoneOffset odd = ZoneOffset.ofTotalSeconds(-4321);
        Clock fixed = Clock.fixed(time.toInstant(), odd);
        ZoneOffsetTransitionRule rule = ZoneOffsetTransitionRule.of(Month.MAY, -2, null, LocalTime.of(1, 2), false,
                ZoneOffsetTransitionRule.TimeDefinition.UTC, odd, odd, ZoneOffset.UTC);
        List<Object> values = List.of(time, time.withFixedOffsetZone(), time.toInstant(), time.toLocalDate(),
                time.toLocalDateTime(), time.toOffsetDateTime(), LocalTime.NOON, LocalTime.of(0, 1),
                LocalTime.of(1, 0, 1).atOffset(odd), Year.of(-5), YearMonth.from(time), MonthDay.from(time), odd,
                ZoneId.of("UTC+01:00"), Duration.ofMillis(-1), Period.of(1, -2, 3), Month.MAY, IsoChronology.INSTANCE,
                rules, odd.getRules(), rules.getTransitions().get(0), rules.getTransitionRules().get(1), rule,
                WeekFields.ISO, IsoFields.QUARTER_OF_YEAR, IsoFields.QUARTER_YEARS, JulianFields.RATA_DIE,
                ChronoField.DAY_OF_MONTH.range(), fixed, Clock.systemUTC(), Clock.offset(fixed, Duration.ofDays(1)),
                Clock.tickSeconds(odd), InstantSource.system(), new Date(86_400_000), new Time(1000),
                Timestamp.from(time.toInstant()), new Timestamp(-1), new SQLPermission("setLog"));
        for (Object value : values) {
            check("value " + values.indexOf(value), value, copy -> copy.equals(value) + " " + copy);
        }
        check("array", new Object[] {new LocalDate[] {LocalDate.EPOCH, LocalDate.EPOCH}, new ZoneId[] {odd}},
                copy -> copy);
        byte[] foreign = Streams.edit(Streams.write(time), "New_York", "Old_York");
        Probe.show("unknown zone", () -> Streams.open(foreign).readObject());
        Probe.show("its rules", () -> ((ZonedDateTime) Streams.open(foreign).readObject()).plusDays(1));
        Probe.show("bad date", () -> Streams.open(Streams.edit(Streams.write(MonthDay.of(2, 29)), "\2\35", "\2\36"))
                .readObject());
        SQLException chain = bare(new SQLTimeoutException("slow", "HYT00", 7));
        chain.setNextException(bare(new DataTruncation(1, true, false, 9, 4)));
        check("chain", chain, copy -> copy.getSQLState() + copy.getErrorCode()
                + ((DataTruncation) copy.getNextException()).getDataSize());
        check("batch", bare(new BatchUpdateException(new int[] {1, -3})), BatchUpdateException::getLargeUpdateCounts);
        check("client", bare(new SQLClientInfoException(Map.of("a", ClientInfoStatus.REASON_UNKNOWN))),
                SQLClientInfoException::getFailedProperties);
        check("parse", bare(new DateTimeParseException("bad", "text", 2)),
                copy -> copy.getParsedString() + copy.getErrorIndex());
    }

    private static <T extends Throwable> T bare(T thrown) {
        thrown.setStackTrace(new StackTraceElement[0]);
        return thrown;
    }
}
