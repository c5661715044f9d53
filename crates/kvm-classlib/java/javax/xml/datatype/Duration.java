package javax.xml.datatype;

import java.math.BigDecimal;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import javax.xml.namespace.QName;

/** A length of time, as XML Schema has it. */
public abstract class Duration {
    public Duration() {}

    public QName getXMLSchemaType() {
        boolean hasYearMonth = isSet(DatatypeConstants.YEARS) && isSet(DatatypeConstants.MONTHS);
        int others = 0;
        for (DatatypeConstants.Field field : new DatatypeConstants.Field[] {DatatypeConstants.DAYS,
                DatatypeConstants.HOURS, DatatypeConstants.MINUTES, DatatypeConstants.SECONDS}) {
            others += isSet(field) ? 1 : 0;
        }
        if (hasYearMonth && others % 4 == 0) {
            return others == 0 ? DatatypeConstants.DURATION_YEARMONTH : DatatypeConstants.DURATION;
        }
        if (others == 4 && !isSet(DatatypeConstants.YEARS) && !isSet(DatatypeConstants.MONTHS)) {
            return DatatypeConstants.DURATION_DAYTIME;
        }
        throw new IllegalStateException("The fields that are set match no type of XML Schema: " + this);
    }

    private int whole(DatatypeConstants.Field field) {
        return getField(field) == null ? 0 : getField(field).intValue();
    }

    public int getYears() {
        return whole(DatatypeConstants.YEARS);
    }

    public int getMonths() {
        return whole(DatatypeConstants.MONTHS);
    }

    public int getDays() {
        return whole(DatatypeConstants.DAYS);
    }

    public int getHours() {
        return whole(DatatypeConstants.HOURS);
    }

    public int getMinutes() {
        return whole(DatatypeConstants.MINUTES);
    }

    public int getSeconds() {
        return whole(DatatypeConstants.SECONDS);
    }

    public long getTimeInMillis(Calendar start) {
        Calendar end = (Calendar) start.clone();
        addTo(end);
        return end.getTimeInMillis() - start.getTimeInMillis();
    }

    public long getTimeInMillis(Date start) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTime(start);
        return getTimeInMillis(calendar);
    }

    public void addTo(Date date) {
        date.setTime(date.getTime() + getTimeInMillis(date));
    }

    public Duration subtract(Duration other) {
        return add(other.negate());
    }

    public Duration multiply(int factor) {
        return multiply(BigDecimal.valueOf(factor));
    }

    public boolean isLongerThan(Duration other) {
        return compare(other) == DatatypeConstants.GREATER;
    }

    public boolean isShorterThan(Duration other) {
        return compare(other) == DatatypeConstants.LESSER;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Duration && compare((Duration) other) == DatatypeConstants.EQUAL;
    }

    private String part(DatatypeConstants.Field field, char letter) {
        Number value = getField(field);
        return value == null ? "" : (value instanceof BigDecimal ? ((BigDecimal) value).toPlainString()
                : value.toString()) + letter;
    }

    @Override
    public String toString() {
        String time = part(DatatypeConstants.HOURS, 'H') + part(DatatypeConstants.MINUTES, 'M')
                + part(DatatypeConstants.SECONDS, 'S');
        return (getSign() < 0 ? "-P" : "P") + part(DatatypeConstants.YEARS, 'Y') + part(DatatypeConstants.MONTHS, 'M')
                + part(DatatypeConstants.DAYS, 'D') + (time.isEmpty() ? "" : 'T' + time);
    }

    public abstract int getSign();

    public abstract Number getField(DatatypeConstants.Field field);

    public abstract boolean isSet(DatatypeConstants.Field field);

    public abstract Duration add(Duration duration);

    public abstract void addTo(Calendar calendar);

    public abstract Duration multiply(BigDecimal factor);

    public abstract Duration negate();

    public abstract Duration normalizeWith(Calendar calendar);

    public abstract int compare(Duration other);

    public abstract int hashCode();
}
