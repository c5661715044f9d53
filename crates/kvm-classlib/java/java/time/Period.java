package java.time;

import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.io.Serializable;
import java.kvm.time.Periods;
import java.time.chrono.ChronoPeriod;
import java.time.chrono.IsoChronology;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.List;
import java.util.Objects;

/** An amount of years, months and days of the ISO calendar. */
public final class Period implements ChronoPeriod, Serializable {
    public static final Period ZERO = new Period(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period ofYears(int years) {
        return of(years, 0, 0);
    }

    public static Period ofMonths(int months) {
        return of(0, months, 0);
    }

    public static Period ofWeeks(int weeks) {
        return of(0, 0, Math.multiplyExact(weeks, 7));
    }

    public static Period ofDays(int days) {
        return of(0, 0, days);
    }

    public static Period of(int years, int months, int days) {
        return (years | months | days) == 0 ? ZERO : new Period(years, months, days);
    }

    public static Period from(TemporalAmount amount) {
        if (amount instanceof Period) {
            return (Period) amount;
        } else if (amount instanceof ChronoPeriod && ((ChronoPeriod) amount)
                .getChronology() != IsoChronology.INSTANCE) {
            throw new DateTimeException("Period requires ISO chronology: " + amount);
        }
        Period period = ZERO;
        for (TemporalUnit unit : Objects.requireNonNull(amount, "amount").getUnits()) {
            if (unit != YEARS && unit != MONTHS && unit != DAYS) {
                throw new DateTimeException("Unit must be Years, Months or Days, but was " + unit);
            }
            int value = Math.toIntExact(amount.get(unit));
            period = unit == YEARS ? period.withYears(value) : unit == MONTHS ? period.withMonths(value)
                    : period.withDays(value);
        }
        return period;
    }

    public static Period parse(CharSequence text) {
        AmountReader reader = new AmountReader(text, "Period");
        String[] sections = {reader.section('Y'), reader.section('M'), reader.section('W'), reader.section('D')};
        reader.finish();
        int[] values = new int[sections.length];
        try {
            for (int i = 0; i < values.length; i++) {
                values[i] = Math.multiplyExact(Integer.parseInt(sections[i]), reader.isNegated ? -1 : 1);
            }
        } catch (NumberFormatException | ArithmeticException cause) {
            throw reader.failure("", cause);
        }
        return of(values[0], values[1], Math.addExact(values[3], Math.multiplyExact(values[2], 7)));
    }

    public static Period between(LocalDate start, LocalDate end) {
        return start.until(end);
    }

    @Override
    public long get(TemporalUnit unit) {
        if (unit != YEARS && unit != MONTHS && unit != DAYS) {
            throw unsupported(unit);
        }
        return unit == YEARS ? years : unit == MONTHS ? months : days;
    }

    @Override
    public List<TemporalUnit> getUnits() {
        return List.of(YEARS, MONTHS, DAYS);
    }

    @Override
    public IsoChronology getChronology() {
        return IsoChronology.INSTANCE;
    }

    @Override
    public boolean isZero() {
        return this == ZERO;
    }

    @Override
    public boolean isNegative() {
        return (years | months | days) < 0;
    }

    public int getYears() {
        return years;
    }

    public int getMonths() {
        return months;
    }

    public int getDays() {
        return days;
    }

    public Period withYears(int years) {
        return of(years, months, days);
    }

    public Period withMonths(int months) {
        return of(years, months, days);
    }

    public Period withDays(int days) {
        return of(years, months, days);
    }

    @Override
    public Period plus(TemporalAmount amount) {
        Period more = from(amount);
        return of(Math.addExact(years, more.years), Math.addExact(months, more.months), Math.addExact(days, more.days));
    }

    private static int sum(int value, long more) {
        return Math.toIntExact(Math.addExact(value, more));
    }

    public Period plusYears(long years) {
        return withYears(sum(this.years, years));
    }

    public Period plusMonths(long months) {
        return withMonths(sum(this.months, months));
    }

    public Period plusDays(long days) {
        return withDays(sum(this.days, days));
    }

    @Override
    public Period minus(TemporalAmount amount) {
        Period less = from(amount);
        return of(Math.subtractExact(years, less.years), Math.subtractExact(months, less.months),
                Math.subtractExact(days, less.days));
    }

    /** The least long has no negation, and the next one overflows as surely. */
    private static long negate(long amount) {
        return -Math.max(amount, -Long.MAX_VALUE);
    }

    public Period minusYears(long years) {
        return plusYears(negate(years));
    }

    public Period minusMonths(long months) {
        return plusMonths(negate(months));
    }

    public Period minusDays(long days) {
        return plusDays(negate(days));
    }

    @Override
    public Period multipliedBy(int scalar) {
        return of(Math.multiplyExact(years, scalar), Math.multiplyExact(months, scalar),
                Math.multiplyExact(days, scalar));
    }

    @Override
    public Period negated() {
        return multipliedBy(-1);
    }

    @Override
    public Period normalized() {
        return of(Math.toIntExact(toTotalMonths() / 12), (int) (toTotalMonths() % 12), days);
    }

    public long toTotalMonths() {
        return years * 12L + months;
    }

    @Override
    public Temporal addTo(Temporal temporal) {
        return Periods.move(temporal, IsoChronology.INSTANCE, years, months, days, 12);
    }

    @Override
    public Temporal subtractFrom(Temporal temporal) {
        return Periods.move(temporal, IsoChronology.INSTANCE, -(long) years, -(long) months, -(long) days, 12);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Period && years == ((Period) other).years && months == ((Period) other).months
                && days == ((Period) other).days;
    }

    @Override
    public int hashCode() {
        return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
    }

    @Override
    public String toString() {
        return isZero() ? "P0D" : "P" + (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M")
                + (days == 0 ? "" : days + "D");
    }
}
