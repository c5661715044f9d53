package java.kvm.xml.datatype;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;

/** The built-in factory of durations and calendars. */
public final class ValueFactory extends DatatypeFactory {
    public ValueFactory() {}

    private static BigDecimal decimal(BigInteger value) {
        return value == null ? null : new BigDecimal(value);
    }

    public Duration newDuration(String text) {
        return Span.parse(text);
    }

    public Duration newDuration(boolean isPositive, BigInteger years, BigInteger months, BigInteger days,
            BigInteger hours, BigInteger minutes, BigDecimal seconds) {
        return new Span(isPositive, decimal(years), decimal(months), decimal(days), decimal(hours), decimal(minutes),
                seconds);
    }

    /** Its fields are those of the time so long after 1970 began. */
    public Duration newDuration(long millis) {
        GregorianCalendar end = new GregorianCalendar(TimeZone.getTimeZone("GMT"));
        end.setTimeInMillis(Math.abs(Math.max(millis, -Long.MAX_VALUE)));
        return new Span(millis >= 0, BigDecimal.valueOf(end.get(Calendar.YEAR) - 1970),
                BigDecimal.valueOf(end.get(Calendar.MONTH)), BigDecimal.valueOf(end.get(Calendar.DATE) - 1),
                BigDecimal.valueOf(end.get(Calendar.HOUR_OF_DAY)), BigDecimal.valueOf(end.get(Calendar.MINUTE)),
                BigDecimal.valueOf(end.getTimeInMillis() % 60_000, 3));
    }

    @Override
    public Duration newDurationDayTime(long millis) {
        long size = Math.abs(Math.max(millis, -Long.MAX_VALUE));
        return new Span(millis >= 0, null, null, BigDecimal.valueOf(size / 86_400_000),
                BigDecimal.valueOf(size / 3_600_000 % 24), BigDecimal.valueOf(size / 60_000 % 60),
                BigDecimal.valueOf(size % 60_000, 3));
    }

    public XMLGregorianCalendar newXMLGregorianCalendar() {
        return new Moment();
    }

    public XMLGregorianCalendar newXMLGregorianCalendar(String text) {
        return Moment.parse(text);
    }

    public XMLGregorianCalendar newXMLGregorianCalendar(BigInteger year, int month, int day, int hour, int minute,
            int second, BigDecimal fraction, int timezone) {
        return new Moment(year, fraction, month, day, hour, minute, second, timezone);
    }

    public XMLGregorianCalendar newXMLGregorianCalendar(GregorianCalendar from) {
        return newXMLGregorianCalendar(from.get(Calendar.YEAR) * (from.get(Calendar.ERA) == GregorianCalendar.BC ? -1
                : 1), from.get(Calendar.MONTH) + 1, from.get(Calendar.DATE), from.get(Calendar.HOUR_OF_DAY),
                from.get(Calendar.MINUTE), from.get(Calendar.SECOND), from.get(Calendar.MILLISECOND),
                (from.get(Calendar.ZONE_OFFSET) + from.get(Calendar.DST_OFFSET)) / 60_000);
    }
}
