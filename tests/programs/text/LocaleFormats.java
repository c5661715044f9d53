// no-stress: allocates hundreds of thousands of objects
import static probe.Probe.show;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.Scanner;

/** Numbers and the names of dates are written and read as a locale has them. */
public class LocaleFormats {
    static final int COUNT = Integer.getInteger("count", 600);
    static final long EVENING = 40 * 86_400_000L + 70_000_000;

    static String formats(Locale locale) {
        StringBuilder text = new StringBuilder();
        for (NumberFormat format : new NumberFormat[] {NumberFormat.getInstance(locale), NumberFormat.getIntegerInstance(locale),
                NumberFormat.getPercentInstance(locale), NumberFormat.getCurrencyInstance(locale)}) {
            text.append(format.format(-1234567.891)).append('|').append(((DecimalFormat) format).toLocalizedPattern()).append('|');
        }
        DecimalFormat scientific = new DecimalFormat("0.0E0\u2030 \u00A4\u00A4", DecimalFormatSymbols.getInstance(locale));
        return text + scientific.format(1e-9) + scientific.format(Double.NaN);
    }

    static String scanned(Locale locale, String token) {
        Scanner scanner = new Scanner(token).useLocale(locale);
        return locale + " " + token + " " + (scanner.hasNextInt() ? new Scanner(token).useLocale(locale).nextInt() : "-")
                + " " + (scanner.hasNextBigInteger() ? new Scanner(token).useLocale(locale).nextBigInteger() : "-")
                + " " + (scanner.hasNextBigDecimal() ? new Scanner(token).useLocale(locale).nextBigDecimal() : "-")
                + " " + (scanner.hasNextDouble() ? scanner.nextDouble() : "-");
    }

    public static void main(String[] args) {
        String tags = "und en en-US en-GB en-IN de de-DE de-AT de-CH fr-FR es-MX pt-BR nl-NL sv-SE nb-NO tr-TR ru-RU ar-EG "
                + "fa-IR ja-JP zh-CN zh-TW sr-Latn-RS de-US xx-GB en-US-POSIX";
        for (String tag : args.length > 0 ? args : tags.split(" ")) {
            Locale locale = Locale.forLanguageTag(tag);
            show(tag, () -> String.format(locale, "%d|%,010d|%#06x|%(,.2f|%010.1e|%g|%a|%E|%S|%,d|%,.1f", -12, 12345, 255,
                    -1234.5, 1.5, 1e10, 1.5, 1 / 0.0, "i", BigInteger.TEN.pow(7), new BigDecimal("1234.56")));
            show(tag, () -> String.format(locale, "%tc|%<tr|%<tp|%<tA|%<TB|%<tD|%<tz|%<ts", EVENING));
            show(tag, () -> formats(locale));
        }
        show("null", () -> String.format((Locale) null, "%,.2f %tB", 1234.5, EVENING));
        run("scanned", COUNT, () -> scanned(Locale.forLanguageTag(oneOf("en", "de", "fr", "sv", "fi", "ar-EG")),
                oneOf("", "", "-", "+", "\u2212") + oneOf("1", "12", "0", "", "\u0661") + joined(3, ".234", ",234", "\u202F234",
                        "\u00A0234", "\u066C234", ",5", ".", "\u066B5", "e2", "ep\u00E4luku", "NaN", "\u221E", "x1.8p1")));

        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        show("default", () -> "%.1f ".formatted(1.5) + new DecimalFormat("#,##0.0").format(1234.5) + " "
                + new Scanner("1.234").nextDouble() + " " + new Scanner("").useLocale(Locale.US).reset().locale() + " "
                + NumberFormat.getInstance().parse("1.234,5") + " " + new DecimalFormat().toPattern());
        System.out.printf("%.1f%n", 1.5);
        Locale.setDefault(Locale.US);
    }
}
