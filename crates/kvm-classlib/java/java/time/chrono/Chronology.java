package java.time.chrono;

import static java.kvm.time.Lengths.SECONDS_PER_DAY;

import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.ValueRange;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A calendar. kvm has that of ISO, and a program may provide others. */
public interface Chronology extends Comparable<Chronology> {
    static Chronology from(TemporalAccessor temporal) {
        Chronology stated = Objects.requireNonNull(temporal, "temporal").query(TemporalQueries.chronology());
        return stated != null ? stated : IsoChronology.INSTANCE;
    }

    static Chronology ofLocale(Locale locale) {
        String type = Objects.requireNonNull(locale, "locale").getUnicodeLocaleType("ca");
        return type == null || type.equals("iso") ? IsoChronology.INSTANCE
                : Chronologies.find(type, "Unknown calendar system: ");
    }

    static Chronology of(String id) {
        return Chronologies.find(Objects.requireNonNull(id, "id"), "Unknown chronology: ");
    }

    static Set<Chronology> getAvailableChronologies() {
        return Chronologies.all();
    }

    String getId();

    String getCalendarType();

    default ChronoLocalDate date(Era era, int yearOfEra, int month, int day) {
        return date(prolepticYear(era, yearOfEra), month, day);
    }

    ChronoLocalDate date(int prolepticYear, int month, int day);

    default ChronoLocalDate dateYearDay(Era era, int yearOfEra, int dayOfYear) {
        return dateYearDay(prolepticYear(era, yearOfEra), dayOfYear);
    }

    ChronoLocalDate dateYearDay(int prolepticYear, int dayOfYear);

    ChronoLocalDate dateEpochDay(long epochDay);

    default ChronoLocalDate dateNow() {
        return dateNow(Clock.systemDefaultZone());
    }

    default ChronoLocalDate dateNow(ZoneId zone) {
        return dateNow(Clock.system(zone));
    }

    default ChronoLocalDate dateNow(Clock clock) {
        return date(LocalDate.now(clock));
    }

    ChronoLocalDate date(TemporalAccessor temporal);

    default ChronoLocalDateTime<? extends ChronoLocalDate> localDateTime(TemporalAccessor temporal) {
        try {
            return date(temporal).atTime(LocalTime.from(temporal));
        } catch (DateTimeException cause) {
            throw new DateTimeException("Unable to obtain ChronoLocalDateTime from TemporalAccessor: "
                    + temporal.getClass(), cause);
        }
    }

    default ChronoZonedDateTime<? extends ChronoLocalDate> zonedDateTime(TemporalAccessor temporal) {
        try {
            return new AnyZonedDateTime<>(this, ZonedDateTime.from(temporal));
        } catch (DateTimeException cause) {
            throw new DateTimeException("Unable to obtain ChronoZonedDateTime from TemporalAccessor: "
                    + temporal.getClass(), cause);
        }
    }

    default ChronoZonedDateTime<? extends ChronoLocalDate> zonedDateTime(Instant instant, ZoneId zone) {
        return new AnyZonedDateTime<>(this, ZonedDateTime.ofInstant(instant, zone));
    }

    boolean isLeapYear(long prolepticYear);

    int prolepticYear(Era era, int yearOfEra);

    Era eraOf(int eraValue);

    List<Era> eras();

    ValueRange range(ChronoField field);

    default String getDisplayName(TextStyle style, Locale locale) {
        Objects.requireNonNull(style, "textStyle");
        Objects.requireNonNull(locale, "locale");
        return getId();
    }

    ChronoLocalDate resolveDate(Map<TemporalField, Long> values, ResolverStyle style);

    default ChronoPeriod period(int years, int months, int days) {
        return new AnyPeriod(this, Period.of(years, months, days));
    }

    default long epochSecond(int prolepticYear, int month, int day, int hour, int minute, int second,
            ZoneOffset zoneOffset) {
        Objects.requireNonNull(zoneOffset, "zoneOffset");
        long inDay = LocalTime.of(hour, minute, second).toSecondOfDay() - zoneOffset.getTotalSeconds();
        return Math.addExact(Math.multiplyExact(date(prolepticYear, month, day).toEpochDay(), SECONDS_PER_DAY), inDay);
    }

    default long epochSecond(Era era, int yearOfEra, int month, int day, int hour, int minute, int second,
            ZoneOffset zoneOffset) {
        return epochSecond(prolepticYear(Objects.requireNonNull(era, "era"), yearOfEra), month, day, hour, minute,
                second, zoneOffset);
    }

    default boolean isIsoBased() {
        return false;
    }

    @Override
    int compareTo(Chronology other);

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
