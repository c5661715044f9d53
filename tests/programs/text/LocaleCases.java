// no-stress: allocates hundreds of thousands of objects
// flags: -Duser.language=tr -Duser.country=TR
import static probe.Probe.show;
import static probe.Trials.joined;
import static probe.Trials.run;

import java.util.Locale;

/** Turkish, Azeri and Lithuanian have their own rules for the dot of an i, whether they are the default or are given. */
public class LocaleCases {
    static final int COUNT = Integer.getInteger("count", 400);

    public static void main(String[] args) {
        show("from properties", () -> "title".toUpperCase() + " " + "TITLE".toLowerCase() + " " + Locale.getDefault());
        show("root", () -> "title".toUpperCase(Locale.ROOT));
        Locale.setDefault(Locale.Category.FORMAT, Locale.US);
        show("not the locale of formats", () -> "i".toUpperCase() + String.format("%S", "i"));
        Locale.setDefault(Locale.forLanguageTag("lt"));
        show("set", () -> "\u00CC".toLowerCase() + "i".toUpperCase());
        for (String language : new String[] {"tr", "az", "lt", "en"}) {
            Locale locale = Locale.forLanguageTag(language);
            run(language, COUNT, () -> {
                String text = joined(5, "i", "I", "j", "J", "a", "\u0130", "\u0131", "\u012E", "\u012F", "\u00CC", "\u00CD",
                        "\u0128", "\u0456", "\u0249", "\u0307", "\u0307", "\u0301", "\u0323", "\uD834\uDD65", "\u00DF");
                return text + " " + text.toUpperCase(locale) + " " + text.toLowerCase(locale);
            });
        }
    }
}
