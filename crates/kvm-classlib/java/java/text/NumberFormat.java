package java.text;

import java.io.Serializable;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;

/** Writes numbers for people to read, in English whatever the locale. It does not parse. */
public abstract class NumberFormat implements Cloneable, Serializable {
    int leastWhole = 1;
    int mostWhole = Integer.MAX_VALUE;
    int leastFraction;
    int mostFraction;
    boolean grouping;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static NumberFormat getInstance() {
        return new DecimalFormat();
    }

    public static NumberFormat getInstance(Locale locale) {
        return getInstance();
    }

    public static NumberFormat getNumberInstance() {
        return new DecimalFormat();
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return getNumberInstance();
    }

    public static NumberFormat getIntegerInstance() {
        return new DecimalFormat("#,##0");
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        return getIntegerInstance();
    }

    public static NumberFormat getPercentInstance() {
        return new DecimalFormat("#,##0%");
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return getPercentInstance();
    }

    public abstract String format(double number);

    public abstract String format(long number);

    public abstract String format(Object number);

    public int getMinimumIntegerDigits() {
        return leastWhole;
    }

    public void setMinimumIntegerDigits(int count) {
        leastWhole = Math.max(count, 0);
        mostWhole = Math.max(mostWhole, leastWhole);
    }

    public int getMaximumIntegerDigits() {
        return mostWhole;
    }

    public void setMaximumIntegerDigits(int count) {
        mostWhole = Math.max(count, 0);
        leastWhole = Math.min(leastWhole, mostWhole);
    }

    public int getMinimumFractionDigits() {
        return leastFraction;
    }

    public void setMinimumFractionDigits(int count) {
        leastFraction = Math.max(count, 0);
        mostFraction = Math.max(mostFraction, leastFraction);
    }

    public int getMaximumFractionDigits() {
        return mostFraction;
    }

    public void setMaximumFractionDigits(int count) {
        mostFraction = Math.max(count, 0);
        leastFraction = Math.min(leastFraction, mostFraction);
    }

    public boolean isGroupingUsed() {
        return grouping;
    }

    public void setGroupingUsed(boolean value) {
        grouping = value;
    }

    public RoundingMode getRoundingMode() {
        return rounding;
    }

    public void setRoundingMode(RoundingMode value) {
        rounding = Objects.requireNonNull(value);
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }
}
