package javax.xml.datatype;

import java.kvm.xml.Providers;
import java.kvm.xml.datatype.ValueFactory;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.GregorianCalendar;

/** Makes durations and calendars. */
public abstract class DatatypeFactory {
    public static final String DATATYPEFACTORY_PROPERTY = "javax.xml.datatype.DatatypeFactory";

    public static final String DATATYPEFACTORY_IMPLEMENTATION_CLASS = ValueFactory.class.getName();
    private static final int UNDEFINED = DatatypeConstants.FIELD_UNDEFINED;

    protected DatatypeFactory() {}

    public static DatatypeFactory newDefaultInstance() {
        return new ValueFactory();
    }

    public static DatatypeFactory newInstance() throws DatatypeConfigurationException {
        return Providers.find(DatatypeFactory.class, ValueFactory::new, DatatypeFactory::failure);
    }

    public static DatatypeFactory newInstance(String className, ClassLoader loader)
            throws DatatypeConfigurationException {
        return Providers.named(DatatypeFactory.class, className, loader, DatatypeFactory::failure);
    }

    private static DatatypeConfigurationException failure(Exception cause, String message) {
        return new DatatypeConfigurationException(message, cause);
    }

    private static BigInteger whole(int value) {
        return value == UNDEFINED ? null : BigInteger.valueOf(value);
    }

    private static BigDecimal decimal(int value) {
        return value == UNDEFINED ? null : BigDecimal.valueOf(value);
    }

    private static BigDecimal fraction(int millisecond) {
        if (millisecond != UNDEFINED && (millisecond < 0 || millisecond > 1000)) {
            throw new IllegalArgumentException("Invalid millisecond: " + millisecond);
        }
        return millisecond == UNDEFINED ? null : BigDecimal.valueOf(millisecond, 3);
    }

    public Duration newDuration(boolean isPositive, int years, int months, int days, int hours, int minutes,
            int seconds) {
        return newDuration(isPositive, whole(years), whole(months), whole(days), whole(hours), whole(minutes),
                decimal(seconds));
    }

    private Duration restricted(String text, String pattern, String type) {
        if (!text.matches(pattern)) {
            throw new IllegalArgumentException("Trying to create an xdt:" + type
                    + " with an invalid lexical representation of \"" + text + '"');
        }
        return newDuration(text);
    }

    public Duration newDurationDayTime(String text) {
        return restricted(text, "[^YM]*[DT].*", "dayTimeDuration");
    }

    public Duration newDurationDayTime(long millis) {
        return newDuration(millis);
    }

    public Duration newDurationDayTime(boolean isPositive, BigInteger days, BigInteger hours, BigInteger minutes,
            BigInteger seconds) {
        return newDuration(isPositive, null, null, days, hours, minutes, seconds == null ? null
                : new BigDecimal(seconds));
    }

    public Duration newDurationDayTime(boolean isPositive, int days, int hours, int minutes, int seconds) {
        return newDuration(isPositive, UNDEFINED, UNDEFINED, days, hours, minutes, seconds);
    }

    public Duration newDurationYearMonth(String text) {
        return restricted(text, "[^DT]*", "yearMonthDuration");
    }

    public Duration newDurationYearMonth(long millis) {
        Duration full = newDuration(millis);
        return newDurationYearMonth(full.getSign() >= 0, full.getYears(), full.getMonths());
    }

    public Duration newDurationYearMonth(boolean isPositive, BigInteger years, BigInteger months) {
        return newDuration(isPositive, years, months, null, null, null, null);
    }

    public Duration newDurationYearMonth(boolean isPositive, int years, int months) {
        return newDurationYearMonth(isPositive, whole(years), whole(months));
    }

    public XMLGregorianCalendar newXMLGregorianCalendar(int year, int month, int day, int hour, int minute, int second,
            int millisecond, int timezone) {
        return newXMLGregorianCalendar(whole(year), month, day, hour, minute, second, fraction(millisecond), timezone);
    }

    public XMLGregorianCalendar newXMLGregorianCalendarDate(int year, int month, int day, int timezone) {
        return newXMLGregorianCalendar(year, month, day, UNDEFINED, UNDEFINED, UNDEFINED, UNDEFINED, timezone);
    }

    public XMLGregorianCalendar newXMLGregorianCalendarTime(int hour, int minute, int second, int timezone) {
        return newXMLGregorianCalendarTime(hour, minute, second, UNDEFINED, timezone);
    }

    public XMLGregorianCalendar newXMLGregorianCalendarTime(int hour, int minute, int second, BigDecimal fraction,
            int timezone) {
        return newXMLGregorianCalendar(null, UNDEFINED, UNDEFINED, hour, minute, second, fraction, timezone);
    }

    public XMLGregorianCalendar newXMLGregorianCalendarTime(int hour, int minute, int second, int millisecond,
            int timezone) {
        return newXMLGregorianCalendarTime(hour, minute, second, fraction(millisecond), timezone);
    }

    public abstract Duration newDuration(String text);

    public abstract Duration newDuration(long millis);

    public abstract Duration newDuration(boolean isPositive, BigInteger years, BigInteger months, BigInteger days,
            BigInteger hours, BigInteger minutes, BigDecimal seconds);

    public abstract XMLGregorianCalendar newXMLGregorianCalendar();

    public abstract XMLGregorianCalendar newXMLGregorianCalendar(String text);

    public abstract XMLGregorianCalendar newXMLGregorianCalendar(GregorianCalendar calendar);

    public abstract XMLGregorianCalendar newXMLGregorianCalendar(BigInteger year, int month, int day, int hour,
            int minute, int second, BigDecimal fraction, int timezone);
}
