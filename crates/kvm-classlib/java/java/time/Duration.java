package java.time;

import static java.kvm.time.Lengths.NANOS_PER_MILLI;
import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.kvm.time.Lengths.SECONDS_PER_DAY;
import static java.kvm.time.Lengths.SECONDS_PER_HOUR;
import static java.kvm.time.Lengths.SECONDS_PER_MINUTE;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MILLIS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.NANOS;
import static java.time.temporal.ChronoUnit.SECONDS;

import java.io.Serializable;
import java.kvm.time.Lengths;
import java.math.BigInteger;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.List;
import java.util.Objects;

/** An amount of time, exact to the nanosecond. */
public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    public static final Duration ZERO = new Duration(0, 0);

    private final long seconds;
    /** Never negative. */
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    private static Duration create(long seconds, int nanos) {
        return (seconds | nanos) == 0 ? ZERO : new Duration(seconds, nanos);
    }

    public static Duration ofDays(long days) {
        return create(Math.multiplyExact(days, SECONDS_PER_DAY), 0);
    }

    public static Duration ofHours(long hours) {
        return create(Math.multiplyExact(hours, SECONDS_PER_HOUR), 0);
    }

    public static Duration ofMinutes(long minutes) {
        return create(Math.multiplyExact(minutes, SECONDS_PER_MINUTE), 0);
    }

    public static Duration ofSeconds(long seconds) {
        return create(seconds, 0);
    }

    public static Duration ofSeconds(long seconds, long nanoAdjustment) {
        return create(Math.addExact(seconds, Math.floorDiv(nanoAdjustment, NANOS_PER_SECOND)),
                (int) Math.floorMod(nanoAdjustment, NANOS_PER_SECOND));
    }

    public static Duration ofMillis(long millis) {
        return create(Math.floorDiv(millis, 1000L), Math.floorMod(millis, 1000) * NANOS_PER_MILLI);
    }

    public static Duration ofNanos(long nanos) {
        return ofSeconds(0, nanos);
    }

    public static Duration of(long amount, TemporalUnit unit) {
        return ZERO.plus(amount, unit);
    }

    public static Duration from(TemporalAmount amount) {
        Duration sum = ZERO;
        for (TemporalUnit unit : Objects.requireNonNull(amount, "amount").getUnits()) {
            sum = sum.plus(amount.get(unit), unit);
        }
        return sum;
    }

    public static Duration parse(CharSequence text) {
        AmountReader reader = new AmountReader(text, "Duration");
        String days = reader.section('D');
        boolean hasTime = reader.opensTime();
        String hours = hasTime ? reader.section('H') : "0";
        String minutes = hasTime ? reader.section('M') : "0";
        String seconds = hasTime ? reader.section('S') : "0";
        reader.finish();
        long inDays = scaled(reader, days, SECONDS_PER_DAY, ": days");
        long inHours = scaled(reader, hours, SECONDS_PER_HOUR, ": hours");
        long inMinutes = scaled(reader, minutes, SECONDS_PER_MINUTE, ": minutes");
        long rest = scaled(reader, seconds, 1, ": seconds");
        try {
            Duration sum = ofSeconds(Math.addExact(inDays, Math.addExact(inHours, Math.addExact(inMinutes, rest))),
                    reader.nanos);
            return reader.isNegated ? sum.negated() : sum;
        } catch (ArithmeticException cause) {
            throw reader.failure(": overflow", cause);
        }
    }

    private static long scaled(AmountReader reader, String number, long factor, String detail) {
        try {
            return Math.multiplyExact(Long.parseLong(number), factor);
        } catch (NumberFormatException | ArithmeticException cause) {
            throw reader.failure(detail, cause);
        }
    }

    public static Duration between(Temporal start, Temporal end) {
        if (start instanceof Instant && end instanceof Instant) {
            return ((Instant) start).until((Instant) end);
        }
        long whole = start.until(end, SECONDS);
        if (whole == 0) {
            return ofNanos(start.until(end, NANOS));
        }
        long rest;
        try {
            rest = end.getLong(NANO_OF_SECOND) - start.getLong(NANO_OF_SECOND);
        } catch (DateTimeException coarser) {
            rest = 0;
        }
        // The whole seconds were rounded towards zero, so the rest has their sign.
        return ofSeconds(whole, rest < 0 && whole > 0 ? rest + NANOS_PER_SECOND
                : rest > 0 && whole < 0 ? rest - NANOS_PER_SECOND : rest);
    }

    @Override
    public long get(TemporalUnit unit) {
        if (unit != SECONDS && unit != NANOS) {
            throw unsupported(unit);
        }
        return unit == SECONDS ? seconds : nanos;
    }

    @Override
    public List<TemporalUnit> getUnits() {
        return List.of(SECONDS, NANOS);
    }

    public boolean isPositive() {
        return (seconds | nanos) > 0;
    }

    public boolean isZero() {
        return (seconds | nanos) == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    public Duration withSeconds(long seconds) {
        return create(seconds, nanos);
    }

    public Duration withNanos(int nanoOfSecond) {
        return create(seconds, NANO_OF_SECOND.checkValidIntValue(nanoOfSecond));
    }

    private Duration plus(long moreSeconds, long moreNanos) {
        if ((moreSeconds | moreNanos) == 0) {
            return this;
        }
        return ofSeconds(Math.addExact(Math.addExact(seconds, moreSeconds), moreNanos / NANOS_PER_SECOND),
                nanos + moreNanos % NANOS_PER_SECOND);
    }

    public Duration plus(Duration duration) {
        return plus(duration.seconds, duration.nanos);
    }

    public Duration plus(long amount, TemporalUnit unit) {
        if (Objects.requireNonNull(unit, "unit") != DAYS && unit.isDurationEstimated()) {
            throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
        }
        Duration length = unit.getDuration();
        if (!(unit instanceof ChronoUnit)) {
            return plus(length.multipliedBy(amount));
        } else if (length.nanos == 0) {
            return plusSeconds(Math.multiplyExact(length.seconds, amount));
        }
        long perSecond = NANOS_PER_SECOND / length.nanos;
        return plus(amount / perSecond, amount % perSecond * length.nanos);
    }

    public Duration plusDays(long days) {
        return plus(Math.multiplyExact(days, SECONDS_PER_DAY), 0);
    }

    public Duration plusHours(long hours) {
        return plus(Math.multiplyExact(hours, SECONDS_PER_HOUR), 0);
    }

    public Duration plusMinutes(long minutes) {
        return plus(Math.multiplyExact(minutes, SECONDS_PER_MINUTE), 0);
    }

    public Duration plusSeconds(long seconds) {
        return plus(seconds, 0);
    }

    public Duration plusMillis(long millis) {
        return plus(millis / 1000, millis % 1000 * NANOS_PER_MILLI);
    }

    public Duration plusNanos(long nanos) {
        return plus(0, nanos);
    }

    public Duration minus(Duration duration) {
        return duration.seconds == Long.MIN_VALUE ? plus(Long.MAX_VALUE, -duration.nanos).plus(1, 0)
                : plus(-duration.seconds, -duration.nanos);
    }

    public Duration minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public Duration minusDays(long days) {
        return minus(days, DAYS);
    }

    public Duration minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public Duration minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public Duration minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public Duration minusMillis(long millis) {
        return minus(millis, MILLIS);
    }

    public Duration minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    /** Whether its nanoseconds fit in a long, with room to spare. */
    private boolean isShort() {
        return seconds > -9_000_000_000L && seconds < 9_000_000_000L;
    }

    private BigInteger bigNanos() {
        return BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(NANOS_PER_SECOND))
                .add(BigInteger.valueOf(nanos));
    }

    private static Duration ofNanos(BigInteger nanos) {
        BigInteger[] parts = nanos.divideAndRemainder(BigInteger.valueOf(NANOS_PER_SECOND));
        if (parts[0].bitLength() > 63) {
            throw new ArithmeticException("Exceeds capacity of Duration: " + nanos);
        }
        return ofSeconds(parts[0].longValue(), parts[1].intValue());
    }

    public Duration multipliedBy(long multiplicand) {
        if (multiplicand == 1) {
            return this;
        } else if (seconds == (int) seconds && multiplicand == (int) multiplicand) {
            return ofSeconds(seconds * multiplicand, nanos * multiplicand);
        }
        return ofNanos(bigNanos().multiply(BigInteger.valueOf(multiplicand)));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("Cannot divide by zero");
        }
        return divisor == 1 ? this : isShort() ? ofNanos(toNanos() / divisor)
                : ofNanos(bigNanos().divide(BigInteger.valueOf(divisor)));
    }

    public long dividedBy(Duration divisor) {
        if (Objects.requireNonNull(divisor, "divisor").isZero()) {
            throw new ArithmeticException(isZero() ? "Division undefined" : "Division by zero");
        } else if (isShort() && divisor.isShort()) {
            return toNanos() / divisor.toNanos();
        }
        BigInteger quotient = bigNanos().divide(divisor.bigNanos());
        if (quotient.bitLength() > 63) {
            throw new ArithmeticException("Overflow");
        }
        return quotient.longValue();
    }

    public Duration negated() {
        return multipliedBy(-1);
    }

    public Duration abs() {
        return isNegative() ? negated() : this;
    }

    @Override
    public Temporal addTo(Temporal temporal) {
        Temporal moved = seconds == 0 ? temporal : temporal.plus(seconds, SECONDS);
        return nanos == 0 ? moved : moved.plus(nanos, NANOS);
    }

    @Override
    public Temporal subtractFrom(Temporal temporal) {
        Temporal moved = seconds == 0 ? temporal : temporal.minus(seconds, SECONDS);
        return nanos == 0 ? moved : moved.minus(nanos, NANOS);
    }

    public long toDays() {
        return seconds / SECONDS_PER_DAY;
    }

    public long toHours() {
        return seconds / SECONDS_PER_HOUR;
    }

    public long toMinutes() {
        return seconds / SECONDS_PER_MINUTE;
    }

    public long toSeconds() {
        return seconds;
    }

    /** With {@link #restOfNanos}, the amount in two parts of one sign. */
    private long wholeSeconds() {
        return seconds < 0 && nanos > 0 ? seconds + 1 : seconds;
    }

    private long restOfNanos() {
        return seconds < 0 && nanos > 0 ? nanos - NANOS_PER_SECOND : nanos;
    }

    public long toMillis() {
        return Math.addExact(Math.multiplyExact(wholeSeconds(), 1000L), restOfNanos() / NANOS_PER_MILLI);
    }

    public long toNanos() {
        return Math.addExact(Math.multiplyExact(wholeSeconds(), NANOS_PER_SECOND), restOfNanos());
    }

    public long toDaysPart() {
        return toDays();
    }

    public int toHoursPart() {
        return (int) (toHours() % 24);
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % 60);
    }

    public int toSecondsPart() {
        return (int) (seconds % 60);
    }

    public int toMillisPart() {
        return nanos / NANOS_PER_MILLI;
    }

    public int toNanosPart() {
        return nanos;
    }

    public Duration truncatedTo(TemporalUnit unit) {
        long step = Lengths.truncationStep(Objects.requireNonNull(unit, "unit"));
        return plusNanos(-((wholeSeconds() % SECONDS_PER_DAY * NANOS_PER_SECOND + restOfNanos()) % step));
    }

    @Override
    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Duration && seconds == ((Duration) other).seconds && nanos == ((Duration) other).nanos;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nanos;
    }

    @Override
    public String toString() {
        long whole = wholeSeconds();
        StringBuilder out = new StringBuilder("PT");
        if (whole / SECONDS_PER_HOUR != 0) {
            out.append(whole / SECONDS_PER_HOUR).append('H');
        }
        if (whole / 60 % 60 != 0) {
            out.append(whole / 60 % 60).append('M');
        }
        if (whole % 60 == 0 && nanos == 0 && whole != 0) {
            return out.toString();
        }
        out.append(seconds < 0 ? "-" : "").append(Math.abs(whole % 60));
        if (nanos > 0) {
            String digits = Long.toString(NANOS_PER_SECOND + Math.abs(restOfNanos()));
            int end = digits.length();
            while (digits.charAt(end - 1) == '0') {
                end--;
            }
            out.append('.').append(digits, 1, end);
        }
        return out.append('S').toString();
    }
}
