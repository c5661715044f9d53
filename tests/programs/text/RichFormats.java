// release: 25
// no-stress: it formats and parses a thousand numbers
import static probe.Probe.show;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;

import java.text.AttributedCharacterIterator;
import java.text.AttributedString;
import java.text.CompactNumberFormat;
import java.text.DateFormat;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.ListFormat;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import probe.Trials;

/** Attributed text, strict and compact numbers, and lists. */
public class RichFormats {
    static String runs(AttributedCharacterIterator text) {
        StringBuilder all = new StringBuilder();
        for (char c = text.first(); c != AttributedCharacterIterator.DONE; c = text.next()) {
            TreeSet<String> attributes = new TreeSet<>();
            text.getAttributes().forEach((key, value) -> attributes.add(key == value ? key.toString() : key + "=" + value));
            all.append(c).append(attributes.toString().replaceAll("java.text.[\\w$]+", ""));
        }
        return all.toString();
    }

    static String parse(NumberFormat format, String text) {
        ParsePosition position = new ParsePosition(0);
        Number value = format.parse(text, position);
        return text + " " + value + " " + position.getIndex() + " "
                // HotSpot's index for a separator after the point is not where that is.
                + (text.contains(".") ? "" : position.getErrorIndex());
    }

    public static void main(String[] args) throws Exception {
        for (String pattern : new String[] {"\u00A4#,##0.00", "0.0E00", "#%;(#%)"}) {
            show(pattern, () -> runs(new DecimalFormat(pattern).formatToCharacterIterator(-1234.5)));
        }
        show("date", () -> runs(new SimpleDateFormat("yy-M k a Z").formatToCharacterIterator(new Date(0))));
        show("message", () -> runs(new MessageFormat("a{1}b{0}").formatToCharacterIterator(new Object[] {1000, "x"})));
        FieldPosition group = new FieldPosition(NumberFormat.Field.GROUPING_SEPARATOR);
        show("position", () -> NumberFormat.getInstance().format(1234567, new StringBuffer(), group) + " " + group);
        show("calendar", () -> DateFormat.Field.ofCalendarField(11));
        AttributedString text = new AttributedString("abcdef");
        text.addAttribute(AttributedCharacterIterator.Attribute.LANGUAGE, "one", 1, 4);
        text.addAttribute(AttributedCharacterIterator.Attribute.READING, new java.text.Annotation("two"), 3, 6);
        AttributedCharacterIterator part = text.getIterator(null, 2, 5);
        show("part", () -> part.getRunLimit() + " " + part.getRunLimit(AttributedCharacterIterator.Attribute.LANGUAGE) + runs(part));
        show("copy", () -> runs(new AttributedString(text.getIterator(), 2, 6).getIterator()));
        Trials.run("strict", 600, () -> {
            NumberFormat format = new DecimalFormat(oneOf("#,##0.#", "#,##0.# m", "0.#"));
            format.setStrict(true);
            return parse(format, joined(5, "1", "23", "456", ",", ",789", ".", " m", "x"));
        });
        compact();
        for (ListFormat.Type type : ListFormat.Type.values()) {
            for (ListFormat.Style style : ListFormat.Style.values()) {
                ListFormat format = ListFormat.getInstance(Locale.US, type, style);
                for (int count = 1; count <= 5; count++) {
                    String list = format.format(List.of("a", "b", "c", "d", "e").subList(0, count));
                    System.out.print(list + format.parse(list) + " ");
                }
                System.out.println();
            }
        }
        MessageFormat message = new MessageFormat("{0,list,or} {1,number,compact_short} {2,iso_date} {2,dtf_date,long}");
        show("types", () -> message.format(new Object[] {List.of("a", "b"), 2500, LocalDate.of(2020, 1, 2)}) + message.toPattern());
        show("text", () -> ListFormat.getInstance() + " " + new DecimalFormat("0"));
    }

    static void compact() {
        Trials.run("compact", 300, () -> {
            NumberFormat format = NumberFormat.getCompactNumberInstance(oneOf(Locale.US, Locale.ROOT), oneOf(NumberFormat.Style.values()));
            format.setMaximumFractionDigits(below(3));
            long number = oneOf(1, -1) * (long) (oneOf(1, 15, 25, 9985, 12345) * Math.pow(10, below(12)));
            String written = format.format(below(2) == 0 ? (Object) number : (Object) (number / 1000.0));
            return number + " " + parse(format, written);
        });
        show("carry", () -> NumberFormat.getCompactNumberInstance().format(999_999));
        String[] patterns = {"", "", "", "0", "0' 'man", "{one:0' 'big few:0' 'bigs other:0' 'many}"};
        NumberFormat own = new CompactNumberFormat("#,##0", new DecimalFormatSymbols(), patterns, "one:i = 1;few:n % 10 = 2..4");
        for (long number : new long[] {5000, 50_000, 100_000, -2_300_000, 500_000}) {
            show("own", () -> parse(own, own.format(number)));
        }
        show("parts", () -> runs(own.formatToCharacterIterator(-50_000)));
    }
}
