// no-stress: allocates hundreds of thousands of objects
import static probe.Probe.show;
import static probe.Probe.showKind;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.util.List;
import java.util.Locale;

/** Locales are made from parts and from tags, taken apart, and set as defaults. */
@SuppressWarnings("deprecation")
public class LocaleNames {
    static final int COUNT = Integer.getInteger("count", 300);

    static String describe(Locale locale) {
        return List.of(locale, locale.toLanguageTag(), locale.getLanguage(), locale.getScript(), locale.getCountry(),
                locale.getVariant(), locale.hashCode(), locale.getExtensionKeys(), locale.getUnicodeLocaleKeys(),
                locale.getUnicodeLocaleAttributes(), locale.stripExtensions(), locale.equals(locale.clone()))
                + " " + locale.getExtension('u') + " " + locale.getExtension('X') + " " + locale.getUnicodeLocaleType("CA");
    }

    static String tag() {
        return oneOf("en", "DE", "und", "iw", "zh", "x", "e", "ja-JP", "no-NO") + joined(6, "-yue", "-latn", "-us", "-419",
                "-1996", "-POSIX", "-u", "-u-ca", "-u-nu-thai", "-ca", "-x", "-a", "-x-lvariant", "-JP", "-NY", "-", "-$");
    }

    public static void main(String[] args) {
        show("constants", () -> List.of(Locale.ROOT, Locale.ENGLISH, Locale.FRENCH, Locale.GERMAN, Locale.ITALIAN,
                Locale.JAPANESE, Locale.KOREAN, Locale.CHINESE, Locale.SIMPLIFIED_CHINESE, Locale.TRADITIONAL_CHINESE,
                Locale.FRANCE, Locale.GERMANY, Locale.ITALY, Locale.JAPAN, Locale.KOREA, Locale.UK, Locale.US,
                Locale.CANADA, Locale.CANADA_FRENCH, Locale.CHINA, Locale.PRC, Locale.TAIWAN));
        for (String tag : "i-klingon en-GB-oed i-enochian zh-min-nan NO-nyn th-TH-x-lvariant-TH sr-latn-rs".split(" ")) {
            show(tag, () -> describe(Locale.forLanguageTag(tag)));
        }
        run("tags", COUNT, () -> {
            String tag = tag();
            return tag + " " + describe(Locale.forLanguageTag(tag));
        });
        run("parts", COUNT, () -> describe(new Locale(oneOf("", "EN", "in", "ja", "no", "e_", "\u0130"),
                oneOf("", "us", "JP", "NO", "USA"), joined(below(4), "JP", "NY", "_", "valid", "_1996", "a b"))));
        run("strict tags", COUNT, true, () -> new Locale.Builder().setLanguageTag(tag()).build());
        run("built", COUNT, () -> describe(new Locale.Builder().setLocale(Locale.forLanguageTag(tag()))
                .setScript(oneOf("", null, "cYRL", "Latn", "x")).setVariant(oneOf("", "POSIX-1996", "valid_other"))
                .setExtension(oneOf('a', 'U', 'x'), oneOf("", null, "Abc-ca-def", "ab_cde"))
                .setUnicodeLocaleKeyword("nu", oneOf(null, "", "Latn")).addUnicodeLocaleAttribute("Attr").build()));
        showKind("null country", () -> new Locale("en", null));
        showKind("null tag", () -> Locale.forLanguageTag(null));
        show("null default", () -> {
            Locale.setDefault(null);
            return null;
        });

        System.setProperty("user.language", "tr");
        show("properties come too late", () -> Locale.getDefault() + " " + "i".toUpperCase());
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        show("categories", () -> List.of(Locale.getDefault(), Locale.getDefault(Locale.Category.DISPLAY),
                Locale.getDefault(Locale.Category.FORMAT)));
        Locale.setDefault(Locale.US);
        show("all", () -> Locale.getDefault(Locale.Category.FORMAT));
    }
}
