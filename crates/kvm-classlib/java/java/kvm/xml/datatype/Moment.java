package java.kvm.xml.datatype;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.datatype.DatatypeConstants;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;
import javax.xml.namespace.QName;

/** The built-in calendar of XML Schema. */
final class Moment extends XMLGregorianCalendar {
    private static final int UNSET = DatatypeConstants.FIELD_UNDEFINED;
    private static final int MONTH = 0;
    private static final int DAY = 1;
    private static final int HOUR = 2;
    private static final int MINUTE = 3;
    private static final int SECOND = 4;
    private static final int ZONE = 5;
    private static final String[] NAMES = {"Month", "Day", "Hour", "Minute", "Second", "Timezone"};
    private static final int FURTHEST_ZONE = 14 * 60;
    private static final int[] LEAST = {1, 1, 0, 0, 0, -FURTHEST_ZONE};
    private static final int[] MOST = {12, 31, 24, 59, 60, FURTHEST_ZONE};
    private static final BigInteger BILLION = BigInteger.valueOf(1_000_000_000);
    /** The calendar repeats after so many years, which have so many days. */
    private static final BigInteger CYCLE_YEARS = BigInteger.valueOf(400);
    private static final BigInteger CYCLE_DAYS = BigInteger.valueOf(146_097);
    private static final BigDecimal DAY_SECONDS = BigDecimal.valueOf(86_400);
    private static final Pattern SYNTAX =
            Pattern.compile("(?:(-?\\d{4,})|-(?=-)|(?=\\d\\d:))(?:-(\\d\\d)|-(?=-))?(?:-(\\d\\d)|--)?"
            + "(?:(?:^|(?<=\\d)T)(\\d\\d):(\\d\\d):(\\d\\d)(\\.\\d+)?)?(Z|[+-]\\d\\d:[0-5]\\d)?");

    private BigInteger year;
    private int[] fields = {UNSET, UNSET, UNSET, UNSET, UNSET, UNSET};
    private BigDecimal fraction;
    /** What {@link #reset} goes back to, or null for nothing. */
    private Moment original;

    Moment() {}

    /** The fields are the month, day, hour, minute, second and zone. */
    Moment(BigInteger year, BigDecimal fraction, int... given) {
        this.year = year;
        setFractionalSecond(fraction);
        for (int field = 0; field < given.length; field++) {
            set(field, given[field]);
        }
        if (!isValid()) {
            throw new IllegalArgumentException("Year = " + year + ", and " + Arrays.toString(given)
                    + ", are not a valid XML Gregorian Calendar value.");
        }
        endDay();
        original = clone();
    }

