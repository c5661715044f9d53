package java.time.temporal;

import java.time.Duration;
import java.time.LocalTime;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.ChronoLocalDateTime;
import java.time.chrono.ChronoZonedDateTime;

public interface TemporalUnit {
    Duration getDuration();

    boolean isDurationEstimated();

    boolean isDateBased();

    boolean isTimeBased();

    default boolean isSupportedBy(Temporal temporal) {
        if (temporal instanceof LocalTime) {
            return isTimeBased();
        } else if (temporal instanceof ChronoLocalDate) {
            return isDateBased();
        } else if (temporal instanceof ChronoLocalDateTime || temporal instanceof ChronoZonedDateTime) {
            return true;
        }
        // A step can fail at one end of the range only.
        for (int step = 1; step >= -1; step -= 2) {
            try {
                temporal.plus(step, this);
                return true;
            } catch (UnsupportedTemporalTypeException refused) {
                return false;
            } catch (RuntimeException outOfRange) {
                continue;
            }
        }
        return false;
    }

    <R extends Temporal> R addTo(R temporal, long amount);

    long between(Temporal start, Temporal end);

    @Override
    String toString();
}
