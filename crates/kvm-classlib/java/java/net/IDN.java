package java.net;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** International domain names, as RFC 3490 has them, but with the library's version of Unicode. */
public final class IDN {
    public static final int ALLOW_UNASSIGNED = 1;
    public static final int USE_STD3_ASCII_RULES = 2;

    private static final String PREFIX = "xn--";
    private static final String DOTS = ".\u3002\uff0e\uff61";
    private static final int LONGEST_LABEL = 63;

    private IDN() {}

    public static String toASCII(String name) {
        return toASCII(name, 0);
    }

    public static String toASCII(String name, int flags) {
        return convert(name, label -> encode(label, flags));
    }

    public static String toUnicode(String name) {
        return toUnicode(name, 0);
    }

    public static String toUnicode(String name, int flags) {
        return convert(name, label -> decode(label, flags));
    }

    private static String convert(String name, UnaryOperator<String> conversion) {
        if (name.length() == 1 && DOTS.contains(name)) {
            return ".";
        }
        StringBuilder result = new StringBuilder();
        for (int start = 0, end = 0; start < name.length(); start = ++end) {
            while (end < name.length() && DOTS.indexOf(name.charAt(end)) < 0) {
                end++;
            }
            result.append(conversion.apply(name.substring(start, end))).append(end < name.length() ? "." : "");
        }
        return result.toString();
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 128);
    }

    private static void refuseIf(boolean isWrong, String complaint) {
        if (isWrong) {
            throw new IllegalArgumentException(complaint);
        }
    }

    private static String encode(String given, int flags) {
        String label = isAscii(given) ? given : prepare(given, flags);
        refuseIf(label.isEmpty(), "Empty label is not a legal name");
        if ((flags & USE_STD3_ASCII_RULES) != 0) {
            refuseIf(label.chars().anyMatch(c -> c < 128 && c != '-' && !Character.isLetterOrDigit(c)),
                    "Contains non-LDH ASCII characters");
            refuseIf(label.startsWith("-") || label.endsWith("-"), "Has leading or trailing hyphen");
        }
        if (!isAscii(label) && label.length() <= 2 * LONGEST_LABEL) {
            refuseIf(label.startsWith(PREFIX), "The input starts with the ACE Prefix");
            label = PREFIX + Punycode.encode(label);
        }
        refuseIf(label.length() > LONGEST_LABEL, "The label in the input is too long");
        return label;
    }

    /** A label that does not encode as itself again stays as it is. */
    private static String decode(String given, int flags) {
        try {
            String label = isAscii(given) ? given : prepare(given, flags);
            if (label.length() > LONGEST_LABEL || !label.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
                return given;
            }
            String decoded = Punycode.decode(label.substring(PREFIX.length()));
            return toASCII(decoded, flags).equalsIgnoreCase(label) ? decoded : given;
        } catch (IllegalArgumentException malformed) {
            return given;
        }
    }

    /** Nameprep, from RFC 3491. Its tables are by and large Unicode's categories. */
    private static String prepare(String given, int flags) {
        String label = Normalizer.normalize(
                fold(Normalizer.normalize(fold(given), Normalizer.Form.NFKC)), Normalizer.Form.NFKC);
        int[] points = label.codePoints().toArray();
        for (int point : points) {
            int type = Character.getType(point);
            refuseIf(type == Character.UNASSIGNED && (flags & ALLOW_UNASSIGNED) == 0,
                    "An unassigned code point was found in the input " + given);
            refuseIf(point >= 128 && (type >= Character.SPACE_SEPARATOR && type <= Character.SURROGATE
                    || point >= 0xFFFC && point <= 0xFFFF || point >= 0x2FF0 && point <= 0x2FFB),
                    "A prohibited code point was found in the input" + given);
        }
        if (Arrays.stream(points).anyMatch(IDN::isRightToLeft)) {
            refuseIf(!isRightToLeft(points[0]) || !isRightToLeft(points[points.length - 1])
                    || Arrays.stream(points).anyMatch(point -> Character.getDirectionality(point) == 0),
                    "The input does not conform to the rules for BiDi code points." + given);
        }
        return label;
    }

    private static boolean isRightToLeft(int point) {
        int direction = Character.getDirectionality(point);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }

    /** Drops what is invisible, and folds the case of each character on its own. */
    private static String fold(String text) {
        StringBuilder folded = new StringBuilder();
        text.codePoints().forEach(point -> {
            if (point == '\u0131') {
                folded.append((char) point);
            } else if ((point < 0xFE00 || point > 0xFE0F)
                    && "\u00ad\u034f\u1806\u180b\u180c\u180d\u200b\u200c\u200d\u2060\ufeff".indexOf(point) < 0) {
                String upper = Character.toString(point).toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT);
                upper.codePoints().forEach(each -> folded.appendCodePoint(Character.toLowerCase(each)));
            }
        });
        return folded.toString();
    }
}
