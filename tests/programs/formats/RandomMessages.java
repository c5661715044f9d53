// no-stress: too many allocations
import static probe.Probe.show;
import static probe.Trials.*;

import java.text.*;
import java.util.*;
import probe.Trials;

/** Fills and takes apart messages with seeded patterns. */
public class RandomMessages {
    static final int COUNT = Integer.getInteger("count", 80);
    static final Object[] ARGUMENTS = {1234.5, "disk", new Date(1_700_000_000_000L), 1, null};

    static String anyChoice() {
        return joined(8, "0#", "1#", "1<", "2\u2264", "|", "|", "|2#", "|3<", "none", "{0}", "'", "''", "-\u221e<", "x", " ");
    }

    static String anyMessage() {
        return joined(5, "{0}", "{1}", "{2}", "{3}", "{4}", "{7}", " and ", ": ", "'", "''", "'{'", "}", "{0,number}",
                "{0, Number , integer}", "{3,number,percent}", "{0,number,currency}", "{0,number,#.00}", "{2,date}",
                "{2,time,short}", "{2,date,long}", "{2,date,yyyy-MM}", "{3,choice,0#none|1#one {1}|1<{3,number} '{1}'s}",
                "{3,choice," + anyChoice() + "}", joined(3, "{", "{0", ",", "x", "}", "{-1}", "{ 1}", "{1,}", "{1,,x}"));
    }

    public static void main(String[] args) {
        Trials.run("choices", COUNT, true, () -> {
            String pattern = oneOf("", "0#") + anyChoice();
            return pattern + " " + probe.Probe.outcome(() -> {
                ChoiceFormat format = new ChoiceFormat(pattern);
                ParsePosition position = new ParsePosition(0);
                return format.toPattern() + " " + format.parse("none x", position) + position + " "
                        + (format.getLimits().length == 0 ? "" : format.format(1.0) + format.format(2.5));
            }, true);
        });
        Trials.run("messages", COUNT, true, () -> {
            String pattern = anyMessage();
            return pattern + " => " + probe.Probe.outcome(() -> {
                MessageFormat format = new MessageFormat(pattern);
                String text = format.format(ARGUMENTS);
                ParsePosition position = new ParsePosition(0);
                return format.toPattern() + " => " + text + " => " + Arrays.toString(format.parse(text, position))
                        + position + format.equals(format.clone());
            }, true);
        });
        MessageFormat format = new MessageFormat("{1} {0} {1,number}");
        show("by argument", () -> format.getFormatsByArgumentIndex().length + " " + format.getFormats().length);
        format.setFormatByArgumentIndex(1, new DecimalFormat("0.0"));
        show("changed", () -> format.toPattern() + " " + format.format(new Object[] {"a", 2}));
        show("no arguments", () -> format.format(null));
        show("wrong argument", () -> format.format(new Object[] {1, "b"}));
        show("unparseable", () -> format.parse("x"));
        show("beyond the limit", () -> new MessageFormat("{10000}"));
        show("text", () -> new ChoiceFormat("0#a"));
        show("lengths", () -> new ChoiceFormat(new double[1], new String[2]));
    }
}
