package java.util;

/** The locales whose resource bundles stand in for those of a locale, and their names. */
final class BundleLocales {
    private BundleLocales() {}

    /** From the most specific to the root. */
    static List<Locale> candidates(Locale locale) {
        String language = locale.getLanguage();
        String script = locale.getScript();
        String country = locale.getCountry();
        String variant = locale.getVariant();
        List<Locale> list = new ArrayList<>();
        boolean isOldNynorsk = language.equals("no") && country.equals("NO") && variant.equals("NY");
        if (isOldNynorsk || language.equals("nn")) {
            list.addAll(shortenings("nn", script, country, isOldNynorsk ? "" : variant));
            list.addAll(shortenings("no", "", "NO", "NY"));
        } else if (language.equals("no") || language.equals("nb")) {
            String twin = language.equals("no") ? "nb" : "no";
            for (Locale each : shortenings(language, script, country, variant)) {
                list.add(each);
                list.add(Locale.normalised(twin, each.getScript(), each.getCountry(), each.getVariant(), ""));
            }
        } else {
            if (language.equals("zh") && script.isEmpty()) {
                script = List.of("CN", "SG").contains(country) ? "Hans" : List.of("HK", "MO", "TW").contains(country) ? "Hant" : "";
            }
            list.addAll(shortenings(language, script, country, variant));
        }
        list.add(Locale.ROOT);
        return list;
    }

    /** All but the root. */
    private static List<Locale> shortenings(String language, String script, String country, String variant) {
        List<Locale> list = new ArrayList<>();
        for (String rest = variant; !rest.isEmpty(); rest = rest.substring(0, Math.max(rest.lastIndexOf('_'), 0))) {
            list.add(Locale.normalised(language, script, country, rest, ""));
        }
        if (!country.isEmpty()) {
            list.add(Locale.normalised(language, script, country, "", ""));
        }
        if (!script.isEmpty() || !language.isEmpty()) {
            list.add(Locale.normalised(language, script, "", "", ""));
        }
        if (!script.isEmpty()) {
            if (language.equals("zh") && country.isEmpty()) {
                country = script.equals("Hans") ? "CN" : script.equals("Hant") ? "TW" : "";
            }
            list.addAll(shortenings(language, "", country, variant));
        }
        return list;
    }

    /** What follows the base name in the name of the locale's bundle. */
    static String suffix(Locale locale) {
        String script = locale.getScript().isEmpty() ? "" : "_" + locale.getScript();
        String start = "_" + locale.getLanguage() + script;
        if (!locale.getVariant().isEmpty()) {
            return start + "_" + locale.getCountry() + "_" + locale.getVariant();
        }
        if (!locale.getCountry().isEmpty()) {
            return start + "_" + locale.getCountry();
        }
        return locale.getLanguage().isEmpty() ? "" : start;
    }

    /** The bundle's name with the code that its language once had, or null if it had no other. */
    static String withFormerLanguage(String baseName, String name, Locale locale) {
        String language = locale.getLanguage();
        String former = language.equals("he") ? "iw" : language.equals("yi") ? "ji" : language.equals("id") ? "in" : null;
        String start = baseName + "_" + language;
        return former == null || !name.startsWith(start) ? null : baseName + "_" + former + name.substring(start.length());
    }
}
