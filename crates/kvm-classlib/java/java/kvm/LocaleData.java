package java.kvm;

import java.util.Locale;

/** How a locale writes numbers and names dates. The supplement.txt of kvm-locales lists the items. */
public final class LocaleData {
    private LocaleData() {}

    /** Gives the empty string for an item that the locale lacks. */
    public static String get(Locale locale, String item) {
        String language = locale.getLanguage();
        String country = locale.getCountry();
        if (locale.hasExtensions()) {
            refuseExtensions(locale, "nu", "rg", "cu", "cf");
        }
        if (locale.getScript().isEmpty() && locale.getVariant().isEmpty()) {
            if (language.equals("en") && (country.isEmpty() || country.equals("US"))) {
                return english(item, country);
            }
            if (language.isEmpty() && country.isEmpty()) {
                return root(item);
            }
        }
        if (item.equals("currency")) {
            return known(locale, ",," + country, item);
        }
        if (!known(locale, language, "missing").isEmpty()
                || !known(locale, language + ',' + locale.getScript(), "missing").isEmpty()) {
            throw new UnsupportedOperationException("kvm has no data for the locale " + locale);
        }
        return lookUp(locale, item);
    }

    /** Asks the table, even for English. */
    public static String lookUp(Locale locale, String item) {
        String variant = locale.getVariant().toLowerCase(Locale.ROOT);
        String language = locale.getLanguage().equals("no") && variant.equals("ny") ? "nn" : locale.getLanguage();
        return known(locale, language + ',' + locale.getScript() + ',' + locale.getCountry() + ',' + variant, item);
    }

    /** One of a list of names. */
    public static String name(Locale locale, String item, int index) {
        String names = get(locale, item).concat("|");
        int start = 0;
        for (int passed = 0; passed < index; passed++) {
            start = names.indexOf('|', start) + 1;
        }
        return names.substring(start, names.indexOf('|', start));
    }

    private static void refuseExtensions(Locale locale, String... keys) {
        for (String key : keys) {
            if (locale.getUnicodeLocaleType(key) != null) {
                throw new UnsupportedOperationException("kvm lacks the extension " + key + " of the locale " + locale);
            }
        }
    }

    private static String known(Locale locale, String subtags, String item) {
        String value = find(subtags, item);
        if (value == null) {
            throw new UnsupportedOperationException("The locale " + locale + " needs the feature `locales` of kvm-core");
        }
        return value;
    }

    /** Null in a build without the data. */
    private static native String find(String subtags, String item);

    private static String english(String item, String country) {
        switch (item) {
            case "currency": return country.isEmpty() ? "" : "USD 2";
            case "USD": return "$";
            case "eras": return "BC|AD";
            case "dateStyles": return "EEEE, MMMM d, y|MMMM d, y|MMM d, y|M/d/yy";
            case "timeStyles": return "h:mm:ss\u202Fa zzzz|h:mm:ss\u202Fa z|h:mm:ss\u202Fa|h:mm\u202Fa";
            case "bothStyles": return "{1}, {0}|{1}, {0}|{1}, {0}|{1}, {0}";
            case "currencyPattern": return "\u00A4n";
            case "months":
                return "January|February|March|April|May|June|July|August|September|October|November|December";
            case "days": return "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday";
            default: return root(item);
        }
    }

    private static String root(String item) {
        switch (item) {
            case "zero": return "0";
            case "point": return ".";
            case "group": return ",";
            case "minus": return "-";
            case "percent": return "%";
            case "permille": return "\u2030";
            case "exponent": return "E";
            case "nan": return "NaN";
            case "infinity": return "\u221E";
            case "list": return ";";
            case "whole": return "#,##0";
            case "fraction": return ".###";
            case "percentPattern": return "n%";
            case "currencyPattern": return "\u00A4\u00A0n";
            case "months":
            case "shortMonths": return "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
            case "days":
            case "shortDays": return "Sun|Mon|Tue|Wed|Thu|Fri|Sat";
            case "eras": return "BCE|CE";
            case "dateStyles": return "y MMMM d, EEEE|y MMMM d|y MMM d|y-MM-dd";
            case "timeStyles": return "HH:mm:ss zzzz|HH:mm:ss z|HH:mm:ss|HH:mm";
            case "bothStyles": return "{1} {0}|{1} {0}|{1} {0}|{1} {0}";
            case "halves": return "AM|PM";
            default: return "";
        }
    }
}
