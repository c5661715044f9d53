package java.util;

/**
 * The names of time zones. CLDR's tables of them take megabytes, so this has the abbreviations, for the locales that are
 * known to use the database's, and the English names of the zones where most people live. It refuses the rest.
 */
final class ZoneNames {
    /** These also write an offset as American English does. */
    private static final String PLAIN_LANGUAGES = " de el es hi hu it ja ko nb nl pl ro ru th tr uk vi zh ";
    private static final String OTHER_LANGUAGES = " da en fi fr pt sv ";
    /** Those whose long names are not the usual ones for their abbreviations. */
    private static final String ODD_ZONES = " Africa/Casablanca Africa/El_Aaiun America/Dawson America/Hermosillo "
            + "America/Mazatlan America/Whitehorse Antarctica/Troll Asia/Famagusta Asia/Taipei Canada/Yukon Europe/Kirov "
            + "Europe/Volgograd Mexico/BajaSur ";

    private ZoneNames() {
    }

    static String of(TimeZone zone, boolean daylight, int style, Locale locale) {
        String id = zone.getID();
        String abbreviation = zone.abbreviation(daylight);
        TimeZone named = id == null || BuiltInZone.isCustom(id) ? null : BuiltInZone.find(id);
        if (named == null) {
            return abbreviation;
        }
        String name = style == TimeZone.SHORT ? shortName(named, abbreviation, locale)
                : isLikeAmerican(locale, daylight) ? longName(named, daylight) : null;
        if (name == null) {
            throw new UnsupportedOperationException("kvm lacks the " + (style == TimeZone.SHORT ? "short" : "long")
                    + " name of the time zone " + id + " in the locale " + locale);
        }
        return name;
    }

    static boolean isAmericanEnglish(Locale locale) {
        return locale.getLanguage().equals("en") && (locale.getCountry().isEmpty() || locale.getCountry().equals("US"));
    }

    /** Whether the long names are those of American English. */
    private static boolean isLikeAmerican(Locale locale, boolean daylight) {
        return locale.getLanguage().equals("en") && !(daylight && locale.getCountry().equals("CA"));
    }

    private static boolean isIn(String list, String word) {
        return list.contains(' ' + word + ' ');
    }

    /** Null if it is not known. */
    private static String shortName(TimeZone zone, String american, Locale locale) {
        if (isAmericanEnglish(locale) || american.equals("UTC") || zone.getID().equals("GMT") && isRoot(locale)) {
            return american;
        }
        String language = locale.getLanguage();
        boolean isPlain = isIn(PLAIN_LANGUAGES, language);
        if (!isPlain && !isIn(OTHER_LANGUAGES, language) || language.equals("es") && !isIn("  ES ", locale.getCountry())
                || language.equals("pt") && !isIn("  BR PT ", locale.getCountry())) {
            return null;
        }
        if (BuiltInZone.isCustom(american)) {
            return isPlain ? american : null;
        }
        // Locales differ most over the names of the Americas.
        if (zone.getRawOffset() < 0) {
            return language.equals("en") && locale.getCountry().equals("CA") ? american : null;
        }
        if (language.equals("de") && isIn(" CET CEST EET EEST WET WEST ", american)) {
            return isIn(ODD_ZONES, zone.getID()) ? null : american.replace('C', 'M').replace("EE", "OE").replace('T', 'Z');
        }
        return american;
    }

    private static boolean isRoot(Locale locale) {
        return locale.getLanguage().isEmpty();
    }

    /** Null if it is not known. */
    private static String longName(TimeZone zone, boolean daylight) {
        String abbreviation = zone.abbreviation(daylight);
        if (abbreviation.equals("UTC")) {
            return "Coordinated Universal Time";
        }
        if (isIn(ODD_ZONES, zone.getID()) || daylight && !zone.useDaylightTime() && !zone.getID().equals("GMT")) {
            return null;
        }
        String standard = zone.abbreviation(false);
        switch (standard) {
            case "GMT":
                return abbreviation.equals("BST") ? "British Summer Time"
                        : abbreviation.equals("IST") ? "Irish Standard Time" : "Greenwich Mean Time";
            case "CAT": return "Central Africa Time";
            case "EAT": return "East Africa Time";
            case "WIB": return "Western Indonesia Time";
            default:
                String region = region(standard, zone.getRawOffset() / Days.HOUR_MILLIS);
                return region == null ? null
                        : region + (!daylight ? " Standard" : standard.endsWith("ET") ? " Summer" : " Daylight") + " Time";
        }
    }

    private static String region(String standard, int hoursEast) {
        switch (standard) {
            case "ACST": return "Australian Central";
            case "AEST": return "Australian Eastern";
            case "AKST": return "Alaska";
            case "AST": return "Atlantic";
            case "AWST": return "Australian Western";
            case "CET": return "Central European";
            case "CST": return hoursEast > 0 ? "China" : hoursEast == -5 ? "Cuba" : "Central";
            case "EET": return "Eastern European";
            case "EST": return "Eastern";
            case "HAST":
            case "HST": return "Hawaii-Aleutian";
            case "HKT": return "Hong Kong";
            case "IST": return hoursEast == 2 ? "Israel" : "India";
            case "JST": return "Japan";
            case "KST": return "Korean";
            case "MSK": return "Moscow";
            case "MST": return "Mountain";
            case "NST": return "Newfoundland";
            case "NZST": return "New Zealand";
            case "PKT": return "Pakistan";
            case "PST": return hoursEast > 0 ? "Philippine" : "Pacific";
            case "SAST": return "South Africa";
            case "WAT": return "West Africa";
            case "WET": return "Western European";
            default: return null;
        }
    }
}
