package java.text;

import java.io.Serializable;
import java.kvm.LocaleData;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** The names that a locale gives to the parts of a date. Each list is looked up when it is first needed. */
public class DateFormatSymbols implements Serializable, Cloneable {
    static final String PATTERN_LETTERS = "GyMdkHmsSEDFwWahKzZYuXL";
    private static final int LEAST_ZONE_STRINGS = 5;

    final Locale locale;
    private String[] eras;
    private String[] months;
    private String[] shortMonths;
    private String[] weekdays;
    private String[] shortWeekdays;
    private String[] halves;
    /** Null unless the program has set them. */
    String[][] zoneStrings;
    /** Those of a stream. As on HotSpot, a format writes the locale's names all the same. */
    private String[][] receivedZoneStrings;
    private String localPatternChars = "GyMdkHmsSEDFwWahKzZ";

    public DateFormatSymbols() {
        this(Locale.getDefault(Locale.Category.FORMAT));
    }

    public DateFormatSymbols(Locale locale) {
        this.locale = Objects.requireNonNull(locale);
    }

    public static final DateFormatSymbols getInstance() {
        return new DateFormatSymbols();
    }

    public static final DateFormatSymbols getInstance(Locale locale) {
        return new DateFormatSymbols(locale);
    }

    private String[] lookUp(String before, String item, String after) {
        return (before + LocaleData.get(locale, item) + after).split("\\|", -1);
    }

    public String[] getEras() {
        return (eras = eras != null ? eras : lookUp("", "eras", "")).clone();
    }

    public void setEras(String[] names) {
        eras = names.clone();
    }

    public String[] getMonths() {
        return (months = months != null ? months : lookUp("", "months", "|")).clone();
    }

    public void setMonths(String[] names) {
        months = names.clone();
    }

    public String[] getShortMonths() {
        return (shortMonths = shortMonths != null ? shortMonths : lookUp("", "shortMonths", "|")).clone();
    }

    public void setShortMonths(String[] names) {
        shortMonths = names.clone();
    }

    public String[] getWeekdays() {
        return (weekdays = weekdays != null ? weekdays : lookUp("|", "days", "")).clone();
    }

    public void setWeekdays(String[] names) {
        weekdays = names.clone();
    }

    public String[] getShortWeekdays() {
        return (shortWeekdays = shortWeekdays != null ? shortWeekdays : lookUp("|", "shortDays", "")).clone();
    }

    public void setShortWeekdays(String[] names) {
        shortWeekdays = names.clone();
    }

    public String[] getAmPmStrings() {
        return (halves = halves != null ? halves : lookUp("", "halves", "")).clone();
    }

    public void setAmPmStrings(String[] names) {
        halves = names.clone();
    }

    public String[][] getZoneStrings() {
        if (zoneStrings == null && receivedZoneStrings == null) {
            throw new UnsupportedOperationException("kvm lacks the table of the names of all time zones");
        }
        return copy(zoneStrings != null ? zoneStrings : receivedZoneStrings);
    }

    public void setZoneStrings(String[][] rows) {
        zoneStrings = copy(rows);
    }

    private static String[][] copy(String[][] rows) {
        String[][] copy = new String[rows.length][];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = rows[i].clone();
            if (copy[i].length < LEAST_ZONE_STRINGS) {
                throw new IllegalArgumentException();
            }
        }
        return copy;
    }

    public String getLocalPatternChars() {
        return localPatternChars;
    }

    public void setLocalPatternChars(String letters) {
        localPatternChars = Objects.requireNonNull(letters);
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private Object[] names() {
        return new Object[] {
            getMonths(), getShortMonths(), getWeekdays(), getShortWeekdays(), getAmPmStrings(), getEras(),
            localPatternChars
        };
    }

    @Override
    public boolean equals(Object other) {
        if (other == null || other.getClass() != getClass()) {
            return false;
        }
        DateFormatSymbols that = (DateFormatSymbols) other;
        boolean areZonesSame = zoneStrings == null && that.zoneStrings == null || Arrays.deepEquals(
                zoneStrings != null ? zoneStrings : receivedZoneStrings,
                that.zoneStrings != null ? that.zoneStrings : that.receivedZoneStrings);
        return areZonesSame && Arrays.deepEquals(names(), that.names());
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(names());
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }
}
