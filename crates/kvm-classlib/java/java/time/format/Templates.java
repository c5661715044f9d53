package java.time.format;

import java.kvm.time.Words;
import java.time.DateTimeException;
import java.util.Locale;
import java.util.Objects;

/** The patterns that American English has for templates such as {@code yMMMd}. */
final class Templates {
    private static final String DATE_SHAPE = "G{0,5}y*Q{0,5}M{0,5}w*E{0,5}d{0,2}";
    private static final String TIME_SHAPE = "B{0,5}[hHjC]{0,2}m{0,2}s{0,2}[vz]{0,4}";
    private static final String PATTERNS = "|Bh=h B|Bhm=h:mm B|Bhms=h:mm:ss B|d=d|E=ccc|EBhm=E h:mm B|EBhms=E h:mm:ss B"
            + "|Ed=d E|Ehm=E h:mm\u202Fa|EHm=E HH:mm|Ehms=E h:mm:ss\u202Fa|EHms=E HH:mm:ss|Gy=y G|GyMd=M/d/y G"
            + "|GyMMM=MMM y G|GyMMMd=MMM d, y G|GyMMMEd=E, MMM d, y G|h=h\u202Fa|H=HH|hm=h:mm\u202Fa|Hm=HH:mm"
            + "|hms=h:mm:ss\u202Fa|Hms=HH:mm:ss|hmsv=h:mm:ss\u202Fa v|Hmsv=HH:mm:ss v|hmv=h:mm\u202Fa v|Hmv=HH:mm v"
            + "|M=L|Md=M/d|MEd=E, M/d|MMM=LLL|MMMd=MMM d|MMMEd=E, MMM d|MMMMd=MMMM d|ms=mm:ss|y=y|yM=M/y|yMd=M/d/y"
            + "|yMEd=E, M/d/y|yMMM=MMM y|yMMMd=MMM d, y|yMMMEd=E, MMM d, y|yMMMM=MMMM y|yQQQ=QQQ y|yQQQQ=QQQQ y"
            + "|yw='week' w 'of' Y|";

    private Templates() {}

    static String check(String template) {
        if (!Objects.requireNonNull(template, "requestedTemplate").matches(DATE_SHAPE + TIME_SHAPE)) {
            throw new IllegalArgumentException("Requested template is invalid: " + template);
        }
        return template;
    }

    static String pattern(String template, Locale locale) {
        if (!template.matches(DATE_SHAPE + TIME_SHAPE)) {
            throw new IllegalArgumentException("Requested template \"" + template + "\" is invalid.");
        } else if (!Words.isAmerican(locale)) {
            throw Words.lacks("the patterns of templates", locale);
        }
        String wanted = template.replaceAll("[jC]", "h");
        String date = wanted.replaceAll("[BhHmsvz]", "");
        String pattern = nearest(wanted);
        if (pattern == null && !date.isEmpty() && !date.equals(wanted)) {
            String time = nearest(wanted.substring(date.length()));
            pattern = time == null || nearest(date) == null ? null : nearest(date) + ", " + time;
        }
        if (pattern == null) {
            throw new DateTimeException("Requested template \"" + template + "\" cannot be resolved in the locale \""
                    + locale + '"');
        }
        return pattern;
    }

    /** Months and days of the week may have another width of the same kind. Null if there is none. */
    private static String nearest(String template) {
        String shortDays = template.replaceAll("E+", "E");
        for (String each : new String[] {shortDays, shortDays.replaceAll("M{3,}", "MMM"),
                shortDays.replaceAll("(?<!M)MM(?!M)", "M")}) {
            int at = PATTERNS.indexOf('|' + each + '=');
            if (at >= 0) {
                return PATTERNS.substring(at + each.length() + 2, PATTERNS.indexOf('|', at + 1));
            }
        }
        return null;
    }
}
