package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.lang.reflect.Field;
import java.text.AttributedCharacterIterator.Attribute;
import java.text.DateFormat;
import java.text.DateFormatSymbols;
import java.text.Format;
import java.text.ListFormat;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;

/** The formats of dates and of messages. */
final class TextFormatForms {
    private static final String LOCALE = " locale:Ljava/util/Locale;";
    /** The JDK's arrays start with room for so many elements of a message, and double. */
    private static final int FIRST_CAPACITY = 10;

    private TextFormatForms() {}

    static void register() {
        Form format = LibraryForms.of(Format.class);
        Form date = add(DateFormat.class, 7218322306649953788L).extending(format)
                .fields("calendar:Ljava/util/Calendar; numberFormat:Ljava/text/NumberFormat;")
                .writes((each, parts) -> parts.put("calendar", Inside.get(each, "calendar"))
                        .put("numberFormat", Inside.get(each, "numberFormat")))
                .builds(parts -> withTools((DateFormat) parts.self, parts));
        add(SimpleDateFormat.class, 4774881970558875024L).extending(date)
                .fields("serialVersionOnStream:I defaultCenturyStart:Ljava/util/Date; "
                        + "formatData:Ljava/text/DateFormatSymbols; pattern:" + STRING + LOCALE)
                .blank(() -> new SimpleDateFormat("", Locale.ROOT))
                .writes((each, parts) -> parts.put("serialVersionOnStream", 1).put("pattern", each.toPattern())
                        .put("defaultCenturyStart", each.get2DigitYearStart())
                        .put("formatData", Inside.get(each, "symbols")).put("locale", Inside.get(each, "locale")))
                .builds(TextFormatForms::buildDateFormat);
        add(DateFormatSymbols.class, -5987973545549424702L).withData()
                .fields("ampms eras months shortMonths shortWeekdays weekdays ".replace(" ", ":[" + STRING + ' ')
                        + "localPatternChars:" + STRING + " zoneStrings:[[" + STRING + LOCALE)
                .blank(() -> new DateFormatSymbols(Locale.ROOT))
                .writes(TextFormatForms::takeApart)
                .builds(TextFormatForms::buildSymbols);
        add(MessageFormat.class, 6479157306784022952L).extending(format)
                .fields("maxOffset:I argumentNumbers:[I formats:[Ljava/text/Format; offsets:[I pattern:" + STRING
                        + LOCALE)
                .blank(() -> new MessageFormat("", Locale.ROOT))
                .writes(TextFormatForms::takeApart)
                .builds(TextFormatForms::buildMessage);
        add(ListFormat.class, 5272525550078071946L).extending(format).fields("patterns:[" + STRING + LOCALE)
                .blank(() -> ListFormat.getInstance(Locale.ROOT, ListFormat.Type.STANDARD, ListFormat.Style.FULL))
                .writes((list, parts) -> parts.put("patterns", list.getPatterns()).put("locale", list.getLocale()))
                .builds(parts -> Inside.set(ListFormat.getInstance(parts.get("patterns", String[].class)), "locale",
                        Objects.requireNonNull(parts.get("locale", Locale.class))));
        Form attribute = add(Attribute.class, -9142742483513960612L).fields("name:" + STRING).blank(() -> null)
                .writes((each, parts) -> parts.put("name", Inside.get(each, "name")))
                .builds(parts -> Inside.set(parts.self, "name", parts.get("name", String.class)))
                .resolves(TextFormatForms::constantFor);
        Form field = add(Format.Field.class, 276966692217360283L).extending(attribute);
        add(NumberFormat.Field.class, 7494728892700160890L).extending(field).resolves(TextFormatForms::constantFor);
        add(MessageFormat.Field.class, 7899943957617360810L).extending(field).resolves(TextFormatForms::constantFor);
        add(DateFormat.Field.class, 7441350119349544720L).extending(field).fields("calendarField:I")
                .writes((each, parts) -> parts.put("calendarField", each.getCalendarField()))
                .resolves(TextFormatForms::constantFor);
    }

    private static Object constantFor(Attribute read) throws IOException {
        for (Field constant : read.getClass().getDeclaredFields()) {
            try {
                if (constant.getType() == read.getClass() && constant.get(null).toString().equals(read.toString())) {
                    return constant.get(null);
                }
            } catch (IllegalAccessException impossible) {
                throw new InternalError(impossible);
            }
        }
        throw new InvalidObjectException("unknown attribute name");
    }

    private static <T extends DateFormat> T withTools(T format, Parts parts) throws IOException {
        Inside.set(format, "calendar", parts.get("calendar", Calendar.class));
        return Inside.set(format, "numberFormat", parts.get("numberFormat", NumberFormat.class));
    }

