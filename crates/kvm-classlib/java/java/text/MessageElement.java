package java.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** A place for an argument in a {@link MessageFormat}, with the text that comes before it. */
final class MessageElement {
    private static final int INDEX_LIMIT = 10_000;
    private static final String DATE_STYLES = "full long medium short";
    private static final String[] NUMBER_STYLES = {"", "currency", "percent", "integer"};

    final String before;
    final int argument;
    /** Null if the argument's class decides. */
    Format format;

    MessageElement(String before, int argument, Format format) {
        this.before = before;
        this.argument = argument;
        this.format = format;
    }

    /** Of what a pattern has between braces. The type and the style may be empty. */
    static MessageElement of(String before, String index, String type, String style, Locale locale) {
        int argument;
        try {
            argument = Integer.parseInt(index);
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException("can't parse argument number: " + index, malformed);
        }
        if (argument < 0) {
            throw new IllegalArgumentException("negative argument number: " + argument);
        }
        if (argument >= INDEX_LIMIT) {
            throw new IllegalArgumentException(argument + " exceeds the ArgumentIndex implementation limit");
        }
        return new MessageElement(before, argument, type.isEmpty() ? null : formatOf(type, style, locale));
    }

    static String keyword(String text) {
        return text.trim().toLowerCase(Locale.ROOT);
    }

    private static Format formatOf(String type, String style, Locale locale) {
        switch (keyword(type)) {
            case "number":
                return numberFormatOf(style, locale);
            case "date":
            case "time":
                int known = keyword(style).isEmpty() ? DateFormat.DEFAULT
                        : Arrays.asList(DATE_STYLES.split(" ")).indexOf(keyword(style));
                return known < 0 ? new SimpleDateFormat(style, locale) : keyword(type).equals("date")
                        ? DateFormat.getDateInstance(known, locale) : DateFormat.getTimeInstance(known, locale);
            case "choice":
                try {
                    return new ChoiceFormat(style);
                } catch (NumberFormatException malformed) {
                    throw new IllegalArgumentException("Choice pattern incorrect: " + style, malformed);
                }
            default:
                return MessageTypes.formatOf(type, style, locale);
        }
    }

    private static Format numberFormatOf(String style, Locale locale) {
        switch (keyword(style)) {
            case "": return NumberFormat.getInstance(locale);
            case "currency": return NumberFormat.getCurrencyInstance(locale);
            case "percent": return NumberFormat.getPercentInstance(locale);
            case "integer": return NumberFormat.getIntegerInstance(locale);
            case "compact_short": return NumberFormat.getCompactNumberInstance(locale, NumberFormat.Style.SHORT);
            case "compact_long": return NumberFormat.getCompactNumberInstance(locale, NumberFormat.Style.LONG);
            default: return new DecimalFormat(style, DecimalFormatSymbols.getInstance(locale));
        }
    }

    /** What follows the index in a pattern. It is empty for a format that no pattern can give. */
    String describe(Locale locale) {
        if (format instanceof ChoiceFormat) {
            return ",choice," + quoteLoneBraces(((ChoiceFormat) format).toPattern());
        }
        if (format instanceof DecimalFormat) {
            for (String style : NUMBER_STYLES) {
                if (format.equals(numberFormatOf(style, locale))) {
                    return style.isEmpty() ? ",number" : ",number," + style;
                }
            }
            return ",number," + quoteLoneBraces(((DecimalFormat) format).toPattern());
        }
        if (!(format instanceof SimpleDateFormat)) {
            return MessageTypes.describe(format, locale);
        }
        for (String style : DATE_STYLES.split(" ")) {
            for (String type : new String[] {"date", "time"}) {
                if (format.equals(formatOf(type, style, locale))) {
                    return ',' + type + (style.equals("medium") ? "" : ',' + style);
                }
            }
        }
        return ",date," + quoteLoneBraces(((SimpleDateFormat) format).toPattern());
    }

    /** Quotes each brace, so that none can end the element, and keeps all else as it is quoted. */
    private static String quoteLoneBraces(String pattern) {
        StringBuilder result = new StringBuilder();
        boolean isQuoted = false;
        boolean isResultQuoted = false;
        boolean hasChanged = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                result.append(c).append(pattern.charAt(at++));
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else {
                boolean isBrace = c == '{' || c == '}';
                hasChanged |= isBrace && !isQuoted;
                result.append(isResultQuoted != (isQuoted || isBrace) ? "'" : "").append(c);
                isResultQuoted = isQuoted || isBrace;
            }
        }
        return hasChanged ? result.append(isResultQuoted ? "'" : "").toString() : pattern;
    }

    MessageElement copy() {
        return new MessageElement(before, argument, format == null ? null : (Format) format.clone());
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof MessageElement)) {
            return false;
        }
        MessageElement that = (MessageElement) other;
        return before.equals(that.before) && argument == that.argument && Objects.equals(format, that.format);
    }

    @Override
    public int hashCode() {
        return before.hashCode() + argument;
    }
}
