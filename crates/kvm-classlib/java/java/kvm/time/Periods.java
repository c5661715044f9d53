package java.kvm.time;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.time.DateTimeException;
import java.time.chrono.Chronology;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalQueries;
import java.util.Objects;

/** Adds the periods of any calendar. */
public final class Periods {
    private Periods() {}

    /** Years and months go in one step, so that the day is clipped only once, unless {@code monthsPerYear} is 0. */
    public static Temporal move(Temporal temporal, Chronology chronology, long years, long months, long days,
            long monthsPerYear) {
        Chronology actual = Objects.requireNonNull(temporal, "temporal").query(TemporalQueries.chronology());
        if (actual != null && !chronology.equals(actual)) {
            throw new DateTimeException("Chronology mismatch, expected: " + chronology.getId() + ", actual: "
                    + actual.getId());
        }
        boolean isOneStep = months != 0 && monthsPerYear > 0;
        long allMonths = isOneStep ? years * monthsPerYear + months : months;
        Temporal moved = years == 0 || isOneStep ? temporal : temporal.plus(years, YEARS);
        moved = allMonths == 0 ? moved : moved.plus(allMonths, MONTHS);
        return days == 0 ? moved : moved.plus(days, DAYS);
    }
}
