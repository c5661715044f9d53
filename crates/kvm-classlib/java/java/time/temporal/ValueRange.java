package java.time.temporal;

import java.io.Serializable;
import java.time.DateTimeException;

/** The values that a field can have. Each end may vary, as the last day of a month does. */
public final class ValueRange implements Serializable {
    private final long minimum;
    private final long largestMinimum;
    private final long smallestMaximum;
    private final long maximum;

    private ValueRange(long minimum, long largestMinimum, long smallestMaximum, long maximum) {
        this.minimum = minimum;
        this.largestMinimum = largestMinimum;
        this.smallestMaximum = smallestMaximum;
        this.maximum = maximum;
    }

    public static ValueRange of(long min, long max) {
        require(min <= max, "Minimum value must be less than maximum value");
        return new ValueRange(min, min, max, max);
    }

    public static ValueRange of(long min, long maxSmallest, long maxLargest) {
        require(min <= maxSmallest, "Minimum value must be less than smallest maximum value");
        return of(min, min, maxSmallest, maxLargest);
    }

    public static ValueRange of(long minSmallest, long minLargest, long maxSmallest, long maxLargest) {
        require(minSmallest <= minLargest, "Smallest minimum value must be less than largest minimum value");
        require(maxSmallest <= maxLargest, "Smallest maximum value must be less than largest maximum value");
        require(minLargest <= maxLargest, "Largest minimum value must be less than largest maximum value");
        require(minSmallest <= maxSmallest, "Smallest minimum value must be less than smallest maximum value");
        return new ValueRange(minSmallest, minLargest, maxSmallest, maxLargest);
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    public boolean isFixed() {
        return minimum == largestMinimum && smallestMaximum == maximum;
    }

    public long getMinimum() {
        return minimum;
    }

    public long getLargestMinimum() {
        return largestMinimum;
    }

    public long getSmallestMaximum() {
        return smallestMaximum;
    }

    public long getMaximum() {
        return maximum;
    }

    public boolean isIntValue() {
        return minimum >= Integer.MIN_VALUE && maximum <= Integer.MAX_VALUE;
    }

    public boolean isValidValue(long value) {
        return value >= minimum && value <= maximum;
    }

    public boolean isValidIntValue(long value) {
        return isIntValue() && isValidValue(value);
    }

    public long checkValidValue(long value, TemporalField field) {
        if (value < minimum || value > maximum) {
            throw invalid(value, field);
        }
        return value;
    }

    public int checkValidIntValue(long value, TemporalField field) {
        if (!isValidIntValue(value)) {
            throw invalid(value, field);
        }
        return (int) value;
    }

    private DateTimeException invalid(long value, TemporalField field) {
        return new DateTimeException("Invalid value" + (field == null ? "" : " for " + field) + " (valid values "
                + this + "): " + value);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ValueRange)) {
            return false;
        }
        ValueRange that = (ValueRange) other;
        return minimum == that.minimum && largestMinimum == that.largestMinimum
                && smallestMaximum == that.smallestMaximum && maximum == that.maximum;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(minimum + Long.rotateLeft(largestMinimum, 16) + Long.rotateLeft(smallestMaximum, 32)
                + Long.rotateLeft(maximum, 48));
    }

    @Override
    public String toString() {
        return either(minimum, largestMinimum) + " - " + either(smallestMaximum, maximum);
    }

    private static String either(long low, long high) {
        return low == high ? Long.toString(low) : low + "/" + high;
    }
}
