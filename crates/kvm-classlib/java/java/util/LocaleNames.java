package java.util;

import java.kvm.LocaleData;
import java.util.stream.Stream;

/** The names of locales for people, and their codes in ISO's lists. */
final class LocaleNames {
    private LocaleNames() {}

    /** As the specification allows, a name that the data lacks is the English one, or else the subtag itself. */
    static String of(String subtag, Locale reader) {
        Objects.requireNonNull(reader);
        String name = subtag.isEmpty() ? "" : LocaleData.lookUp(reader, "=".concat(subtag));
        name = name.isEmpty() && !subtag.isEmpty() ? LocaleData.lookUp(Locale.ENGLISH, "=".concat(subtag)) : name;
        return name.isEmpty() ? subtag : name;
    }

    private static String comma(Locale reader) {
        return reader.getLanguage().equals("ja") ? "\u3001" : reader.getLanguage().equals("zh") ? "\uFF0C" : ", ";
    }

    static String ofVariant(String variant, Locale reader) {
        StringJoiner names = new StringJoiner(comma(reader));
        for (String each : variant.split("_")) {
            String name = each.isEmpty() ? "" : LocaleData.lookUp(Locale.ROOT, "%".concat(each));
            names.add(name.isEmpty() ? each : name);
        }
        return names.toString();
    }

    static String ofWhole(Locale locale, Locale reader) {
        List<String> names = new ArrayList<>(Arrays.asList(of(locale.getLanguage(), reader), of(locale.getScript(),
                reader), of(locale.getCountry(), reader), ofVariant(locale.getVariant(), reader)));
        for (String key : locale.getUnicodeLocaleKeys()) {
            names.add(key + ": " + locale.getUnicodeLocaleType(key));
        }
        names.removeIf(String::isEmpty);
        return names.size() <= 1 ? String.join("", names)
                : names.get(0) + " (" + String.join(comma(reader), names.subList(1, names.size())) + ')';
    }

    /** Each has a code of two letters, and then that of three. */
    static Stream<String> pairs(String item) {
        return Arrays.stream(LocaleData.lookUp(Locale.ROOT, item).split(" "));
    }

    static String[] shortCodes(String item) {
        return pairs(item).map(pair -> pair.substring(0, 2)).toArray(String[]::new);
    }

    static String longCode(String item, String code, Locale locale) {
        String all = ' ' + LocaleData.lookUp(Locale.ROOT, item);
        int at = code.length() == 2 ? all.indexOf(' ' + code) : -1;
        boolean isLanguage = item.equals("isoLanguages");
        if (at < 0 && !code.isEmpty()) {
            throw new MissingResourceException("Couldn't find 3-letter " + (isLanguage ? "language" : "country")
                    + " code for " + code, "FormatData_" + locale, isLanguage ? "ShortLanguage" : "ShortCountry");
        }
        return at < 0 ? "" : all.substring(at + 3, at + 6);
    }

    /** Section 2.1.1 of RFC 5646. A variant that is kept in private use keeps its case. */
    static String foldCase(String tag) {
        LanguageTag checked = new LanguageTag(tag);
        if (checked.fault != null) {
            throw new IllformedLocaleException("Ill formed tag:" + checked.fault);
        }
        String[] subtags = tag.split("-");
        boolean isExtended = false;
        boolean keepsCase = false;
        for (int i = 0; i < subtags.length; i++) {
            String each = subtags[i];
            boolean isVariant = i > 0 && !isExtended && Subtags.isVariant(each) && !subtags[0].equalsIgnoreCase("i");
            boolean isInner = i > 0 && !isExtended;
            subtags[i] = keepsCase || isVariant ? each : isInner && each.length() == 2 ? Subtags.upper(each)
                    : isInner && each.length() == 4 ? Subtags.title(each) : Subtags.lower(each);
            keepsCase |= isExtended && each.equalsIgnoreCase("lvariant");
            isExtended |= each.length() == 1;
        }
        return String.join("-", subtags);
    }
}