    static Moment parse(String text) {
        Matcher match = SYNTAX.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException(text);
        }
        int[] given = new int[ZONE + 1];
        Arrays.setAll(given, i -> i == ZONE ? zoneOf(match.group(8)) : match.group(i + 2) == null ? UNSET
                : Integer.parseInt(match.group(i + 2)));
        Moment moment = new Moment(match.group(1) == null ? null : new BigInteger(match.group(1)),
                match.group(7) == null ? null : new BigDecimal(match.group(7)), given);
        if (moment.type() == null) {
            throw new IllegalArgumentException(text);
        }
        return moment;
    }

    private static int zoneOf(String text) {
        return text == null ? UNSET : text.equals("Z") ? 0 : (text.startsWith("-") ? -1
                : 1) * (Integer.parseInt(text.substring(1, 3)) * 60 + Integer.parseInt(text.substring(4)));
    }

    private void set(int field, int value) {
        if (value != UNSET && (value < LEAST[field] || value > MOST[field])) {
            throw new IllegalArgumentException("Invalid value " + value + " for " + NAMES[field] + " field.");
        }
        fields[field] = value;
    }

    /** The hour 24 is the start of the next day. */
    private void endDay() {
        if (fields[HOUR] == MOST[HOUR]) {
            shift(BigInteger.ZERO, BigDecimal.ZERO);
        }
    }

    public void clear() {
        year = null;
        fraction = null;
        Arrays.fill(fields, UNSET);
    }

    public void reset() {
        Moment start = original != null ? original : new Moment();
        year = start.year;
        fraction = start.fraction;
        fields = start.fields.clone();
    }

    public void setYear(BigInteger value) {
        year = value;
    }

    public void setYear(int value) {
        year = value == UNSET ? null : BigInteger.valueOf(value);
    }

    public void setMonth(int value) {
        set(MONTH, value);
    }

    public void setDay(int value) {
        set(DAY, value);
    }

    public void setTimezone(int value) {
        set(ZONE, value);
    }

    public void setHour(int value) {
        set(HOUR, value);
    }

    public void setMinute(int value) {
        set(MINUTE, value);
    }

    public void setSecond(int value) {
        set(SECOND, value);
    }

    public void setMillisecond(int value) {
        setFractionalSecond(value == UNSET ? null : BigDecimal.valueOf(value, 3));
    }

    public void setFractionalSecond(BigDecimal value) {
        if (value != null && (value.signum() < 0 || value.compareTo(BigDecimal.ONE) > 0)) {
            throw new IllegalArgumentException("Invalid value " + value + " for the fraction of a second.");
        }
        fraction = value;
    }

    public BigInteger getEon() {
        return year == null || year.abs().compareTo(BILLION) < 0 ? null : year.subtract(year.remainder(BILLION));
    }

    public int getYear() {
        return year == null ? UNSET : year.remainder(BILLION).intValue();
    }

    public BigInteger getEonAndYear() {
        return year;
    }

    public int getMonth() {
        return fields[MONTH];
    }

    public int getDay() {
        return fields[DAY];
    }

    public int getTimezone() {
        return fields[ZONE];
    }

    public int getHour() {
        return fields[HOUR];
    }

    public int getMinute() {
        return fields[MINUTE];
    }

    public int getSecond() {
        return fields[SECOND];
    }

    public BigDecimal getFractionalSecond() {
        return fraction;
    }

    private int orLeast(int field) {
        return fields[field] == UNSET ? LEAST[field] : fields[field];
    }

    /** With no year, February has its longest. */
    private static int lengthOf(int month, BigInteger year) {
        int inCycle = year == null || month != 2 ? 0 : year.mod(CYCLE_YEARS).intValue();
        return month != 2 ? 30 + (month + month / 8) % 2 : inCycle % 4 == 0 && (inCycle % 100 != 0 || inCycle == 0) ? 29
                : 28;
    }

    public boolean isValid() {
        boolean isPastMidnight = fields[HOUR] == MOST[HOUR]
                && (orLeast(MINUTE) + orLeast(SECOND) > 0 || fraction != null && fraction.signum() > 0);
        return orLeast(DAY) <= lengthOf(orLeast(MONTH), year) && !isPastMidnight && !BigInteger.ZERO.equals(year);
    }

    public void add(Duration duration) {
        shift(Span.monthsOf(duration), Span.secondsOf(duration));
    }

    /** Appendix E of XML Schema's data types. A field that is not set counts as its least, and stays so. */
    private void shift(BigInteger months, BigDecimal seconds) {
        BigInteger twelve = BigInteger.valueOf(12);
        BigInteger allMonths = (year == null ? BigInteger.ZERO
                : year).multiply(twelve).add(months).add(BigInteger.valueOf(orLeast(MONTH) - 1));
        int month = allMonths.mod(twelve).intValue() + 1;
        BigInteger newYear = allMonths.subtract(allMonths.mod(twelve)).divide(twelve);
        BigDecimal time = seconds.add(fraction == null ? BigDecimal.ZERO
                : fraction).add(BigDecimal.valueOf((orLeast(HOUR) * 60 + orLeast(MINUTE)) * 60 + orLeast(SECOND)));
        BigDecimal wholeDays = time.divide(DAY_SECONDS, 0, RoundingMode.FLOOR);
        time = time.subtract(wholeDays.multiply(DAY_SECONDS));
        BigInteger days = wholeDays.toBigInteger().add(BigInteger.valueOf(Math.min(orLeast(DAY),
                lengthOf(month, newYear)) - 1));
        int day = days.remainder(CYCLE_DAYS).intValue();
        newYear = newYear.add(days.divide(CYCLE_DAYS).multiply(CYCLE_YEARS));
        for (; day < 0; day += lengthOf(month, newYear)) {
            month = (month + 10) % 12 + 1;
            newYear = month == 12 ? newYear.subtract(BigInteger.ONE) : newYear;
        }
        for (int length; day >= (length = lengthOf(month, newYear)); month = month % 12 + 1) {
            day -= length;
            newYear = month == 12 ? newYear.add(BigInteger.ONE) : newYear;
        }
        int second = time.intValue();
        int[] moved = {month, day + 1, second / 3600, second / 60 % 60, second % 60, fields[ZONE]};
        Arrays.setAll(fields, i -> fields[i] == UNSET ? UNSET : moved[i]);
        year = year == null ? null : newYear;
        BigDecimal rest = time.subtract(BigDecimal.valueOf(second));
        fraction = fields[SECOND] == UNSET || fraction == null && rest.signum() == 0 ? null : rest;
    }

    /** The zone is the one to assume if it has none. */
    private static Moment inUtc(XMLGregorianCalendar given, int zone) {
        Moment moment = new Moment();
        moment.year = given.getEonAndYear();
        moment.fraction = given.getFractionalSecond();
        moment.fields = new int[] {given.getMonth(), given.getDay(), given.getHour(), given.getMinute(),
                given.getSecond(), 0};
        moment.shift(BigInteger.ZERO, BigDecimal.valueOf(-60L * (given.getTimezone() == UNSET ? zone
                : given.getTimezone())));
        return moment;
    }

    public XMLGregorianCalendar normalize() {
        return fields[ZONE] == UNSET ? clone() : inUtc(this, 0);
    }

    public int compare(XMLGregorianCalendar other) {
        int margin = (fields[ZONE] == UNSET) == (other.getTimezone() == UNSET) ? 0 : FURTHEST_ZONE;
        int order = inUtc(this, margin).order(inUtc(other, margin));
        return margin == 0 || order == inUtc(this, -margin).order(inUtc(other, -margin)) && order != 0 ? order
                : DatatypeConstants.INDETERMINATE;
    }

    private int order(Moment other) {
        int order = (year == null) != (other.year == null) ? DatatypeConstants.INDETERMINATE : year == null ? 0
                : year.compareTo(other.year);
        for (int field = 0; order == 0 && field < ZONE; field++) {
            order = (fields[field] == UNSET) != (other.fields[field] == UNSET) ? DatatypeConstants.INDETERMINATE
                    : Integer.compare(fields[field], other.fields[field]);
        }
        return order != 0 ? order : (fraction == null ? BigDecimal.ZERO : fraction).compareTo(other.fraction == null
                ? BigDecimal.ZERO : other.fraction);
    }

    /** Null if it has none. */
    private QName type() {
        StringBuilder present = new StringBuilder(year == null ? "" : "Y");
        for (int field = 0; field < ZONE; field++) {
            present.append(fields[field] == UNSET ? "" : "MDhms".charAt(field));
        }
        switch (present.toString()) {
            case "YMDhms": return DatatypeConstants.DATETIME;
            case "YMD": return DatatypeConstants.DATE;
            case "hms": return DatatypeConstants.TIME;
            case "YM": return DatatypeConstants.GYEARMONTH;
            case "MD": return DatatypeConstants.GMONTHDAY;
            case "Y": return DatatypeConstants.GYEAR;
            case "M": return DatatypeConstants.GMONTH;
            case "D": return DatatypeConstants.GDAY;
            default: return null;
        }
    }

    public QName getXMLSchemaType() {
        if (type() == null) {
            throw new IllegalStateException("The fields that are set match no type of XML Schema");
        }
        return type();
    }

    private static String digits(String before, int value) {
        return value == UNSET ? "" : before + value / 10 + value % 10;
    }

    public String toXMLFormat() {
        boolean isTime = getXMLSchemaType() == DatatypeConstants.TIME;
        int zone = fields[ZONE];
        return (year != null ? (year.signum() < 0 ? "-" : "") + String.format(Locale.ROOT, "%04d", year.abs()) : isTime
                ? "" : fields[MONTH] == UNSET ? "--" : "-")
                + digits("-", fields[MONTH]) + digits("-", fields[DAY]) + digits(isTime ? "" : "T", fields[HOUR])
                + digits(":", fields[MINUTE]) + digits(":", fields[SECOND])
                + (fraction == null || fraction.scale() <= 0 || fields[SECOND] == UNSET ? ""
                        : fraction.toPlainString().substring(1))
                + (zone == UNSET ? "" : zone == 0 ? "Z"
                        : digits(zone < 0 ? "-" : "+", Math.abs(zone) / 60) + digits(":", Math.abs(zone) % 60));
    }

    public TimeZone getTimeZone(int fallback) {
        int zone = fields[ZONE] != UNSET ? fields[ZONE] : fallback;
        return zone == UNSET ? TimeZone.getDefault() : TimeZone.getTimeZone(digits(zone < 0 ? "GMT-"
                : "GMT+", Math.abs(zone) / 60) + digits(":", Math.abs(zone) % 60));
    }

    public GregorianCalendar toGregorianCalendar() {
        return toGregorianCalendar(null, null, null);
    }

    public GregorianCalendar toGregorianCalendar(TimeZone zone, Locale locale, XMLGregorianCalendar given) {
        XMLGregorianCalendar defaults = given != null ? given : new Moment();
        GregorianCalendar calendar = new GregorianCalendar(zone != null ? zone
                : getTimeZone(defaults.getTimezone()), locale != null ? locale : Locale.getDefault());
        calendar.clear();
        calendar.setGregorianChange(new Date(Long.MIN_VALUE));
        for (XMLGregorianCalendar source : new XMLGregorianCalendar[] {defaults, this}) {
            if (source.getYear() != UNSET) {
                calendar.set(Calendar.ERA, source.getYear() < 0 ? GregorianCalendar.BC : GregorianCalendar.AD);
                calendar.set(Calendar.YEAR, Math.abs(source.getYear()));
            }
            int[] targets = {Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND,
                    Calendar.MILLISECOND};
            int[] values = {source.getMonth(), source.getDay(), source.getHour(), source.getMinute(),
                    source.getSecond(), source.getMillisecond()};
            for (int i = 0; i < targets.length; i++) {
                if (values[i] != UNSET) {
                    calendar.set(targets[i], values[i] - (i == MONTH ? 1 : 0));
                }
            }
        }
        return calendar;
    }

    @Override
    public Moment clone() {
        Moment copy = new Moment();
        copy.year = year;
        copy.fraction = fraction;
        copy.fields = fields.clone();
        copy.original = original;
        return copy;
    }
}
