package javax.xml.datatype;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import javax.xml.namespace.QName;

/** A date, a time or a part of one, as XML Schema has them. */
public abstract class XMLGregorianCalendar implements Cloneable {
    public XMLGregorianCalendar() {}

    public void setTime(int hour, int minute, int second) {
        setTime(hour, minute, second, null);
    }

    public void setTime(int hour, int minute, int second, BigDecimal fraction) {
        setHour(hour);
        setMinute(minute);
        setSecond(second);
        setFractionalSecond(fraction);
    }

    public void setTime(int hour, int minute, int second, int millisecond) {
        setHour(hour);
        setMinute(minute);
        setSecond(second);
        setMillisecond(millisecond);
    }

    public int getMillisecond() {
        return getFractionalSecond() == null ? DatatypeConstants.FIELD_UNDEFINED
                : getFractionalSecond().movePointRight(3).intValue();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof XMLGregorianCalendar
                && compare((XMLGregorianCalendar) other) == DatatypeConstants.EQUAL;
    }

    @Override
    public int hashCode() {
        XMLGregorianCalendar usual = getTimezone() == DatatypeConstants.FIELD_UNDEFINED || getTimezone() == 0 ? this
                : normalize();
        return usual.getYear() + usual.getMonth() + usual.getDay() + usual.getHour() + usual.getMinute()
                + usual.getSecond();
    }

    @Override
    public String toString() {
        return toXMLFormat();
    }

    public abstract void clear();

    public abstract void reset();

    public abstract void setYear(BigInteger year);

    public abstract void setYear(int year);

    public abstract void setMonth(int month);

    public abstract void setDay(int day);

    public abstract void setTimezone(int minutes);

    public abstract void setHour(int hour);

    public abstract void setMinute(int minute);

    public abstract void setSecond(int second);

    public abstract void setMillisecond(int millisecond);

    public abstract void setFractionalSecond(BigDecimal fraction);

    public abstract BigInteger getEon();

    public abstract int getYear();

    public abstract BigInteger getEonAndYear();

    public abstract int getMonth();

    public abstract int getDay();

    public abstract int getTimezone();

    public abstract int getHour();

    public abstract int getMinute();

    public abstract int getSecond();

    public abstract BigDecimal getFractionalSecond();

    public abstract int compare(XMLGregorianCalendar other);

    public abstract XMLGregorianCalendar normalize();

    public abstract String toXMLFormat();

    public abstract QName getXMLSchemaType();

    public abstract boolean isValid();

    public abstract void add(Duration duration);

    public abstract GregorianCalendar toGregorianCalendar();

    public abstract GregorianCalendar toGregorianCalendar(TimeZone zone, Locale locale, XMLGregorianCalendar defaults);

    public abstract TimeZone getTimeZone(int fallback);

    public abstract Object clone();
}