    private static SimpleDateFormat buildDateFormat(Parts parts) throws IOException {
        SimpleDateFormat format = withTools(new SimpleDateFormat("", Locale.ROOT), parts);
        try {
            format.applyPattern(parts.text("pattern"));
        } catch (IllegalArgumentException | NullPointerException invalid) {
            throw new InvalidObjectException("invalid pattern", invalid);
        }
        Inside.set(format, "symbols", Objects.requireNonNull(parts.get("formatData", DateFormatSymbols.class)));
        Inside.set(format, "locale", Objects.requireNonNullElse(parts.get("locale", Locale.class), Locale.ROOT));
        Date start = parts.get("defaultCenturyStart", Date.class);
        format.set2DigitYearStart(start != null ? start : format.get2DigitYearStart());
        return format;
    }

    /** The JDK adds the names of all zones. Where a stream has none, it takes the locale's. */
    private static void takeApart(DateFormatSymbols symbols, Parts parts) throws IOException {
        try {
            parts.put("ampms", shared(symbols.getAmPmStrings())).put("eras", shared(symbols.getEras()))
                    .put("months", shared(symbols.getMonths())).put("shortMonths", shared(symbols.getShortMonths()))
                    .put("weekdays", shared(symbols.getWeekdays()))
                    .put("shortWeekdays", shared(symbols.getShortWeekdays()));
        } catch (UnsupportedOperationException lacking) {
            throw new NotSerializableException(lacking.getMessage());
        }
        boolean hasZones = Inside.get(symbols, "zoneStrings") != null
                || Inside.get(symbols, "receivedZoneStrings") != null;
        parts.put("localPatternChars", symbols.getLocalPatternChars()).put("locale", Inside.get(symbols, "locale"))
                .put("zoneStrings", hasZones ? symbols.getZoneStrings() : null);
    }

    /** The JDK's names are constants, which shows in what a stream refers back to. */
    private static String[] shared(String[] names) {
        for (int i = 0; i < names.length; i++) {
            names[i] = names[i] == null ? null : names[i].intern();
        }
        return names;
    }

    private static DateFormatSymbols buildSymbols(Parts parts) throws IOException {
        DateFormatSymbols symbols =
                new DateFormatSymbols(Objects.requireNonNullElse(parts.get("locale", Locale.class), Locale.ROOT));
        symbols.setAmPmStrings(parts.get("ampms", String[].class));
        symbols.setEras(parts.get("eras", String[].class));
        symbols.setMonths(parts.get("months", String[].class));
        symbols.setShortMonths(parts.get("shortMonths", String[].class));
        symbols.setWeekdays(parts.get("weekdays", String[].class));
        symbols.setShortWeekdays(parts.get("shortWeekdays", String[].class));
        symbols.setLocalPatternChars(parts.get("localPatternChars", String.class));
        String[][] zones = parts.get("zoneStrings", String[][].class);
        if (zones != null) {
            for (String[] row : zones) {
                parts.spend(row.length);
            }
            symbols.setZoneStrings(zones);
            Inside.set(symbols, "receivedZoneStrings", Inside.get(symbols, "zoneStrings"));
            Inside.set(symbols, "zoneStrings", null);
        }
        return symbols;
    }

    private static void takeApart(MessageFormat message, Parts parts) {
        List<Object> elements = Inside.get(message, "elements");
        int capacity = FIRST_CAPACITY;
        while (capacity < elements.size()) {
            capacity *= 2;
        }
        int[] arguments = new int[capacity];
        int[] offsets = new int[capacity];
        Format[] formats = new Format[capacity];
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < elements.size(); i++) {
            offsets[i] = text.append(Inside.<String>get(elements.get(i), "before")).length();
            arguments[i] = Inside.get(elements.get(i), "argument");
            formats[i] = Inside.get(elements.get(i), "format");
        }
        text.append(Inside.<String>get(message, "ending"));
        parts.put("maxOffset", elements.size() - 1).put("argumentNumbers", arguments).put("offsets", offsets)
                .put("formats", formats).put("locale", message.getLocale())
                .put("pattern", NumberFormatForms.fresh(text.toString()));
    }

    private static MessageFormat buildMessage(Parts parts) throws IOException {
        int count = parts.getInt("maxOffset") + 1;
        int[] arguments = parts.get("argumentNumbers", int[].class);
        int[] offsets = parts.get("offsets", int[].class);
        Format[] formats = parts.get("formats", Format[].class);
        String text = parts.text("pattern");
        try {
            Objects.checkFromToIndex(0, count, formats.length);
            StringBuilder places = new StringBuilder();
            for (int i = 0; i < count; i++) {
                places.append('{').append(arguments[i]).append('}');
            }
            MessageFormat message = new MessageFormat(places.toString(), parts.get("locale", Locale.class));
            message.setFormats(formats);
            List<Object> elements = Inside.get(message, "elements");
            int start = 0;
            for (int i = 0; i < count; start = offsets[i++]) {
                Inside.set(elements.get(i), "before", text.substring(start, offsets[i]));
            }
            return Inside.set(message, "ending", text.substring(start));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NullPointerException invalid) {
            throw new InvalidObjectException("Stream has invalid data");
        }
    }
}
