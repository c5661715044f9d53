package java.kvm.xml.datatype;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.datatype.DatatypeConstants;
import javax.xml.datatype.Duration;

/** The built-in duration. */
final class Span extends Duration {
    private static final DatatypeConstants.Field[] FIELDS = {
        DatatypeConstants.YEARS, DatatypeConstants.MONTHS, DatatypeConstants.DAYS, DatatypeConstants.HOURS,
        DatatypeConstants.MINUTES, DatatypeConstants.SECONDS,
    };
    private static final int MONTHS = 1;
    private static final int SECONDS = 5;
    /** How many of the next field make one of each. A month has no fixed number of days. */
    private static final int[] FACTORS = {12, 0, 24, 60, 60};
    private static final Pattern SYNTAX = Pattern.compile("-?P(?=.)(?:(\\d+)Y)?(?:(\\d+)M)?(?:(\\d+)D)?"
            + "(?:T(?=.)(?:(\\d+)H)?(?:(\\d+)M)?(?:(\\d+\\.?\\d*|\\.\\d+)S)?)?");
    /** Two durations have an order only if they have the same from each of these, as XML Schema says. */
    private static final String[] STARTS = {"1696-09", "1697-02", "1903-03", "1903-07"};

    private final int sign;
    /** None is negative. One that is not set is null. */
    private final BigDecimal[] values;

    Span(boolean isPositive, BigDecimal... values) {
        if (Arrays.stream(values).allMatch(Objects::isNull)) {
            throw new IllegalArgumentException("all the fields are null");
        }
        if (Arrays.stream(values).anyMatch(value -> value != null && value.signum() < 0)) {
            throw new IllegalArgumentException("A field of a duration cannot be negative");
        }
        this.values = values;
        sign = Arrays.stream(values).allMatch(value -> value == null || value.signum() == 0) ? 0 : isPositive ? 1 : -1;
    }

    static Span parse(String text) {
        Matcher match = SYNTAX.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException(text);
        }
        BigDecimal[] values = new BigDecimal[FIELDS.length];
        Arrays.setAll(values, i -> match.group(i + 1) == null ? null : new BigDecimal(match.group(i + 1)));
        return new Span(!text.startsWith("-"), values);
    }

    /** With its sign, and zero if it is not set. */
    private static BigDecimal amount(Duration duration, int field) {
        Number value = duration.getField(FIELDS[field]);
        BigDecimal amount = value == null ? BigDecimal.ZERO : value instanceof BigDecimal ? (BigDecimal) value
                : new BigDecimal(value.toString());
        return duration.getSign() < 0 ? amount.negate() : amount;
    }

    private static BigDecimal total(Duration duration, int first, int last) {
        BigDecimal total = amount(duration, first);
        for (int field = first; field < last; field++) {
            total = total.multiply(BigDecimal.valueOf(FACTORS[field])).add(amount(duration, field + 1));
        }
        return total;
    }

    static BigInteger monthsOf(Duration duration) {
        return total(duration, 0, MONTHS).toBigInteger();
    }

    static BigDecimal secondsOf(Duration duration) {
        return total(duration, MONTHS + 1, SECONDS);
    }

    public int getSign() {
        return sign;
    }

    public boolean isSet(DatatypeConstants.Field field) {
        return values[field.getId()] != null;
    }

    public Number getField(DatatypeConstants.Field field) {
        BigDecimal value = values[field.getId()];
        return value == null || field.getId() == SECONDS ? value : value.toBigInteger();
    }

    public Duration negate() {
        return new Span(sign < 0, values);
    }

    public Duration add(Duration other) {
        BigDecimal[] sums = new BigDecimal[FIELDS.length];
        Arrays.setAll(sums, i -> amount(this, i).add(amount(other, i)));
        int monthSign = monthsOf(this).add(monthsOf(other)).signum();
        int secondSign = secondsOf(this).add(secondsOf(other)).signum();
        if (monthSign * secondSign < 0) {
            throw new IllegalStateException();
        }
        boolean isNegative = monthSign + secondSign < 0;
        Arrays.setAll(sums, i -> isNegative ? sums[i].negate() : sums[i]);
        borrow(sums, 0, MONTHS);
        borrow(sums, MONTHS + 1, SECONDS);
        Arrays.setAll(sums, i -> sums[i].signum() == 0 && values[i] == null && !other.isSet(FIELDS[i]) ? null
                : sums[i]);
        return new Span(!isNegative, sums);
    }

    /** Makes no field negative, in a group whose total is not. */
    private static void borrow(BigDecimal[] sums, int first, int last) {
        for (int field = last; field > first; field--) {
            BigDecimal factor = BigDecimal.valueOf(FACTORS[field - 1]);
            BigDecimal lent = sums[field].divide(factor, 0, RoundingMode.FLOOR).min(BigDecimal.ZERO);
            sums[field] = sums[field].subtract(lent.multiply(factor));
            sums[field - 1] = sums[field - 1].add(lent);
        }
        for (int field = first; field < last && sums[field].signum() < 0; field++) {
            sums[field + 1] = sums[field + 1].add(sums[field].multiply(BigDecimal.valueOf(FACTORS[field])));
            sums[field] = BigDecimal.ZERO;
        }
    }

    public Duration multiply(BigDecimal factor) {
        BigDecimal[] products = new BigDecimal[FIELDS.length];
        BigDecimal carry = BigDecimal.ZERO;
        for (int field = 0; field <= SECONDS; field++) {
            BigDecimal product = amount(this, field).multiply(factor).abs().add(carry);
            BigDecimal kept = field == SECONDS ? product : product.setScale(0, RoundingMode.DOWN);
            if (field == MONTHS && kept.compareTo(product) != 0) {
                throw new IllegalStateException();
            }
            carry = field == SECONDS || field == MONTHS ? BigDecimal.ZERO
                    : product.subtract(kept).multiply(BigDecimal.valueOf(FACTORS[field]));
            products[field] = kept.signum() == 0 && values[field] == null ? null : kept;
        }
        return new Span(sign * factor.signum() >= 0, products);
    }

    public void addTo(Calendar calendar) {
        int[] targets = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR, Calendar.MINUTE, Calendar.SECOND};
        for (int field = 0; field <= SECONDS; field++) {
            calendar.add(targets[field], amount(this, field).intValue());
        }
        calendar.add(Calendar.MILLISECOND,
                amount(this, SECONDS).remainder(BigDecimal.ONE).movePointRight(3).intValue());
    }

    public Duration normalizeWith(Calendar start) {
        Calendar end = (Calendar) start.clone();
        for (int field = 0; field <= MONTHS + 1; field++) {
            end.add(field == 0 ? Calendar.YEAR : field == MONTHS ? Calendar.MONTH
                    : Calendar.DATE, amount(this, field).intValue());
        }
        long days = (end.getTimeInMillis() - start.getTimeInMillis()) / 86_400_000;
        return new Span(sign >= 0, null, null, BigDecimal.valueOf(Math.abs(days)), values[3], values[4],
                values[SECONDS]);
    }

    private static Moment after(String start, Duration duration) {
        Moment moment = Moment.parse(start + "-01T00:00:00Z");
        moment.add(duration);
        return moment;
    }

    public int compare(Duration other) {
        int order = after(STARTS[0], this).compare(after(STARTS[0], other));
        for (String start : STARTS) {
            if (after(start, this).compare(after(start, other)) != order) {
                return DatatypeConstants.INDETERMINATE;
            }
        }
        return order;
    }

    public int hashCode() {
        return after(STARTS[0], this).hashCode();
    }
}
