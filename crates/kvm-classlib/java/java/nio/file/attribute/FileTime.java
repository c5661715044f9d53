package java.nio.file.attribute;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** A moment in the life of a file. One that is beyond 2<sup>63</sup> seconds from 1970 stays at that limit. */
public final class FileTime implements Comparable<FileTime> {
    private static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final long SECONDS_PER_400_YEARS = 146_097L * 86_400;

    private final long seconds;
    /** Never negative. */
    private final int nanos;
    /** As on HotSpot, a coarser unit rounds an instant down, and a count towards 1970. */
    private final boolean isCount;

    private FileTime(long seconds, int nanos, boolean isCount) {
        this.isCount = isCount;
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static FileTime from(long value, TimeUnit unit) {
        long perSecond = Objects.requireNonNull(unit, "unit").convert(1, TimeUnit.SECONDS);
        return perSecond <= 1 ? new FileTime(unit.toSeconds(value), 0, true)
                : new FileTime(Math.floorDiv(value, perSecond), (int) unit.toNanos(Math.floorMod(value, perSecond)),
                true);
    }

    public static FileTime fromMillis(long value) {
        return new FileTime(Math.floorDiv(value, 1000L), (int) Math.floorMod(value, 1000L) * 1_000_000, true);
    }

    public static FileTime from(Instant instant) {
        return new FileTime(Objects.requireNonNull(instant, "instant").getEpochSecond(), instant.getNano(), false);
    }

    /** Stays within a long. */
    public long to(TimeUnit unit) {
        boolean borrows = isCount && seconds < 0 && nanos > 0;
        long whole = Objects.requireNonNull(unit, "unit").convert(borrows ? seconds + 1 : seconds, TimeUnit.SECONDS);
        long sum = whole + unit.convert(borrows ? nanos - NANOS_PER_SECOND : nanos, TimeUnit.NANOSECONDS);
        return borrows ? sum > whole ? Long.MIN_VALUE : sum : sum < whole ? Long.MAX_VALUE : sum;
    }

    public long toMillis() {
        return to(TimeUnit.MILLISECONDS);
    }

    public Instant toInstant() {
        return seconds < Instant.MIN.getEpochSecond() ? Instant.MIN
                : seconds > Instant.MAX.getEpochSecond() ? Instant.MAX : Instant.ofEpochSecond(seconds, nanos);
    }

    @Override
    public int compareTo(FileTime other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : Integer.compare(nanos, other.nanos);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileTime && compareTo((FileTime) other) == 0;
    }

    @Override
    public int hashCode() {
        return toInstant().hashCode();
    }

    private static String padded(long number, int width) {
        String digits = Long.toString(number);
        return "0".repeat(Math.max(width - digits.length(), 0)).concat(digits);
    }

    /** As XML Schema has it, with no year 0. */
    @Override
    public String toString() {
        long second = toInstant().getEpochSecond();
        LocalDateTime time =
                LocalDateTime.ofEpochSecond(Math.floorMod(second, SECONDS_PER_400_YEARS), 0, ZoneOffset.UTC);
        long year = time.getYear() + Math.floorDiv(second, SECONDS_PER_400_YEARS) * 400;
        StringBuilder text = new StringBuilder(year > 0 ? padded(year, 4) : "-" + padded(1 - year, 4));
        int[] fields = {time.getMonthValue(), time.getDayOfMonth(), time.getHour(), time.getMinute(), time.getSecond()};
        for (int i = 0; i < fields.length; i++) {
            text.append("--T::".charAt(i)).append(padded(fields[i], 2));
        }
        int fraction = toInstant().getNano();
        int digits = 9;
        for (; fraction != 0 && fraction % 10 == 0; fraction /= 10) {
            digits--;
        }
        return text.append(fraction == 0 ? "" : "." + padded(fraction, digits)).append('Z').toString();
    }
}
