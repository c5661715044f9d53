// flags: -Duser.timezone=Europe/Paris
import static java.util.Calendar.*;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.TreeMap;

/** The members of calendars and zones that the random tests do not reach. */
public class CalendarMembers {
    static String describe(Calendar calendar) {
        return calendar.getCalendarType() + " " + calendar.get(YEAR) + " " + calendar.getTime() + " "
                + calendar.getFirstDayOfWeek() + "/" + calendar.getMinimalDaysInFirstWeek();
    }

    static Calendar atEpoch(Calendar calendar) {
        calendar.setTimeInMillis(0);
        return calendar;
    }

    static void defaults() {
        show("default", () -> TimeZone.getDefault().getID() + " " + new Date(0));
        TimeZone.getDefault().setRawOffset(0);
        show("the default is copied", () -> TimeZone.getDefault().getRawOffset());
        TimeZone.setDefault(new SimpleTimeZone(-7_200_000, "Own"));
        show("own", () -> new Date(0));
        TimeZone.setDefault(null);
        show("reset", () -> TimeZone.getDefault().getID());
        for (String tag : new String[] {"en-US", "de-DE", "ar-EG", "th-TH", "th-TH-u-ca-gregory", "en-u-ca-iso8601"}) {
            Locale locale = Locale.forLanguageTag(tag);
            show(tag, () -> describe(atEpoch(getInstance(locale))) + String.format(locale, " %tY", 0L));
            Locale.setDefault(locale);
            show(tag + " as the default", () -> describe(atEpoch(getInstance())) + String.format(Locale.US, " %tY", 0L));
        }
        Locale.setDefault(Locale.US);
    }

    static void names() {
        for (String id : new String[] {"UTC", "GMT", "GMT-3", "America/Los_Angeles", "Europe/London", "CET"}) {
            TimeZone zone = TimeZone.getTimeZone(id);
            show(id, () -> List.of(zone.getDisplayName(), zone.getDisplayName(true, TimeZone.LONG),
                    zone.getDisplayName(false, TimeZone.SHORT), zone.getDisplayName(true, TimeZone.SHORT)));
        }
        show("in German", () -> String.format(Locale.GERMANY, "%tc", 0L));
        show("in Britain", () -> String.format(Locale.UK, "%tZ", 0L));
        Calendar march = new GregorianCalendar(2020, MARCH, 3);
        for (int field : new int[] {ERA, YEAR, MONTH, DAY_OF_WEEK, AM_PM}) {
            for (int style : new int[] {SHORT, LONG, NARROW_FORMAT, SHORT_STANDALONE, LONG_STANDALONE}) {
                show(field + " in " + style, () -> march.getDisplayName(field, style, Locale.US));
            }
        }
        show("halves", () -> new TreeMap<>(march.getDisplayNames(AM_PM, ALL_STYLES, Locale.US)));
        show("days", () -> new TreeMap<>(march.getDisplayNames(DAY_OF_WEEK, ALL_STYLES, Locale.US)));
        show("French", () -> new TreeMap<>(march.getDisplayNames(MONTH, LONG, Locale.FRANCE)));
        showKind("no style", () -> march.getDisplayName(MONTH, 3, Locale.US));
    }

    static void values() {
        GregorianCalendar calendar = new GregorianCalendar(2020, MARCH, 3, 14, 5);
        calendar.setTimeZone(new SimpleTimeZone(0, "Own"));
        show("unresolved", calendar::toString);
        calendar.get(YEAR);
        show("resolved", calendar::toString);
        Calendar copy = (Calendar) calendar.clone();
        show("copy", () -> copy.equals(calendar) + " " + (copy.hashCode() == calendar.hashCode()));
        copy.getTimeZone().setRawOffset(1);
        show("with another zone", () -> copy.equals(calendar) + " " + copy.compareTo(calendar));
        show("hash", () -> atEpoch(getInstance(TimeZone.getTimeZone("GMT+1"))).hashCode());
        for (int year : new int[] {-4, 0, 1500, 1582, 1600, 1700, 2023, 2024}) {
            show("leap " + year, () -> calendar.isLeapYear(year));
        }
        for (int each = 0; each < FIELD_COUNT; each++) {
            int field = each;
            show("limits " + field, () -> List.of(calendar.getMinimum(field), calendar.getGreatestMinimum(field),
                    calendar.getLeastMaximum(field), calendar.getMaximum(field)));
        }
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+1"));
        show("extremes", () -> new Date(Long.MAX_VALUE) + " " + new Date(Long.MIN_VALUE));
        TimeZone.setDefault(null);
        show("five and a half", () -> new java.util.TreeSet<>(List.of(TimeZone.getAvailableIDs(19_800_000))));
        show("same rules", () -> TimeZone.getTimeZone("US/Eastern").hasSameRules(TimeZone.getTimeZone("America/New_York"))
                + " " + TimeZone.getTimeZone("Etc/GMT-1").hasSameRules(TimeZone.getTimeZone("GMT+1")));
    }

    static void builders() {
        show("date", () -> describe(new Builder().setDate(2024, FEBRUARY, 30).setTimeOfDay(1, 2, 3).build()));
        show("week", () -> describe(new Builder().setCalendarType("iso8601").setWeekDate(2021, 1, MONDAY).build()));
        show("instant", () -> describe(new Builder().setInstant(0).setLocale(Locale.FRANCE).build()));
        show("Thai", () -> describe(new Builder().setCalendarType("buddhist").setDate(2567, MAY, 1).build()));
        showKind("strict", () -> new Builder().setLenient(false).setDate(2024, FEBRUARY, 30).build());
        showKind("skipped hour", () -> new Builder().setLenient(false).setDate(2024, MARCH, 31).setTimeOfDay(2, 30, 0).build());
        showKind("skipped day", () -> new Builder().setLenient(false).setDate(1582, OCTOBER, 10).build());
        showKind("both", () -> new Builder().setInstant(0).set(YEAR, 1));
    }

    public static void main(String[] args) {
        defaults();
        names();
        values();
        builders();
    }
}
