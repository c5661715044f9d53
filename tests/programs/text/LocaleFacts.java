// release: 25
// no-stress: it goes through every locale
import static probe.Probe.show;
import static probe.Trials.joined;
import static probe.Trials.oneOf;

import java.text.DateFormat;
import java.text.DateFormatSymbols;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import probe.Trials;

/** The names and codes of locales, their styles of dates, currencies, and ranges of languages. */
public class LocaleFacts {
    static Locale locale(String tags) {
        return Locale.forLanguageTag(oneOf(tags.split(" ")));
    }

    public static void main(String[] args) {
        Trials.run("names", 200, () -> locale("de en-US fr-CA zh-Hant-TW sr-Latn pt-BR es-419 nb-NO xx-YY und-CH und he tr-TR")
                .getDisplayName(locale("en en-GB de fr it ja ko zh zh-TW es pt-BR")));
        show("own name", () -> Locale.of("ru").getDisplayLanguage(Locale.of("ru")) + Locale.of("en", "US", "POSIX").getDisplayName());
        show("codes", () -> Arrays.asList(Locale.GERMANY.getISO3Language(), Locale.GERMANY.getISO3Country(),
                Locale.ROOT.getISO3Country(), Arrays.hashCode(Locale.getISOCountries()), Arrays.hashCode(Locale.getISOLanguages()),
                new TreeSet<>(Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA3)).first()));
        show("no code", () -> Locale.of("xx").getISO3Language());
        show("available", () -> Arrays.asList(Locale.getAvailableLocales()).containsAll(List.of(Locale.ROOT, Locale.TAIWAN, Locale.UK)));
        show("folded", () -> Locale.caseFoldLanguageTag("EN-latn-us-Variant-X-AB"));
        String many = "en-GB en-AU en-CA en-IN de de-CH fr fr-CA it es es-MX pt pt-PT ru pl cs fi sv nb nl tr ja ko zh-CN uk el hu ca";
        Trials.run("styles", 200, () -> {
            Locale locale = locale(many);
            Date date = new Date(1_700_000_000_000L);
            return locale + " " + DateFormat.getDateTimeInstance(Trials.below(4), 2 + Trials.below(2), locale).format(date) + " "
                    + new SimpleDateFormat(oneOf("LLLL", "LLL", "MMMM"), locale).format(date)
                    + Arrays.toString(new DateFormatSymbols(locale).getEras());
        });
        Trials.run("currencies", 150, () -> {
            Currency currency = oneOf(Currency.getInstance(locale("de-DE ja-JP ar-KW en-GB en-US fr-CH")), Currency.getInstance("XAU"));
            NumberFormat format = NumberFormat.getCurrencyInstance(locale(many));
            format.setCurrency(currency);
            return currency + currency.getNumericCodeAsString() + currency.getDefaultFractionDigits() + currency.getDisplayName()
                    + currency.getSymbol() + format.format(1.5) + format.getCurrency();
        });
        show("no currency", () -> Currency.getInstance(Locale.of("", "AQ")) + " " + Currency.getAvailableCurrencies().size());
        show("bad code", () -> Currency.getInstance("ABC"));
        show("short code", () -> Currency.getInstance("AB"));
        show("no country", () -> Currency.getInstance(Locale.ENGLISH));
        List<String> tags = List.of("de", "de-DE", "de-Latn-DE-1996", "en-US", "EN-gb", "fr-CH", "he", "de-x-DE");
        Trials.run("ranges", 300, () -> {
            var ranges = Locale.LanguageRange.parse(oneOf("de-DE", "iw", "en;q=0.5", "de-*-DE", "*-CH;q=0.9")
                    + joined(2, ",en-US-x-a;q=0.7", ", fr;q=0.2", ",de;q=0.3", ",en-gb;q=0"));
            return ranges + " " + Locale.filterTags(ranges, tags, oneOf(Locale.FilteringMode.values())) + Locale.lookupTag(ranges, tags);
        });
        show("mapped", () -> Locale.LanguageRange.parse("zh-TW;q=0.5,ja", Map.of("ZH", List.of("zh", "zh-Hans"))));
        show("bad range", () -> Locale.LanguageRange.parse("e n-"));
    }
}
