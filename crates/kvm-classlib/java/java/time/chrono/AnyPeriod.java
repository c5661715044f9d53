package java.time.chrono;

import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.kvm.time.Periods;
import java.time.DateTimeException;
import java.time.Period;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.List;
import java.util.Objects;

/** A period of a program's calendar. */
final class AnyPeriod implements ChronoPeriod {
    private final Chronology chronology;
    private final Period amounts;

    AnyPeriod(Chronology chronology, Period amounts) {
        this.chronology = chronology;
        this.amounts = amounts;
    }

    @Override
    public long get(TemporalUnit unit) {
        return amounts.get(unit);
    }

    @Override
    public List<TemporalUnit> getUnits() {
        return amounts.getUnits();
    }

    @Override
    public Chronology getChronology() {
        return chronology;
    }

    private Period amountsOf(TemporalAmount other) {
        if (!(Objects.requireNonNull(other, "amount") instanceof AnyPeriod)) {
            throw new DateTimeException("Unable to obtain ChronoPeriod from TemporalAmount: " + other.getClass());
        }
        Chronologies.checkSame(chronology, ((AnyPeriod) other).chronology);
        return ((AnyPeriod) other).amounts;
    }

    @Override
    public ChronoPeriod plus(TemporalAmount other) {
        return new AnyPeriod(chronology, amounts.plus(amountsOf(other)));
    }

    @Override
    public ChronoPeriod minus(TemporalAmount other) {
        return new AnyPeriod(chronology, amounts.minus(amountsOf(other)));
    }

    @Override
    public ChronoPeriod multipliedBy(int scalar) {
        return new AnyPeriod(chronology, amounts.multipliedBy(scalar));
    }

    /** 0 if it varies. */
    private long monthsPerYear() {
        ValueRange months = chronology.range(MONTH_OF_YEAR);
        return months.isFixed() && months.isIntValue() ? months.getMaximum() - months.getMinimum() + 1 : 0;
    }

    @Override
    public ChronoPeriod normalized() {
        long perYear = monthsPerYear();
        long months = get(YEARS) * perYear + get(MONTHS);
        return perYear == 0 ? this : new AnyPeriod(chronology,
                amounts.withYears(Math.toIntExact(months / perYear)).withMonths((int) (months % perYear)));
    }

    @Override
    public Temporal addTo(Temporal temporal) {
        return Periods.move(temporal, chronology, get(YEARS), get(MONTHS), get(DAYS), monthsPerYear());
    }

    @Override
    public Temporal subtractFrom(Temporal temporal) {
        return Periods.move(temporal, chronology, -get(YEARS), -get(MONTHS), -get(DAYS), monthsPerYear());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AnyPeriod && amounts.equals(((AnyPeriod) other).amounts)
                && chronology.equals(((AnyPeriod) other).chronology);
    }

    @Override
    public int hashCode() {
        return amounts.hashCode() ^ chronology.hashCode();
    }

    @Override
    public String toString() {
        return chronology + " " + amounts;
    }
}
