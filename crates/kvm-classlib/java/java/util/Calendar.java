package java.util;

import java.io.Serializable;
import java.kvm.DefaultLocale;
import java.kvm.Weeks;
import java.time.Instant;

/**
 * Converts between an instant and fields such as the month. Each side is worked out from the other when it is needed.
 *
 * <p>Methods that CLDC lacks are not abstract as in Java SE, since a CLDC subclass does not know of them.
 */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0;
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int WEEK_OF_YEAR = 3;
    public static final int WEEK_OF_MONTH = 4;
    public static final int DATE = 5;
    public static final int DAY_OF_MONTH = 5;
    public static final int DAY_OF_YEAR = 6;
    public static final int DAY_OF_WEEK = 7;
    public static final int DAY_OF_WEEK_IN_MONTH = 8;
    public static final int AM_PM = 9;
    public static final int HOUR = 10;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;
    public static final int MILLISECOND = 14;
    public static final int ZONE_OFFSET = 15;
    public static final int DST_OFFSET = 16;
    public static final int FIELD_COUNT = 17;

    public static final int SUNDAY = 1;
    public static final int MONDAY = 2;
    public static final int TUESDAY = 3;
    public static final int WEDNESDAY = 4;
    public static final int THURSDAY = 5;
    public static final int FRIDAY = 6;
    public static final int SATURDAY = 7;

    public static final int JANUARY = 0;
    public static final int FEBRUARY = 1;
    public static final int MARCH = 2;
    public static final int APRIL = 3;
    public static final int MAY = 4;
    public static final int JUNE = 5;
    public static final int JULY = 6;
    public static final int AUGUST = 7;
    public static final int SEPTEMBER = 8;
    public static final int OCTOBER = 9;
    public static final int NOVEMBER = 10;
    public static final int DECEMBER = 11;
    public static final int UNDECIMBER = 12;

    public static final int AM = 0;
    public static final int PM = 1;

    public static final int ALL_STYLES = 0;
    public static final int SHORT = 1;
    public static final int LONG = 2;
    public static final int SHORT_FORMAT = 1;
    public static final int LONG_FORMAT = 2;
    public static final int NARROW_FORMAT = 4;
    public static final int SHORT_STANDALONE = 0x8001;
    public static final int LONG_STANDALONE = 0x8002;
    public static final int NARROW_STANDALONE = 0x8004;

    /** The stamp of a field that was worked out from the time. */
    static final int COMPUTED = 1;

    private static final int BUDDHIST_YEARS_AHEAD = 543;

    /** The kind of calendar that the default locale has. Null until it is needed. */
    static String defaultType;

    protected int[] fields = new int[FIELD_COUNT];
    protected boolean[] isSet = new boolean[FIELD_COUNT];
    protected long time;
    protected boolean isTimeSet;
    protected boolean areFieldsSet;

    /** For each field 0, {@link #COMPUTED}, or more by how late the program set it. The latest decide a conflict. */
    long[] stamps = new long[FIELD_COUNT];
    /** False if the fields agree with the time, and still have the stamps from which it was worked out. */
    boolean areAllFieldsSet;
    /** Null in a lenient calendar. */
    CalendarChecks checks;
    /** What a program sees added to YEAR, which is all that sets the Buddhist calendar apart. */
    int yearsAhead;
    private long lastStamp = COMPUTED;
    private TimeZone zone;
    private int firstDayOfWeek;
    private int minimalDays;

    protected Calendar() {
        this(TimeZone.getDefault(), Weeks.ofDefault());
    }

    protected Calendar(TimeZone zone, Locale locale) {
        this(zone, Weeks.of(locale));
    }

    Calendar(TimeZone zone, Weeks weeks) {
        this.zone = Objects.requireNonNull(zone);
        firstDayOfWeek = weeks.firstDay;
        minimalDays = weeks.minimalDays;
    }

    public static Calendar getInstance() {
        return getInstance(TimeZone.getDefault());
    }

    public static Calendar getInstance(TimeZone zone) {
        if (defaultType == null) {
            defaultType = typeOf(DefaultLocale.formatSetting("user.language"),
                    DefaultLocale.formatSetting("user.country"), DefaultLocale.formatSetting("user.variant"));
        }
        return create(defaultType, zone, Weeks.ofDefault());
    }

    public static Calendar getInstance(Locale locale) {
        if (locale.getUnicodeLocaleType("tz") != null) {
            throw new UnsupportedOperationException("kvm lacks the extension tz of the locale " + locale);
        }
        return getInstance(TimeZone.getDefault(), locale);
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return create(typeOf(locale), zone, Weeks.of(locale));
    }

    static String typeOf(Locale locale) {
        String type = locale.getUnicodeLocaleType("ca");
        return type != null ? type : typeOf(locale.getLanguage(), locale.getCountry(), locale.getVariant());
    }

    private static String typeOf(String language, String country, String variant) {
        return language.equals("th") && country.equals("TH") ? "buddhist"
                : language.equals("ja") && country.equals("JP") && variant.equals("JP") ? "japanese" : "gregory";
    }

    private static GregorianCalendar create(String type, TimeZone zone, Weeks weeks) {
        if (type.equals("japanese")) {
            throw new UnsupportedOperationException("kvm lacks the japanese calendar");
        }
        GregorianCalendar calendar = new GregorianCalendar(zone, weeks);
        calendar.yearsAhead = type.equals("buddhist") ? BUDDHIST_YEARS_AHEAD : 0;
        return calendar;
    }

    public static Set<String> getAvailableCalendarTypes() {
        return Set.of("gregory", "buddhist");
    }

    public String getCalendarType() {
        return getClass().getName();
    }

    /** Sets {@link #fields} from {@link #time}. */
    protected abstract void computeFields();

    /** Sets {@link #time} from {@link #fields}. */
    protected abstract void computeTime();

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
    }

    public long getTimeInMillis() {
        updateTime();
        return time;
    }

    public final Instant toInstant() {
        return Instant.ofEpochMilli(getTimeInMillis());
    }

    private void updateTime() {
        if (!isTimeSet) {
            computeTime();
            isTimeSet = true;
        }
    }

    public void setTimeInMillis(long millis) {
        time = millis;
        isTimeSet = true;
        areFieldsSet = false;
        complete();
    }

    protected void complete() {
        updateTime();
        if (!areFieldsSet || !areAllFieldsSet) {
            computeFields();
            stampAll(COMPUTED);
        }
    }

    private void stampAll(int stamp) {
        areFieldsSet = areAllFieldsSet = stamp != 0;
        for (int field = 0; field < FIELD_COUNT; field++) {
            isSet[field] = areFieldsSet;
            stamps[field] = stamp;
        }
    }

    public int get(int field) {
        complete();
        return shown(field);
    }

    protected final int internalGet(int field) {
        return fields[field];
    }

    public void set(int field, int value) {
        put(field, field == YEAR ? value - yearsAhead : value);
    }

    /** Sets a field as it is stored. */
    final void put(int field, int value) {
        if (areFieldsSet && isTimeSet) {
            complete();
        }
        fields[field] = value;
        isSet[field] = true;
        stamps[field] = ++lastStamp;
        isTimeSet = areFieldsSet = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hourOfDay, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hourOfDay);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hourOfDay, int minute, int second) {
        set(year, month, day, hourOfDay, minute);
        set(SECOND, second);
    }

    public final boolean isSet(int field) {
        return isSet[field];
    }

    public final void clear() {
        for (int field = 0; field < FIELD_COUNT; field++) {
            fields[field] = 0;
        }
        stampAll(0);
        isTimeSet = false;
    }

    public final void clear(int field) {
        fields[field] = 0;
        isSet[field] = false;
        stamps[field] = 0;
        isTimeSet = areFieldsSet = areAllFieldsSet = false;
    }

    /** The time on the clock, with the other fields as they stand. */
    final long millisOfDay(long hour) {
        return ((hour * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
    }

    public void add(int field, int amount) {
        set(field, get(field) + amount);
    }

    public void roll(int field, boolean up) {
        throw lacks("roll");
    }

    public void roll(int field, int amount) {
        for (long steps = Math.abs((long) amount); steps > 0; steps--) {
            roll(field, amount > 0);
        }
    }

    public int getMinimum(int field) {
        throw lacks("getMinimum");
    }

    public int getMaximum(int field) {
        throw lacks("getMaximum");
    }

    public int getGreatestMinimum(int field) {
        throw lacks("getGreatestMinimum");
    }

    public int getLeastMaximum(int field) {
        throw lacks("getLeastMaximum");
    }

    private Error lacks(String method) {
        return new AbstractMethodError(getClass().getName() + " has no " + method);
    }

    public int getActualMinimum(int field) {
        return furthest(field, getGreatestMinimum(field), getMinimum(field));
    }

    public int getActualMaximum(int field) {
        return furthest(field, getLeastMaximum(field), getMaximum(field));
    }

    /** Goes from a value that the field can always have towards a limit, for as long as the field keeps the value. */
    private int furthest(int field, int from, int limit) {
        Calendar trial = lenientCopy();
        if (limit > from && (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH)) {
            // The last week may have only its first day in the month or year.
            trial.set(DAY_OF_WEEK, firstDayOfWeek);
        }
        int step = Integer.compare(limit, from);
        int value = from;
        for (; value != limit; value += step) {
            trial.set(field, value + step);
            if (trial.get(field) != value + step) {
                break;
            }
        }
        return value;
    }

    final Calendar lenientCopy() {
        Calendar copy = (Calendar) clone();
        copy.checks = null;
        return copy;
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
        areFieldsSet = areAllFieldsSet = false;
    }

    public boolean isLenient() {
        return checks == null;
    }

    public void setLenient(boolean lenient) {
        checks = lenient ? null : new StrictChecks();
    }

    public int getFirstDayOfWeek() {
        return firstDayOfWeek;
    }

    public void setFirstDayOfWeek(int value) {
        if (value != firstDayOfWeek) {
            firstDayOfWeek = value;
            renumberWeeks();
        }
    }

    public int getMinimalDaysInFirstWeek() {
        return minimalDays;
    }

    public void setMinimalDaysInFirstWeek(int value) {
        if (value != minimalDays) {
            minimalDays = value;
            renumberWeeks();
        }
    }

    /** A week that the program has set keeps its number. */
    private void renumberWeeks() {
        if (stamps[WEEK_OF_YEAR] == COMPUTED || stamps[WEEK_OF_MONTH] == COMPUTED) {
            Calendar copy = lenientCopy();
            copy.clear(WEEK_OF_YEAR);
            copy.clear(WEEK_OF_MONTH);
            for (int field = WEEK_OF_YEAR; field <= WEEK_OF_MONTH; field++) {
                if (stamps[field] == COMPUTED) {
                    fields[field] = copy.get(field);
                }
            }
        }
    }

    /** The day on which the week that holds a day starts. */
    final long weekStart(long day) {
        return Days.onOrBefore(day, firstDayOfWeek);
    }

    /** The day on which week 1 starts, for a month or year that starts on a given day. */
    final long firstWeek(long start) {
        long whole = weekStart(start + 6);
        return whole - start >= minimalDays ? whole - 7 : whole;
    }

    final int weekNumber(long start, long day) {
        return (int) (weekStart(day) - firstWeek(start)) / 7 + 1;
    }

    public boolean isWeekDateSupported() {
        return false;
    }

    public int getWeekYear() {
        throw new UnsupportedOperationException();
    }

    public void setWeekDate(int weekYear, int weekOfYear, int dayOfWeek) {
        throw new UnsupportedOperationException();
    }

    public int getWeeksInWeekYear() {
        throw new UnsupportedOperationException();
    }

    public String getDisplayName(int field, int style, Locale locale) {
        return CalendarNames.name(this, field, style, locale);
    }

    public Map<String, Integer> getDisplayNames(int field, int style, Locale locale) {
        return CalendarNames.names(this, field, style, locale);
    }

    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }

    @Override
    public int compareTo(Calendar other) {
        return Long.compare(peekTime(), other.peekTime());
    }

    /** Leaves the fields as they are, since a comparison must not change how later ones resolve. */
    private long peekTime() {
        return isTimeSet ? time : lenientCopy().getTimeInMillis();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Calendar)) {
            return false;
        }
        Calendar that = (Calendar) other;
        try {
            return this == that || compareTo(that) == 0 && (checks == null) == (that.checks == null)
                    && firstDayOfWeek == that.firstDayOfWeek && minimalDays == that.minimalDays
                    && yearsAhead == that.yearsAhead && zone.equals(that.zone);
        } catch (IllegalArgumentException noSuchTime) {
            return false;
        }
    }

    @Override
    public int hashCode() {
        int settings = (checks == null ? 1 : 0) | firstDayOfWeek << 1 | minimalDays << 4 | zone.hashCode() << 7;
        return Long.hashCode(peekTime()) ^ settings;
    }

    @Override
    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.isSet = isSet.clone();
            copy.stamps = stamps.clone();
            copy.zone = (TimeZone) zone.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(getClass().getName() + "[time=" + (isTimeSet ? Long.toString(time) : "?")
                + ",areFieldsSet=" + areFieldsSet + ",areAllFieldsSet=" + areAllFieldsSet + ",lenient=" + (checks == null)
                + ",zone=" + zone + ",firstDayOfWeek=" + firstDayOfWeek + ",minimalDaysInFirstWeek=" + minimalDays);
        for (int field = 0; field < FIELD_COUNT; field++) {
            text.append(',').append(nameOf(field)).append('=').append(isSet[field] ? Integer.toString(shown(field)) : "?");
        }
        return text.append(']').toString();
    }

    /** A field as {@link #get} would give it, with nothing worked out. */
    private int shown(int field) {
        return fields[field] + (field == YEAR ? yearsAhead : 0);
    }

    static String nameOf(int field) {
        String names = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK "
                + "DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET DST_OFFSET ";
        int start = 0;
        while (field-- > 0) {
            start = names.indexOf(' ', start) + 1;
        }
        return names.substring(start, names.indexOf(' ', start));
    }

    /** Makes a calendar from an instant, or else from fields. */
    public static class Builder {
        /** Holds the fields and their order, and is never asked to resolve them. */
        private final GregorianCalendar given = new GregorianCalendar(new BuiltInZone("UTC", 0), Weeks.ofDefault());
        private boolean hasFields;
        private Long instant;
        private int weekYear;
        private boolean isWeekYearLater;
        private TimeZone zone;
        private Locale locale;
        private String type;
        private boolean lenient = true;
        private int firstDayOfWeek;
        private int minimalDays;

        public Builder() {
            given.clear();
        }

        public Builder setInstant(long millis) {
            if (hasFields) {
                throw new IllegalStateException("The builder has fields already");
            }
            instant = millis;
            return this;
        }

        public Builder setInstant(Date date) {
            return setInstant(date.getTime());
        }

        public Builder set(int field, int value) {
            if (field < 0 || field >= FIELD_COUNT) {
                throw new IllegalArgumentException("field is invalid");
            }
            if (instant != null) {
                throw new IllegalStateException("instant has been set");
            }
            hasFields = true;
            isWeekYearLater &= field != YEAR;
            given.put(field, value);
            return this;
        }

        public Builder setFields(int... fieldsAndValues) {
            if (fieldsAndValues.length % 2 != 0) {
                throw new IllegalArgumentException("A field has no value");
            }
            for (int i = 0; i < fieldsAndValues.length; i += 2) {
                set(fieldsAndValues[i], fieldsAndValues[i + 1]);
            }
            return this;
        }

        public Builder setDate(int year, int month, int day) {
            return setFields(YEAR, year, MONTH, month, DATE, day);
        }

        public Builder setTimeOfDay(int hourOfDay, int minute, int second) {
            return setTimeOfDay(hourOfDay, minute, second, 0);
        }

        public Builder setTimeOfDay(int hourOfDay, int minute, int second, int millis) {
            return setFields(HOUR_OF_DAY, hourOfDay, MINUTE, minute, SECOND, second, MILLISECOND, millis);
        }

        public Builder setWeekDate(int weekYear, int weekOfYear, int dayOfWeek) {
            setFields(WEEK_OF_YEAR, weekOfYear, DAY_OF_WEEK, dayOfWeek);
            this.weekYear = weekYear;
            isWeekYearLater = true;
            return this;
        }

        public Builder setTimeZone(TimeZone zone) {
            this.zone = Objects.requireNonNull(zone);
            return this;
        }

        public Builder setLenient(boolean lenient) {
            this.lenient = lenient;
            return this;
        }

        public Builder setCalendarType(String name) {
            String known = name.equals("gregorian") ? "gregory" : name;
            if (!Set.of("gregory", "iso8601", "buddhist", "japanese").contains(known)) {
                throw new IllegalArgumentException("unknown calendar type: " + name);
            }
            if (type != null && !type.equals(known)) {
                throw new IllegalStateException("calendar type override");
            }
            type = known;
            return this;
        }

        public Builder setLocale(Locale locale) {
            this.locale = Objects.requireNonNull(locale);
            return this;
        }

        public Builder setWeekDefinition(int firstDayOfWeek, int minimalDays) {
            if (firstDayOfWeek < SUNDAY || firstDayOfWeek > SATURDAY || minimalDays < 1 || minimalDays > 7) {
                throw new IllegalArgumentException("No such week");
            }
            this.firstDayOfWeek = firstDayOfWeek;
            this.minimalDays = minimalDays;
            return this;
        }

        public Calendar build() {
            Locale place = locale != null ? locale : Locale.getDefault();
            String kind = type != null ? type : typeOf(place);
            GregorianCalendar calendar = create(kind, zone != null ? zone : TimeZone.getDefault(), Weeks.of(place));
            calendar.clear();
            calendar.setLenient(lenient);
            if (kind.equals("iso8601")) {
                calendar.setGregorianChange(new Date(Long.MIN_VALUE));
                setWeekDefinition(MONDAY, 4);
            }
            if (firstDayOfWeek != 0) {
                calendar.setFirstDayOfWeek(firstDayOfWeek);
                calendar.setMinimalDaysInFirstWeek(minimalDays);
            }
            if (instant != null) {
                calendar.setTimeInMillis(instant);
            } else if (hasFields) {
                copyFields(calendar);
            }
            return calendar;
        }

        private void copyFields(Calendar calendar) {
            List<Integer> order = new ArrayList<>();
            for (int field = 0; field < FIELD_COUNT; field++) {
                if (given.isSet(field)) {
                    order.add(field);
                }
            }
            order.sort(Comparator.comparingLong(field -> given.stamps[field]));
            order.forEach(field -> calendar.set(field, given.fields[field]));
            if (isWeekYearLater) {
                calendar.setWeekDate(weekYear, given.fields[WEEK_OF_YEAR], given.fields[DAY_OF_WEEK]);
            }
            calendar.complete();
        }
    }
}
