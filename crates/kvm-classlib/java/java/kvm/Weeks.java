package java.kvm;

import java.util.Calendar;
import java.util.Locale;

/** How a region counts weeks. The lists are CLDR's, and are here because ICU4X lacks the minimal days. */
public final class Weeks {
    private static final String FROM_SUNDAY = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH "
            + "KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW";
    private static final String FROM_SATURDAY = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";
    private static final String FROM_FRIDAY = "MV";
    private static final String WITH_FOUR_DAYS = "AD AN AT AX BE BG CH CZ DE DK EE ES FI FJ FO FR GB GF GG GI GP GR HU "
            + "IE IM IS IT JE LI LT LU MC MQ NL NO PL PT RE RU SE SJ SK SM VA";

    /** Null until it is needed. */
    private static Weeks ofDefault;

    /** As a value of {@code Calendar.DAY_OF_WEEK}. */
    public final int firstDay;
    /** How many of its days the first week of a year or a month must have in it. */
    public final int minimalDays;

    private Weeks(int firstDay, int minimalDays) {
        this.firstDay = firstDay;
        this.minimalDays = minimalDays;
    }

    /** For the default locale of formats. It does not reach {@code Locale}, so CLDC's classes may call it. */
    public static Weeks ofDefault() {
        if (ofDefault == null) {
            ofDefault = ofRegion(DefaultLocale.formatSetting("user.country"));
        }
        return ofDefault;
    }

    public static void setDefault(Locale locale) {
        ofDefault = of(locale);
    }

    public static Weeks of(Locale locale) {
        String override = locale.getUnicodeLocaleType("rg");
        boolean isOverridden = override != null && override.length() == 6 && override.endsWith("zzzz");
        Weeks weeks = "iso8601".equals(locale.getUnicodeLocaleType("ca")) ? new Weeks(Calendar.MONDAY, 4)
                : ofRegion(isOverridden ? override.substring(0, 2).toUpperCase(Locale.ROOT) : locale.getCountry());
        int named = " sun mon tue wed thu fri sat ".indexOf(" " + locale.getUnicodeLocaleType("fw") + " ");
        return named < 0 ? weeks : new Weeks(Calendar.SUNDAY + named / 4, weeks.minimalDays);
    }

    private static Weeks ofRegion(String region) {
        int firstDay = region.isEmpty() || isIn(FROM_SUNDAY, region) ? Calendar.SUNDAY
                : isIn(FROM_SATURDAY, region) ? Calendar.SATURDAY
                : isIn(FROM_FRIDAY, region) ? Calendar.FRIDAY : Calendar.MONDAY;
        return new Weeks(firstDay, isIn(WITH_FOUR_DAYS, region) ? 4 : 1);
    }

    private static boolean isIn(String regions, String region) {
        return region.length() == 2 && regions.indexOf(region) % 3 == 0;
    }
}
