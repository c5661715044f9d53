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

    private ZoneWords() {}

    /** @param isSummer null for the generic name, which serves all year */
    public static String of(ZoneId zone, TextStyle style, Locale locale, Boolean isSummer) {
        String id = zone.getId();
        boolean isOffset = zone instanceof ZoneOffset || id.equals("UT") || id.matches("(GMT|UTC?)[-+].*");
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
        if (!Words.isAmerican(locale)) {
            throw Words.lacks("the generic name of the time zone " + zone.getID(), locale);
        } else if (isFull) {
            return standard.startsWith("India") || standard.startsWith("South Africa") ? standard
                    : standard.replace(" Standard", "");
        }
        return SEASONAL.contains(' ' + standard + ' ') ? standard.replace("ST", "T") : standard;
    }

    /** What comes before an offset. */
    public static String gmt(Locale locale) {
        if (!locale.getLanguage().isEmpty() && !" de en es it ja ko nl pl pt ru zh ".contains(' '
                + locale.getLanguage() + ' ')) {
            if (!locale.getLanguage().equals("fr")) {
                throw Words.lacks("the name of GMT", locale);
            }
            return "UTC";
        }
        return "GMT";
    }
}
