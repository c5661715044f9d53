package java.text;

import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** The rarer types of a message's elements: lists, compact numbers, and the formatters of {@code java.time}. */
final class MessageTypes {
    private MessageTypes() {}

    static Format formatOf(String type, String style, Locale locale) {
        switch (MessageElement.keyword(type)) {
            case "list": return ListFormat.getInstance(locale, listType(style), ListFormat.Style.FULL);
            case "dtf_date": return styled(style, DateTimeFormatter::ofLocalizedDate, locale);
            case "dtf_time": return styled(style, DateTimeFormatter::ofLocalizedTime, locale);
            case "dtf_datetime": return styled(style, DateTimeFormatter::ofLocalizedDateTime, locale);
            default: return standard(type).toFormat();
        }
    }

    private static ListFormat.Type listType(String style) {
        switch (MessageElement.keyword(style)) {
            case "": return ListFormat.Type.STANDARD;
            case "or": return ListFormat.Type.OR;
            case "unit": return ListFormat.Type.UNIT;
            default: throw new IllegalArgumentException("Unexpected modifier for List: " + style);
        }
    }

    private static Format styled(String style, Function<FormatStyle, DateTimeFormatter> formatters, Locale locale) {
        int known = Arrays.asList("full", "long", "medium", "short").indexOf(MessageElement.keyword(style).isEmpty()
                ? "medium" : MessageElement.keyword(style));
        return (known < 0 ? DateTimeFormatter.ofPattern(style)
                : formatters.apply(FormatStyle.values()[known])).withLocale(locale).toFormat();
    }

    private static DateTimeFormatter standard(String type) {
        switch (MessageElement.keyword(type)) {
            case "basic_iso_date": return DateTimeFormatter.BASIC_ISO_DATE;
            case "iso_local_date": return DateTimeFormatter.ISO_LOCAL_DATE;
            case "iso_offset_date": return DateTimeFormatter.ISO_OFFSET_DATE;
            case "iso_date": return DateTimeFormatter.ISO_DATE;
            case "iso_local_time": return DateTimeFormatter.ISO_LOCAL_TIME;
            case "iso_offset_time": return DateTimeFormatter.ISO_OFFSET_TIME;
            case "iso_time": return DateTimeFormatter.ISO_TIME;
            case "iso_local_date_time": return DateTimeFormatter.ISO_LOCAL_DATE_TIME;
            case "iso_offset_date_time": return DateTimeFormatter.ISO_OFFSET_DATE_TIME;
            case "iso_zoned_date_time": return DateTimeFormatter.ISO_ZONED_DATE_TIME;
            case "iso_date_time": return DateTimeFormatter.ISO_DATE_TIME;
            case "iso_ordinal_date": return DateTimeFormatter.ISO_ORDINAL_DATE;
            case "iso_week_date": return DateTimeFormatter.ISO_WEEK_DATE;
            case "iso_instant": return DateTimeFormatter.ISO_INSTANT;
            case "rfc_1123_date_time": return DateTimeFormatter.RFC_1123_DATE_TIME;
            default: throw new IllegalArgumentException("unknown format type: " + type);
        }
    }

    /** What follows the index in a pattern. It is empty for a format that no pattern can give. */
    static String describe(Format format, Locale locale) {
        boolean isKnown = Arrays.asList(ListFormat.getAvailableLocales()).contains(locale);
        for (String style : isKnown && format instanceof ListFormat ? new String[] {"", "or", "unit"} : new String[0]) {
            if (format.equals(formatOf("list", style, locale))) {
                return style.isEmpty() ? ",list" : ",list," + style;
            }
        }
        for (NumberFormat.Style style : NumberFormat.Style.values()) {
            if (isKnown && format instanceof CompactNumberFormat
                    && format.equals(CompactNumberFormat.of(locale, style))) {
                return ",number,compact_" + MessageElement.keyword(style.name());
            }
        }
        return "";
    }
}
