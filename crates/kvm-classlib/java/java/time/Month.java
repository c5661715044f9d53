package java.time;

import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.requireIso;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoUnit.MONTHS;

import java.kvm.time.Answers;
import java.kvm.time.Words;
import java.time.chrono.IsoChronology;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.util.Locale;

public enum Month implements TemporalAccessor, TemporalAdjuster {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    private static final Month[] ALL = values();

    public static Month of(int month) {
        if (month < 1 || month > 12) {
            throw new DateTimeException("Invalid value for MonthOfYear: " + month);
        }
        return ALL[month - 1];
    }

    public static Month from(TemporalAccessor temporal) {
        try {
            return of(LocalDate.inIso(temporal).get(MONTH_OF_YEAR));
        } catch (DateTimeException cause) {
            throw cannotObtain("Month", temporal, cause);
        }
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return Words.ofValue(MONTH_OF_YEAR, getValue(), style, locale);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field == MONTH_OF_YEAR : field != null && field.isSupportedBy(this);
    }

    @Override
    public long getLong(TemporalField field) {
        if (field instanceof ChronoField && field != MONTH_OF_YEAR) {
            throw unsupported(field);
        }
        return field == MONTH_OF_YEAR ? getValue() : field.getFrom(this);
    }

    public Month plus(long months) {
        return ALL[(ordinal() + (int) (months % 12) + 12) % 12];
    }

    public Month minus(long months) {
        return plus(-(months % 12));
    }

    public int length(boolean leapYear) {
        return IsoDays.inMonth(getValue(), leapYear);
    }

    public int minLength() {
        return length(false);
    }

    public int maxLength() {
        return length(true);
    }

    public int firstDayOfYear(boolean leapYear) {
        return IsoDays.before(getValue(), leapYear) + 1;
    }

    public Month firstMonthOfQuarter() {
        return ALL[ordinal() / 3 * 3];
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.local(this, query, IsoChronology.INSTANCE, MONTHS);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        requireIso(temporal);
        return temporal.with(MONTH_OF_YEAR, getValue());
    }
}
