package java.kvm.time;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.TimeZone;

/** What locales call zones. */
public final class ZoneWords {
    /** The short names of standard times whose generic name drops the S. */
    private static final String SEASONAL = " ACST AEST AKST AST AWST CST EST HAST JST MST NST NZST PST ";
    /** The root locale is the gap at the start. */
    private static final String WRITING_GMT =
            "  cs da de el en es he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh ";

    private ZoneWords() {}

    /** @param isSummer null for the generic name, which serves all year */
    public static String of(ZoneId zone, TextStyle style, Locale locale, Boolean isSummer) {
        String id = zone.getId();
        boolean isOffset = zone instanceof ZoneOffset || id.equals("UT") || id.indexOf(':') >= 0;
        TimeZone named = isOffset || style == TextStyle.NARROW ? null : TimeZone.getTimeZone(id);
        if (named == null || !named.getID().equals(id)) {
            return id;
        }
        boolean isFull = style.asNormal() == TextStyle.FULL;
        String name = named.getDisplayName(isSummer != null && isSummer, isFull ? TimeZone.LONG : TimeZone.SHORT,
                locale);
        return isSummer != null ? name : generic(named, name, isFull, locale);
    }

    private static String generic(TimeZone zone, String standard, boolean isFull, Locale locale) {
        // A zone that has no summer time anywhere is called after its city, by a table that kvm lacks.
        boolean isSeasonal = standard.contains(" Standard") && !standard.matches("(India|South Africa).*");
        if (!Words.isAmerican(locale) || isFull && !isSeasonal && !standard.startsWith("Coordinated")) {
            throw Words.lacks("the generic name of the time zone " + zone.getID(), locale);
        }
        boolean dropsS = standard.equals("IST") ? zone.useDaylightTime()
                : SEASONAL.contains(' ' + standard + ' ') && !zone.getID().matches(".*(Dawson|Whitehorse|Yukon)");
        return dropsS ? standard.replace("ST", "T") : standard.replace(" Standard", "");
    }

    /** What comes before an offset. */
    public static String gmt(Locale locale) {
        String language = ' ' + locale.getLanguage() + ' ';
        if (" fi fr ".contains(language)) {
            return "UTC";
        } else if (!WRITING_GMT.contains(language)) {
            throw Words.lacks("the name of GMT", locale);
        }
        return "GMT";
    }
}
