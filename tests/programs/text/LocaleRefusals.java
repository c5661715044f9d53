// no-hotspot: HotSpot has the data that kvm lacks
import static probe.Probe.show;

import java.text.NumberFormat;
import java.util.Locale;
import java.util.Scanner;

/** A locale for which there is no data is refused by name, but only where the result would depend on it. */
public class LocaleRefusals {
    public static void main(String[] args) {
        for (String tag : new String[] {"haw-US", "az-Cyrl-AZ", "de-u-nu-arab"}) {
            Locale locale = Locale.forLanguageTag(tag);
            show("text", () -> String.format(locale, "%S %x", "a", 255) + new Scanner("12").useLocale(locale).nextInt());
            show("formatter", () -> String.format(locale, "%d", 1));
            show("scanner", () -> new Scanner("1.5").useLocale(locale).nextDouble());
            show("format", () -> NumberFormat.getInstance(locale));
        }
        show("day", () -> String.format(Locale.forLanguageTag("ja-JP-u-ca-japanese"), "%td", 0L));
        show("year", () -> String.format(Locale.forLanguageTag("ja-JP-u-ca-japanese"), "%tY", 0L));
    }
}
